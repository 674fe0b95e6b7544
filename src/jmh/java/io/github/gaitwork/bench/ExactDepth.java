package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Mat4;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * A plain depth buffer with a depth for each pixel, which tells what a perfect test would hide. It shares no code with
 * the library's. Its cameras are in perspective, with depth from 0 to 1.
 */
final class ExactDepth {
    private final int width;
    private final int height;
    /** One over the distance along the view, so that 0 is the sky. */
    private final double[] nearness;

    ExactDepth(int width, int height) {
        this.width = width;
        this.height = height;
        nearness = new double[width * height];
    }

    void clear() {
        Arrays.fill(nearness, 0);
    }

    void draw(DrawnMesh mesh, Mat4 viewProjection, Mat4 model) {
        rasterise(mesh, matrix(viewProjection).mul(matrix(model)), true);
    }

    /** Whether any pixel of the box would be drawn. A box that the near plane cuts may show its inside. */
    boolean shows(Aabb box, Mat4 viewProjection) {
        return rasterise(DrawnMesh.box(box), matrix(viewProjection), false);
    }

    private static Matrix4d matrix(Mat4 matrix) {
        return new Matrix4d().set(matrix.toColumnMajor());
    }

    /** Either writes the front faces, or returns whether a pixel of any face passes the depth test. */
    private boolean rasterise(DrawnMesh mesh, Matrix4d toClip, boolean writes) {
        Vector4d[] clip = new Vector4d[mesh.positions.length / 3];
        Vector3d[] screen = new Vector3d[clip.length];
        for (int i = 0; i < clip.length; i++) {
            clip[i] = toClip.transform(
                    new Vector4d(mesh.positions[3 * i], mesh.positions[3 * i + 1], mesh.positions[3 * i + 2], 1));
            screen[i] = project(clip[i]);
        }
        boolean passed = false;
        for (int at = 0; at < mesh.indices.length; at += 3) {
            int a = mesh.indices[at];
            int b = mesh.indices[at + 1];
            int c = mesh.indices[at + 2];
            if (clip[a].z >= 0 && clip[b].z >= 0 && clip[c].z >= 0) {
                passed |= fill(screen[a], screen[b], screen[c], writes);
            } else if (clip[a].z >= 0 || clip[b].z >= 0 || clip[c].z >= 0) {
                List<Vector3d> cut = beyondNearPlane(clip[a], clip[b], clip[c]);
                for (int i = 2; i < cut.size(); i++) {
                    passed |= fill(cut.get(0), cut.get(i - 1), cut.get(i), writes);
                }
            }
        }
        return passed;
    }

    private List<Vector3d> beyondNearPlane(Vector4d... corners) {
        List<Vector3d> cut = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Vector4d from = corners[i];
            Vector4d to = corners[(i + 1) % 3];
            if (from.z >= 0) {
                cut.add(project(from));
            }
            if ((from.z >= 0) != (to.z >= 0)) {
                cut.add(project(from.lerp(to, from.z / (from.z - to.z), new Vector4d())));
            }
        }
        return cut;
    }

    /** The centres of the pixels are at whole numbers. */
    private Vector3d project(Vector4d clip) {
        return new Vector3d(
                (clip.x / clip.w + 1) * width / 2 - 0.5, (clip.y / clip.w + 1) * height / 2 - 0.5, 1 / clip.w);
    }

    private boolean fill(Vector3d a, Vector3d b, Vector3d c, boolean writes) {
        double area = area(a, b, c.x, c.y);
        if (writes && area <= 0) {
            return false;
        }
        int left = (int) Math.max(Math.ceil(Math.min(a.x, Math.min(b.x, c.x))), 0);
        int right = (int) Math.min(Math.floor(Math.max(a.x, Math.max(b.x, c.x))), width - 1);
        int bottom = (int) Math.max(Math.ceil(Math.min(a.y, Math.min(b.y, c.y))), 0);
        int top = (int) Math.min(Math.floor(Math.max(a.y, Math.max(b.y, c.y))), height - 1);
        for (int y = bottom; y <= top; y++) {
            for (int x = left; x <= right; x++) {
                double ofA = area(b, c, x, y) / area;
                double ofB = area(c, a, x, y) / area;
                double ofC = area(a, b, x, y) / area;
                double here = ofA * a.z + ofB * b.z + ofC * c.z;
                if (ofA >= 0 && ofB >= 0 && ofC >= 0 && here > nearness[x + width * y]) {
                    if (!writes) {
                        return true;
                    }
                    nearness[x + width * y] = here;
                }
            }
        }
        return false;
    }

    private static double area(Vector3d from, Vector3d to, double x, double y) {
        return (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
    }
}
