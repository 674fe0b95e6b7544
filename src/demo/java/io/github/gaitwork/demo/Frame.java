package io.github.gaitwork.demo;

import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Visibility;
import io.github.gaitwork.demo.Camera.Pose;
import java.util.stream.IntStream;

/**
 * The result of culling for one pose.
 *
 * @param allShadows what {@code lists} would be without shadow occlusion
 * @param unoccluded what {@code lists} would be with neither kind of occlusion
 */
record Frame(int number, World world, Pose pose, DrawLists lists, DrawLists allShadows, DrawLists unoccluded) {
    /** The objects in the camera's list. */
    int[] drawn() {
        return world.objectsIn(lists.camera());
    }

    /** The objects that the camera would draw with no occluders. */
    int[] inFrustum() {
        return world.objectsIn(unoccluded.camera());
    }

    /** Whether only occlusion keeps the object out of the camera's list. */
    boolean isHidden(int id) {
        return unoccluded.visibility(id) == Visibility.CAMERA && lists.visibility(id) != Visibility.CAMERA;
    }

    int hiddenCount() {
        return inFrustum().length - drawn().length;
    }

    /** Whether only shadow occlusion keeps the object out of every list. */
    boolean isDropped(int id) {
        return allShadows.visibility(id) == Visibility.SHADOW_ONLY && lists.visibility(id) == Visibility.CULLED;
    }

    int droppedCount() {
        return allShadows.shadowOnly().size() - lists.shadowOnly().size();
    }

    ShadowMaps maps() {
        return new ShadowMaps(lists, pose.lights());
    }

    ShadowMaps allMaps() {
        return new ShadowMaps(allShadows, pose.lights());
    }

    int cameraCountAt(int level) {
        return (int) IntStream.of(drawn()).filter(id -> lists.lod(id) == level).count();
    }
}
