package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Planes;

/** Sweeps slices of one camera towards one light. All slices have parallel faces, so they share the planes' normals. */
final class CasterSweep {
    /** At most one for each face, and one for each of the 12 edges. */
    private static final int MAX_PLANES = CameraVolume.FACES + 12;

    private final CameraVolume camera;
    private final Vec3d[] normals = new Vec3d[MAX_PLANES];
    private int count;

    /**
     * Keeps the faces that light leaves through, and adds a wall along the light at each edge where such a face meets
     * one that light enters through.
     */
    CasterSweep(CameraVolume camera, Vec3d light) {
        this.camera = camera;
        Vec3d[] faces = new Vec3d[CameraVolume.FACES];
        for (int i = 0; i < faces.length; i++) {
            faces[i] = camera.faceNormal(i);
        }
        for (int exit = 0; exit < faces.length; exit++) {
            double leaving = -faces[exit].dot(light);
            if (leaving >= 0) {
                normals[count++] = faces[exit];
            }
            for (int entry = 0; entry < faces.length; entry++) {
                double entering = faces[entry].dot(light);
                boolean adjacent = exit / 2 != entry / 2;
                if (adjacent && leaving > 0 && entering > 0) {
                    normals[count++] = faces[exit].weightedSum(entering, faces[entry], leaving);
                }
            }
        }
    }

    /**
     * Each plane is pushed out past every corner, so a nearly degenerate normal is merely loose, never wrong.
     *
     * @param margin in world units
     */
    Frustum around(double from, double to, double margin) {
        float[] planes = new float[Planes.STRIDE * count];
        for (int i = 0; i < count; i++) {
            Vec3d normal = normals[i];
            double offset = margin * normal.length() - camera.leastAlong(normal, from, to);
            Frustum.pack(normal.x(), normal.y(), normal.z(), offset, planes, Planes.STRIDE * i);
        }
        return Frustum.ofPacked(planes);
    }
}
