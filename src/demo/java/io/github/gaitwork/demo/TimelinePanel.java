package io.github.gaitwork.demo;

import static io.github.gaitwork.demo.Picture.MARGIN;

import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.demo.Timeline.Note;
import io.github.gaitwork.demo.Timeline.Tick;
import io.github.gaitwork.locomotion.CharacterState;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Function;

/** The character's states as bands over time, under the headlines of its notes. */
final class TimelinePanel {
    private static final int LEFT = MARGIN + 96;
    private static final int BAND = 30;
    private static final Color HIT_STOP = Color.WHITE;

    /** Neighbouring ticks with an equal look are drawn as one bar. */
    private record Look(String label, Color color) {}

    private final Canvas canvas;
    private final List<Tick> ticks;
    private final int top;

    TimelinePanel(Canvas canvas, Timeline timeline, int top) {
        this.canvas = canvas;
        this.ticks = timeline.ticks();
        this.top = top;
    }

    void draw() {
        drawHeadlines(top + 40);
        drawBand("locomotion", top + 40, tick -> new Look(tick.locomotion().id(), color(tick.locomotion())));
        drawBand("melee", top + 74, tick -> new Look("", tick.frozen() ? HIT_STOP : color(tick.melee())));
        drawBand(
                "move",
                top + 108,
                tick -> new Look(tick.move(), tick.move().isEmpty() ? Canvas.PANEL : Canvas.FAINT_INK));
        canvas.text("tick", MARGIN, top + 160, Canvas.FAINT_INK);
        for (int tick = 0; tick < ticks.size(); tick += 20) {
            canvas.outline(new Line2D.Double(x(tick), top + 140, x(tick), top + 145), Canvas.FAINT_INK, 1);
            centred(Integer.toString(tick), x(tick), top + 160, Canvas.FAINT_INK);
        }
        drawLegend(top + 196);
    }

    private void drawBand(String name, int y, Function<Tick, Look> lookOf) {
        canvas.text(name, MARGIN, y + 20, Canvas.INK);
        int start = 0;
        for (int end = 1; end <= ticks.size(); end++) {
            Look look = lookOf.apply(ticks.get(start));
            if (end == ticks.size() || !look.equals(lookOf.apply(ticks.get(end)))) {
                double width = x(end) - x(start) - 1;
                canvas.fill(new Rectangle2D.Double(x(start), y, width, BAND), look.color());
                if (canvas.width(look.label()) < width - 4) {
                    centred(look.label(), x(start) + width / 2, y + 20, Canvas.PAPER);
                }
                start = end;
            }
        }
    }

    /** On two alternating rows, so that neighbours do not collide. */
    private void drawHeadlines(int bandTop) {
        int count = 0;
        for (int tick = 0; tick < ticks.size(); tick++) {
            for (Note note : ticks.get(tick).notes()) {
                if (!note.headline().isEmpty()) {
                    int baseline = bandTop - (count++ % 2 == 0 ? 36 : 16);
                    canvas.outline(new Line2D.Double(x(tick), baseline + 5, x(tick), bandTop), Canvas.INK, 1);
                    centred(note.headline(), x(tick), baseline, Canvas.INK);
                }
            }
        }
    }

    private void drawLegend(int baseline) {
        double x = LEFT;
        for (CharacterState state : CharacterState.values()) {
            x = canvas.key(state.name(), x, baseline, color(state));
        }
        x += 50;
        for (MeleeState state : MeleeState.values()) {
            x = canvas.key(state.name(), x, baseline, color(state));
        }
        canvas.key("hit-stop", x, baseline, HIT_STOP);
    }

    private void centred(String text, double x, double baseline, Color color) {
        canvas.text(text, x - canvas.width(text) / 2, baseline, color);
    }

    private double x(int tick) {
        return LEFT + (double) tick * (Picture.WIDTH - MARGIN - LEFT) / ticks.size();
    }

    private static Color color(CharacterState state) {
        return new Color(
                switch (state) {
                    case GROUNDED -> 0x7fc98b;
                    case AIRBORNE -> 0xb5dcf5;
                    case CROUCHED -> 0xc9a6f2;
                    case SWIMMING -> 0x5aa2f0;
                    case SLIDING -> 0xd9a877;
                });
    }

    private static Color color(MeleeState state) {
        return new Color(
                switch (state) {
                    case IDLE -> 0x353b45;
                    case WINDUP -> 0xf5cf5b;
                    case ATTACK -> 0xf2564d;
                    case COOLDOWN -> 0x7c8db5;
                });
    }
}
