package io.github.gaitwork.culling;

/** A half-space: inside is where {@code normal . p + offset >= 0}. The normal need not have unit length. */
public record Plane(float normalX, float normalY, float normalZ, float offset) {
    /** Refuses NaN and infinity. */
    public Plane {
        Arguments.finite("normalX", normalX);
        Arguments.finite("normalY", normalY);
        Arguments.finite("normalZ", normalZ);
        Arguments.finite("offset", offset);
    }
}
