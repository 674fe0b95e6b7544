package io.github.gaitwork.locomotion;

/** One angle in both the forms that a game can sense a slope in, so that a step needs no trigonometry. */
final class SlopeLimit {
    private final float radians;
    private final float normalUp;

    SlopeLimit(float radians) {
        this.radians = Floats.round(radians);
        // Past pi the cosine would rise again.
        normalUp = Floats.round((float) StrictMath.cos(Math.min(this.radians, Math.PI)));
    }

    /** False for NaN in either form. */
    boolean isExceededBy(Sensors sensors) {
        return sensors.slopeRadians > radians || sensors.groundNormalUp < normalUp;
    }
}
