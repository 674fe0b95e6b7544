package io.github.gaitwork.samples.arena;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.ShadowLight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The overlay's figures: the two machines' states, and what this frame drew. */
final class Status {
    private Status() {}

    /** A label and a value for each row. */
    static List<String> of(Arena arena) {
        MeleeMachine melee = arena.player.fighter.melee;
        Culler culler = arena.culler;
        DrawLists lists = culler.lists;
        List<String> cells = new ArrayList<>();
        Collections.addAll(cells, "Character", arena.player.locomotion.state().name());
        Collections.addAll(
                cells,
                "Melee",
                melee.state()
                        + (melee.state() == MeleeState.IDLE
                                ? ""
                                : " " + melee.move().name()));
        Collections.addAll(cells, "Culling", culler.frozen ? "FROZEN" : "live");
        Collections.addAll(cells, "Props", count(arena.props.scene.size()));
        Collections.addAll(cells, "On screen", count(lists.camera().size()));
        Collections.addAll(cells, "Saved by occlusion", count(culler.savedByOcclusion()));
        Collections.addAll(
                cells,
                culler.frozen ? "Shadow only (violet)" : "Shadow only",
                count(lists.shadowOnly().size()));
        Collections.addAll(cells, "Detail levels", counts(byLevel(lists)));
        Collections.addAll(
                cells,
                "Cascades",
                counts(IntStream.range(0, lists.cascadeCount())
                        .map(i -> lists.cascade(i).size())));
        Collections.addAll(cells, "Lamp faces", facesDrawn(lists, arena.level.lamps.lights));
        return cells;
    }

    private static IntStream byLevel(DrawLists lists) {
        int[] onScreen = new int[Shape.LEVELS];
        for (int i = 0; i < lists.camera().size(); i++) {
            onScreen[lists.lod(lists.camera().get(i))]++;
        }
        return Arrays.stream(onScreen);
    }

    private static String facesDrawn(DrawLists lists, List<ShadowLight> lights) {
        int drawn = 0;
        int all = 0;
        for (int light = 0; light < lights.size(); light++) {
            for (int face = 0; face < lights.get(light).faces(); face++) {
                drawn += lists.faceNeeded(light, face) ? 1 : 0;
                all++;
            }
        }
        return drawn + " of " + all;
    }

    private static String counts(IntStream numbers) {
        return numbers.mapToObj(Status::count).collect(Collectors.joining(" / "));
    }

    private static String count(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
