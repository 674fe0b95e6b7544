package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.WINDUP;

import io.github.gaitwork.combat.Blueprint.Swing;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where the Javadoc says that a retune lands, worked out from tables of labelled edges, for {@link TickModel}. */
final class RetuneModel {
    private RetuneModel() {}

    /** The new elapsed time, or {@code FOREVER} if an endless phase must end. */
    static long place(Swing old, Swing next, MeleeState state, boolean charging, long elapsed) {
        Map<String, Long> before = charging ? chargeEdges(old) : edges(old, state);
        Map<String, Long> after = charging ? chargeEdges(next) : edges(next, state);
        before.keySet().retainAll(after.keySet());
        // A named window that has come to last for ever holds nothing up.
        before.keySet()
                .removeIf(label ->
                        label.startsWith("named") && after.get(label) == FOREVER && before.get(label) <= elapsed);
        List<String> passed = before.keySet().stream()
                .filter(label -> before.get(label) <= elapsed)
                .toList();
        List<String> ahead = before.keySet().stream()
                .filter(label -> !passed.contains(label))
                .toList();
        long oldStart = passed.stream().mapToLong(before::get).max().orElseThrow();
        long newStart = passed.stream().mapToLong(after::get).max().orElseThrow();
        long oldEnd = ahead.stream().mapToLong(before::get).min().orElse(oldStart);
        long newEnd = ahead.stream().mapToLong(after::get).min().orElse(newStart);
        if (newEnd <= newStart) {
            return newStart;
        }
        if (oldEnd == FOREVER || newEnd == FOREVER) {
            return Math.min(newStart + elapsed - oldStart, newEnd);
        }
        long down = newStart + share(newEnd - newStart, elapsed - oldStart, oldEnd - oldStart);
        long nearest = newStart + nearestShare(newEnd - newStart, elapsed - oldStart, oldEnd - oldStart);
        boolean onEdge = after.containsValue(nearest)
                || (!charging && otherEdges(next, state).contains(nearest));
        return onEdge ? down : nearest;
    }

    static long nearestShare(long length, long part, long whole) {
        return BigDecimal.valueOf(length)
                .multiply(BigDecimal.valueOf(part))
                .divide(BigDecimal.valueOf(whole), 0, RoundingMode.HALF_UP)
                .longValueExact();
    }

    /** The edges of cancel windows and chains, which bound no stretch, as time since the phase began. */
    private static List<Long> otherEdges(Swing swing, MeleeState state) {
        return Stream.concat(swing.cancels().stream(), swing.links().stream().map(Blueprint.Link::span))
                .flatMap(span -> Stream.of(span.opens(), span.closes()))
                .map(edge -> edge - start(swing, state))
                .toList();
    }

    private static long start(Swing swing, MeleeState state) {
        return Scenario.STATES.subList(0, Scenario.STATES.indexOf(state)).stream()
                .mapToLong(swing.move()::duration)
                .reduce(0, Time::plus);
    }

    static long share(long length, long part, long whole) {
        return BigInteger.valueOf(length)
                .multiply(BigInteger.valueOf(part))
                .divide(BigInteger.valueOf(whole))
                .longValueExact();
    }

    private static Map<String, Long> chargeEdges(Swing swing) {
        long windup = swing.move().duration(WINDUP);
        return new HashMap<>(Map.of("start", windup, "end", Time.plus(windup, swing.maxCharge())));
    }

    /** The edges that lie in a phase or at its ends, as time since it began. */
    private static Map<String, Long> edges(Swing swing, MeleeState state) {
        long length = swing.move().duration(state);
        Map<String, Long> edges = new HashMap<>(Map.of("start", 0L, "end", length));
        long time = 0;
        for (int part = 0; state == ATTACK && part < swing.parts().size(); part++) {
            time = Time.plus(time, swing.parts().get(part));
            edges.put("part" + part, time);
        }
        long start = start(swing, state);
        for (Blueprint.Mark mark : swing.marks()) {
            long closes = mark.span().closes();
            edges.put("named open " + mark.label(), mark.span().opens() - start);
            edges.put("named close " + mark.label(), closes == FOREVER ? FOREVER : closes - start);
        }
        edges.values().removeIf(edge -> edge < 0 || edge > length);
        return edges;
    }
}
