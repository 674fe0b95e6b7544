package io.github.gaitwork.culling.internal.raster;

/** The objects that occluders belong to. An object has the same id as its occluder. */
public interface Owners {
    /** Whether the camera draws the object, unless something hides it. */
    boolean isDrawn(int id);

    /** Writes the object's box in the world: three mins, and then three maxes. */
    void copyBounds(int id, float[] box);
}
