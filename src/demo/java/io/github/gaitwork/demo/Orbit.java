package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.util.List;

/** A circle through a scene of any size and place, with a camera that pans between the middle and the way ahead. */
final class Orbit implements Route {
    private final Extent extent;
    private final Floors floors;

    Orbit(List<SceneObject> objects, List<Occluder> occluders) {
        extent = Extent.of(objects);
        floors = new Floors(occluders, extent.size() / 60);
    }

    @Override
    public Vec3 eye(double lap) {
        double angle = 2 * Math.PI * lap;
        double x = extent.centre().x() + Math.cos(angle) * extent.size() / 4;
        double z = extent.centre().z() + Math.sin(angle) * extent.size() / 4;
        return floors.stand(new Vec3((float) x, extent.centre().y(), (float) z));
    }

    @Override
    public double heading(double lap) {
        return 2 * Math.PI * lap + Math.toRadians(160 - 50 * Math.sin(6 * Math.PI * lap));
    }
}
