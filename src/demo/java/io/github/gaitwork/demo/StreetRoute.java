package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Vec3;
import java.util.List;

/** Drives straight from each corner to the next and back to the first, looking ahead and a little to either side. */
record StreetRoute(List<Vec3> corners) implements Route {
    /** As a share of the lap. Looking at a point this far on turns the camera smoothly into a bend. */
    private static final double LOOK_AHEAD = 0.01;

    @Override
    public Vec3 eye(double lap) {
        double legs = lap * corners.size();
        Vec3 from = corners.get((int) legs % corners.size());
        Vec3 to = corners.get(((int) legs + 1) % corners.size());
        float along = (float) (legs % 1);
        return new Vec3(from.x() + along * (to.x() - from.x()), from.y(), from.z() + along * (to.z() - from.z()));
    }

    @Override
    public double heading(double lap) {
        Vec3 eye = eye(lap);
        Vec3 ahead = eye(lap + LOOK_AHEAD);
        return Math.atan2(ahead.z() - eye.z(), ahead.x() - eye.x()) + Math.toRadians(15 * Math.sin(14 * Math.PI * lap));
    }
}
