package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A random weapon's settings as plain data, which {@link TickModel} reads, and the weapon built from them. */
final class Blueprint {
    /** Openers and chains use the buttons below this, which is itself never used. */
    static final int BUTTONS = 3;

    static final List<String> WINDOW_NAMES = List.of("a", "b");

    record Span(long opens, long closes) {
        boolean holds(long time) {
            return opens <= time && (time < closes || closes == FOREVER);
        }
    }

    record Link(int button, int to, Span span, boolean onHit) {}

    /** A named window, and which of that name it is. */
    record Mark(String name, int ordinal, Span span) {
        String label() {
            return name + ordinal;
        }
    }

    /** {@code parts} are the lengths of hit windows and gaps in turn. */
    record Swing(
            Move move,
            List<Long> parts,
            int maxTargets,
            long maxCharge,
            boolean feint,
            List<Span> cancels,
            List<Mark> marks,
            List<Link> links) {}

    /** Swing i is an opener if {@link #openers} has a button at place i. */
    final List<Swing> swings = new ArrayList<>();

    final List<Integer> openers = new ArrayList<>();
    final boolean alternatives;
    final long buffer;
    final long comboTimeout;
    final Weapon weapon;
    private final Random random;

    Blueprint(String name, Random random) {
        this(name, random, 1);
    }

    /** {@code handScale} multiplies the input buffer and the combo timeout, which {@link Weapon#scaled} leaves alone. */
    Blueprint(String name, Random random, int handScale) {
        this.random = random;
        alternatives = random.nextBoolean();
        for (int i = random.nextInt(alternatives ? 3 : 2); i >= 0; i--) {
            openers.add(alternatives ? random.nextInt(2) : openers.size());
        }
        buffer = times(length(0, 25), handScale);
        comboTimeout = times(length(0, 40), handScale);
        int count = openers.size() + random.nextInt(3);
        for (int i = 0; i < count; i++) {
            swings.add(swing("move" + i, i, count));
        }
        Weapon.Builder builder = Weapon.builder(name).inputBuffer(buffer).comboTimeout(comboTimeout);
        if (alternatives) {
            builder.allowAlternatives();
        }
        for (int i = 0; i < openers.size(); i++) {
            builder.opener(openers.get(i), swings.get(i).move);
        }
        for (Swing from : swings) {
            for (Link link : from.links) {
                Move to = swings.get(link.to).move;
                if (link.onHit) {
                    builder.chainOnHit(from.move, link.button, to, link.span.opens, link.span.closes);
                } else {
                    builder.chain(from.move, link.button, to, link.span.opens, link.span.closes);
                }
            }
        }
        weapon = builder.build();
    }

    boolean uses(int button) {
        return openers.contains(button)
                || swings.stream().flatMap(swing -> swing.links.stream()).anyMatch(link -> link.button == button);
    }

    private Swing swing(String name, int index, int count) {
        long[] rest = new long[2 * random.nextInt(3)];
        Arrays.setAll(rest, i -> i == rest.length - 1 ? length(1, 6) : i % 2 + random.nextInt(4));
        long first = rest.length == 0 ? length(1, 10) : 1 + random.nextInt(5);
        int maxTargets = random.nextInt(5);
        long maxCharge = random.nextBoolean() ? 0 : length(1, 15);
        Move.Builder builder = Move.builder(name)
                .windup(length(0, 10))
                .attack(first, rest)
                .cooldown(length(0, 12))
                .maxTargets(maxTargets)
                .maxCharge(maxCharge);
        long total = builder.build().totalDuration();
        boolean feint = random.nextBoolean();
        if (!feint) {
            builder.uncancellable();
        }
        List<Span> cancels =
                Stream.generate(() -> span(total)).limit(random.nextInt(3)).toList();
        cancels.forEach(span -> builder.cancelWindow(span.opens, span.closes));
        List<Mark> marks = marks(total);
        marks.forEach(mark -> builder.window(mark.name, mark.span.opens, mark.span.closes));
        List<Long> parts = LongStream.concat(LongStream.of(first), Arrays.stream(rest))
                .boxed()
                .toList();
        return new Swing(
                builder.build(), parts, maxTargets, maxCharge, feint, cancels, marks, links(index, count, total));
    }

    /** Those of one name are in order, and may touch but do not overlap. */
    private List<Mark> marks(long total) {
        List<Mark> marks = new ArrayList<>();
        for (String name : WINDOW_NAMES) {
            long free = 0;
            for (int ordinal = 0; random.nextInt(3) > 0 && free < Math.min(total, 40); ordinal++) {
                long opens = Math.min(free + random.nextInt(8), total - 1);
                free = random.nextInt(8) == 0 ? total : Math.min(total, opens + 1 + random.nextInt(9));
                marks.add(new Mark(name, ordinal, new Span(opens, free)));
            }
        }
        return marks;
    }

    /** The first link leads to the next swing, so that all can be reached. */
    private List<Link> links(int index, int count, long total) {
        List<Link> links = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int to = i == 0 ? (index + 1) % count : random.nextInt(count);
            Link link = new Link(random.nextInt(BUTTONS), to, span(total), random.nextBoolean());
            if (alternatives
                    || links.stream()
                            .noneMatch(other -> other.button == link.button
                                    && (other.span.holds(link.span.opens) || link.span.holds(other.span.opens)))) {
                links.add(link);
            }
        }
        return links;
    }

    private Span span(long total) {
        long horizon = Math.min(total, 40);
        long opens = total == FOREVER && random.nextInt(4) == 0 ? FOREVER : random.nextLong(horizon);
        return new Span(
                opens, opens == FOREVER || random.nextInt(3) == 0 ? total : random.nextLong(opens, horizon) + 1);
    }

    private static long times(long time, int factor) {
        return time == FOREVER ? FOREVER : time * factor;
    }

    private long length(int least, int most) {
        int dice = random.nextInt(20);
        return dice == 0 ? FOREVER : dice < 5 ? least : random.nextInt(least, most + 1);
    }
}
