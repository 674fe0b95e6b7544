package io.github.gaitwork.samples.arena;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.culling.DrawLists;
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
        List<String> cells = new ArrayList<>();
        Collections.addAll(cells, "Character", arena.player.locomotion.state().name());
        Collections.addAll(
                cells,
                "Melee",
                melee.state()
                        + (melee.state() == MeleeState.IDLE
                                ? ""
                                : " " + melee.move().name()));
        Collections.addAll(cells, "Dropped press", arena.controls.buttons.droppedPress());
        Collections.addAll(cells, "Culling", culler.frozen ? "FROZEN" : "live");
        Collections.addAll(cells, "Shadow occlusion", culler.shadowOcclusion ? "on" : "OFF");
        Collections.addAll(cells, "Props", count(arena.props.scene.size()));
        Collections.addAll(cells, "Detail levels", counts(byLevel(culler.lists)));
        Draws left = culler.draws();
        Draws all = culler.drawsWithoutOcclusion();
        Collections.addAll(cells, "Camera draws", saving(left.camera(), all.camera()));
        Collections.addAll(cells, "Cascade draws", saving(left.cascades(), all.cascades()));
        Collections.addAll(cells, "Lamp faces", saving(left.lampFaces(), all.lampFaces()));
        Collections.addAll(cells, "Lamp draws", saving(left.lamps(), all.lamps()));
        return cells;
    }

    private static String saving(int left, int withoutOcclusion) {
        return count(left) + " (" + count(withoutOcclusion - left) + " saved)";
    }

    private static IntStream byLevel(DrawLists lists) {
        int[] onScreen = new int[Shape.LEVELS];
        for (int i = 0; i < lists.camera().size(); i++) {
            onScreen[lists.lod(lists.camera().get(i))]++;
        }
        return Arrays.stream(onScreen);
    }

    private static String counts(IntStream numbers) {
        return numbers.mapToObj(Status::count).collect(Collectors.joining(" / "));
    }

    private static String count(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
