package io.github.gaitwork.culling;

/**
 * Finds which faces of a light reach the space that an {@link OcclusionBuffer} leaves visible. It halves the cube around
 * the light's range again and again, and passes over each part that is hidden or that can settle no further face.
 */
final class LightOcclusion {
    /** The smallest parts are an eighth of the range wide. */
    private static final int HALVINGS = 4;

    /** The smallest map for which the filter's reach is allowed for. */
    private static final int MAP_SIZE = 256;

    private LightOcclusion() {}

    /** Of some faces, with a bit for each, those that may light something visible. */
    static int visibleFaces(ShadowLight light, int faces, OcclusionBuffer buffer) {
        return visibleIn(light, faces, buffer, 0, 0, 0, light.range(), HALVINGS);
    }

    /** The same for one cube, whose centre is measured from the light. */
    private static int visibleIn(
            ShadowLight light,
            int faces,
            OcclusionBuffer buffer,
            double x,
            double y,
            double z,
            double half,
            int halvings) {
        int touched = faces & facesTouched(light, x, y, z, half);
        if (touched == 0 || !mayShow(light, buffer, x, y, z, half)) {
            return 0;
        }
        if (halvings == 0) {
            return touched;
        }
        int visible = 0;
        double quarter = half / 2;
        // The parts nearest the light go first, since they touch the most faces.
        for (int part = 0; part < 8 && visible != touched; part++) {
            visible |= visibleIn(
                    light,
                    touched & ~visible,
                    buffer,
                    x + Math.copySign(quarter, (part & 1) == 0 ? -x : x),
                    y + Math.copySign(quarter, (part & 2) == 0 ? -y : y),
                    z + Math.copySign(quarter, (part & 4) == 0 ? -z : z),
                    quarter,
                    halvings - 1);
        }
        return visible;
    }

    private static int facesTouched(ShadowLight light, double x, double y, double z, double half) {
        double gapX = LightSearch.gap(x - half, x + half);
        double gapY = LightSearch.gap(y - half, y + half);
        double gapZ = LightSearch.gap(z - half, z + half);
        if (gapX * gapX + gapY * gapY + gapZ * gapZ > (double) light.range() * light.range()) {
            return 0;
        }
        // A point light's faces meet on the cubes' diagonals, so many a cube touches a face with only an edge. The
        // cubes inside the face already hold that edge, and shrinking this one leaves it out.
        double inner = light.faces() == 1 ? half : 0.99 * half;
        return LightSearch.facesTouched(light, x - inner, y - inner, z - inner, x + inner, y + inner, z + inner);
    }

    /** The cube grows by the filter's reach, in the texels at the end of the range, which are the largest. */
    private static boolean mayShow(
            ShadowLight light, OcclusionBuffer buffer, double x, double y, double z, double half) {
        double texel = 2 * light.face(0).slope() * light.range() / MAP_SIZE;
        Vec3 position = light.position();
        return buffer.mayShow(
                position.x() + x, position.y() + y, position.z() + z, half + CascadeFitter.FILTER_TEXELS * texel);
    }
}
