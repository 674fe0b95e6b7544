package io.github.gaitwork.culling;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/** Suns and settings that the tests of cascades share, and fits to a scene with no caster. */
final class CascadeFixtures {
    static final Vec3 DOWN = new Vec3(0, -1, 0);
    static final Vec3 SLANTED = new Vec3(1, -3, 2);
    static final ShadowCascades DEFAULTS = ShadowCascades.builder().build();

    private CascadeFixtures() {}

    /** Into new lists, with a depth from 0 to 1. */
    static List<Cascade> fit(ShadowCascades settings, Mat4 view, Mat4 projection, Vec3 sun) {
        return fit(settings, Fixtures.camera(view, projection), sun, new DrawLists());
    }

    static List<Cascade> fit(ShadowCascades settings, CullingCamera camera, Vec3 sun, DrawLists lists) {
        new CullingScene().query(CullingView.of(camera).withSun(sun, settings), lists);
        return lists.cascades();
    }

    /** The view of an eye that looks down -Z. */
    static Mat4 eyeAt(float x, float y, float z) {
        return Mat4.translation(new Vec3(-x, -y, -z));
    }

    /** Lengyel's method: the plane becomes the near plane, and the far plane keeps the corner opposite to it. */
    static Matrix4f oblique(Matrix4f plain, Vector4f plane, boolean zeroToOne) {
        Vector4f corner =
                plain.invert(new Matrix4f()).transform(new Vector4f(Math.signum(plane.x), Math.signum(plane.y), 1, 1));
        Vector4f row = new Vector4f(plane).mul((zeroToOne ? 1 : 2) / plane.dot(corner));
        return new Matrix4f(plain).setRow(2, zeroToOne ? row : row.sub(plain.getRow(3, new Vector4f())));
    }

    /** Takes a projection whose depth grows, in the interval of that range. */
    static Mat4 inRange(Matrix4f projection, DepthRange depth) {
        return Fixtures.isReversed(depth) ? Fixtures.reversed(Fixtures.of(projection), depth) : Fixtures.of(projection);
    }
}
