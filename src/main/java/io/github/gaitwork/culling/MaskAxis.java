package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;

/**
 * One of the three axes of a {@link ReceiverMask}. It measures along a direction in the world, in steps that take a
 * slice of the camera's view from 0 to a given count.
 */
final class MaskAxis {
    private final int steps;
    private final SliceEnd near = new SliceEnd();
    private final SliceEnd far = new SliceEnd();

    // A world point measures x * stepsPerX + y * stepsPerY + z * stepsPerZ + atOrigin.
    private double stepsPerX;
    private double stepsPerY;
    private double stepsPerZ;
    private double atOrigin;
    private double stepsPerUnit;

    /** The measure across one flat end of the slice, and its bounds within the selected beam. */
    private static final class SliceEnd {
        private double bottomLeft;
        private double perWidth;
        private double perHeight;
        private double least;
        private double greatest;

        void set(CameraVolume camera, Vec3d direction, double depth, double start, double scale) {
            bottomLeft = (camera.cornerAlong(direction, 0, depth) - start) * scale;
            perWidth = (camera.cornerAlong(direction, 1, depth) - start) * scale - bottomLeft;
            perHeight = (camera.cornerAlong(direction, 2, depth) - start) * scale - bottomLeft;
        }

        void select(double left, double right, double bottom, double top) {
            double middle = bottomLeft + (perWidth * (left + right) + perHeight * (bottom + top)) / 2;
            double spread = (Math.abs(perWidth) * (right - left) + Math.abs(perHeight) * (top - bottom)) / 2;
            least = middle - spread;
            greatest = middle + spread;
        }
    }

    MaskAxis(int steps) {
        this.steps = steps;
    }

    /** Stretches the steps over the slice between two view depths. The direction has unit length. */
    void span(CameraVolume camera, Vec3d direction, double from, double to) {
        near.set(camera, direction, from, 0, 1);
        far.set(camera, direction, to, 0, 1);
        selectBeam(0, 1, 0, 1);
        double start = Math.min(near.least, far.least);
        stepsPerUnit = steps / (Math.max(near.greatest, far.greatest) - start);
        near.set(camera, direction, from, start, stepsPerUnit);
        far.set(camera, direction, to, start, stepsPerUnit);
        stepsPerX = direction.x() * stepsPerUnit;
        stepsPerY = direction.y() * stepsPerUnit;
        stepsPerZ = direction.z() * stepsPerUnit;
        atOrigin = -(start + direction.dot(camera.space().eye())) * stepsPerUnit;
    }

    /** Selects the beam through a rectangle of the screen, for {@link #firstStep} and {@link #lastStep}. */
    void selectBeam(double left, double right, double bottom, double top) {
        near.select(left, right, bottom, top);
        far.select(left, right, bottom, top);
    }

    /** The lowest step that a piece of the beam touches. The piece's ends are shares of the way through the slice. */
    int firstStep(double from, double to) {
        double change = far.least - near.least;
        return step(near.least + change * (change > 0 ? from : to));
    }

    int lastStep(double from, double to) {
        double change = far.greatest - near.greatest;
        return step(near.greatest + change * (change > 0 ? to : from));
    }

    double at(double x, double y, double z) {
        return x * stepsPerX + y * stepsPerY + z * stepsPerZ + atOrigin;
    }

    /** How far the measure strays from its value at the centre of a box, out to a margin around the box. */
    double spread(double halfX, double halfY, double halfZ, double margin) {
        return halfX * Math.abs(stepsPerX)
                + halfY * Math.abs(stepsPerY)
                + halfZ * Math.abs(stepsPerZ)
                + margin * stepsPerUnit;
    }

    /** Whether all measures within a spread of a middle lie to one side of the slice. */
    boolean misses(double middle, double spread) {
        return middle + spread < 0 || middle - spread > steps;
    }

    /** The step that holds a measure, or the nearest one. */
    int step(double measure) {
        return Math.max(0, Math.min((int) measure, steps - 1));
    }
}
