package io.github.gaitwork.demo;

import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Visibility;
import io.github.gaitwork.demo.Camera.Pose;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The result of culling for one pose.
 *
 * @param unoccluded what {@code lists} would be with no occluders
 */
record Frame(int number, Pose pose, DrawLists lists, DrawLists unoccluded, OcclusionBuffer buffer) {
    /** Whether only occlusion keeps the object out of the camera's list. */
    boolean isHidden(int id) {
        return unoccluded.visibility(id) == Visibility.CAMERA && lists.visibility(id) != Visibility.CAMERA;
    }

    int hiddenCount() {
        return unoccluded.camera().size() - lists.camera().size();
    }

    /** The casters of each shadow map that one of the pose's lights needs. */
    List<IdList> neededFaces(int light) {
        return IntStream.range(0, pose.lights().get(light).faces())
                .filter(face -> lists.faceNeeded(light, face))
                .mapToObj(face -> lists.light(light, face))
                .toList();
    }

    List<IdList> neededFaces() {
        return IntStream.range(0, pose.lights().size())
                .boxed()
                .flatMap(light -> neededFaces(light).stream())
                .toList();
    }

    BitSet lightCasters() {
        BitSet ids = new BitSet();
        neededFaces().forEach(face -> IntStream.of(face.toArray()).forEach(ids::set));
        return ids;
    }

    int cameraCountAt(int level) {
        return (int) IntStream.of(lists.camera().toArray())
                .filter(id -> lists.lod(id) == level)
                .count();
    }
}
