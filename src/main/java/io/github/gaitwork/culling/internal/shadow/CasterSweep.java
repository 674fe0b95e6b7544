package io.github.gaitwork.culling.internal.shadow;

import static io.github.gaitwork.culling.internal.camera.CameraVolume.FACES;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.camera.CameraVolume;
import io.github.gaitwork.culling.internal.index.Planes;

/**
 * Sweeps slices of one camera towards one light. All slices have parallel faces, so their volumes have the same planes
 * in different places. It makes no vector for a face or a plane, which would take a frame over its 5 KB of garbage.
 */
public final class CasterSweep {
    private final CameraVolume camera;
    private final Vec3d light;

    /** Bit {@code FACES * exit + entry} is the wall at the edge between two faces, or the face itself if they are one. */
    private long planes;

    /**
     * Keeps the faces that light leaves through, and adds a wall along the light at each edge where such a face meets
     * one that light enters through.
     */
    public CasterSweep(CameraVolume camera, Vec3d light) {
        this.camera = camera;
        this.light = light;
        for (int exit = 0; exit < FACES; exit++) {
            double leaving = -alongLight(exit);
            if (leaving >= 0) {
                planes |= 1L << (FACES * exit + exit);
            }
            for (int entry = 0; entry < FACES; entry++) {
                boolean adjacent = exit / 2 != entry / 2;
                if (adjacent && leaving > 0 && alongLight(entry) > 0) {
                    planes |= 1L << (FACES * exit + entry);
                }
            }
        }
    }

    /**
     * Each plane is pushed out past every corner, so a nearly degenerate normal is merely loose, never wrong.
     *
     * @param margin in world units
     * @return the planes, as {@link Planes} takes them
     */
    public float[] around(double from, double to, double margin) {
        float[] packed = new float[Planes.STRIDE * Long.bitCount(planes)];
        int at = 0;
        for (long rest = planes; rest != 0; rest &= rest - 1, at += Planes.STRIDE) {
            int exit = Long.numberOfTrailingZeros(rest) / FACES;
            int entry = Long.numberOfTrailingZeros(rest) % FACES;
            // A wall's normal is the mix of its two faces' normals that is square to the light.
            double ofExit = exit == entry ? 1 : alongLight(entry);
            double ofEntry = exit == entry ? 0 : -alongLight(exit);
            double x = camera.faceNormal(exit, 0) * ofExit + camera.faceNormal(entry, 0) * ofEntry;
            double y = camera.faceNormal(exit, 1) * ofExit + camera.faceNormal(entry, 1) * ofEntry;
            double z = camera.faceNormal(exit, 2) * ofExit + camera.faceNormal(entry, 2) * ofEntry;
            double offset = margin * Math.sqrt(x * x + y * y + z * z) - camera.leastAlong(x, y, z, from, to);
            Planes.pack(x, y, z, offset, packed, at);
        }
        return packed;
    }

    /** Above 0 if light enters through the face. */
    private double alongLight(int face) {
        return light.dot(camera.faceNormal(face, 0), camera.faceNormal(face, 1), camera.faceNormal(face, 2));
    }
}
