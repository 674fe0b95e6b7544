package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Vec3;

/** One closed lap for a level camera. A lap runs from 0 to 1. */
interface Route {
    Vec3 eye(double lap);

    /** In radians from +X towards +Z. */
    double heading(double lap);
}
