package io.github.gaitwork.culling.internal.index;

/** A question about a box, which need not be an object. */
public interface BoxPredicate {
    boolean test(float minX, float minY, float minZ, float maxX, float maxY, float maxZ);
}
