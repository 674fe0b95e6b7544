package io.github.gaitwork.demo;

import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.ShadowLight;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The shadow maps that one result asks for, each as the list of its casters. */
record ShadowMaps(DrawLists lists, List<ShadowLight> lights) {
    private List<IdList> neededFaces(int light) {
        return IntStream.range(0, lights.get(light).faces())
                .filter(face -> lists.faceNeeded(light, face))
                .mapToObj(face -> lists.light(light, face))
                .toList();
    }

    List<IdList> neededFaces() {
        return IntStream.range(0, lights.size())
                .boxed()
                .flatMap(light -> neededFaces(light).stream())
                .toList();
    }

    BitSet lightCasters() {
        BitSet ids = new BitSet();
        neededFaces().forEach(face -> IntStream.of(face.toArray()).forEach(ids::set));
        return ids;
    }

    /** One for each caster in each cascade and face. */
    int draws() {
        return IntStream.range(0, lists.cascadeCount())
                        .map(i -> lists.cascade(i).size())
                        .sum()
                + neededFaces().stream().mapToInt(IdList::size).sum();
    }
}
