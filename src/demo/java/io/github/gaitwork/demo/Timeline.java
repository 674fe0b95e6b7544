package io.github.gaitwork.demo;

import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Collectors;

/** What the two machines did, with one entry a tick. */
record Timeline(List<Tick> ticks) {
    /** A headline of a word or two for the picture, empty if it is not worth the room, and a detail for the text. */
    record Note(String headline, String detail) {
        @Override
        public String toString() {
            return headline.isEmpty() ? detail : headline + ": " + detail;
        }
    }

    /** The move is empty while {@code IDLE}. */
    record Tick(CharacterState locomotion, MeleeState melee, String move, boolean frozen, List<Note> notes) {
        String states() {
            return String.format("%-12s%-9s%-9s", locomotion, melee, move);
        }
    }

    /** Prints only the ticks on which something changed. */
    void print(PrintStream out) {
        out.printf("One character, at %d ticks a second%n%n", ScriptedScene.TICKS_PER_SECOND);
        out.println("  tick  locomotion  melee");
        String before = "";
        for (int i = 0; i < ticks.size(); i++) {
            Tick tick = ticks.get(i);
            if (!tick.notes().isEmpty() || !tick.states().equals(before)) {
                String notes = tick.notes().stream().map(Note::toString).collect(Collectors.joining("; "));
                out.println(String.format("%6d  %s%s", i, tick.states(), notes).stripTrailing());
            }
            before = tick.states();
        }
    }
}
