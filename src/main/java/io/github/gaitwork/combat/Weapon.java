package io.github.gaitwork.combat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The moves that buttons start and the chains between them. Immutable, so any number of machines may share one.
 *
 * <p>A button is any {@code int} from 0 up that the game chooses.
 */
public final class Weapon {
    final Name name;
    final long inputBuffer;
    private final MoveGraph graph;

    /** In the order they were added, beside their buttons. */
    private final Move[] openers;

    private final int[] openerButtons;

    /** Those of openers and chains, sorted. */
    private final int[] buttons;

    private final int maxSnapshotSize;

    private Weapon(Builder builder) {
        name = builder.name;
        inputBuffer = builder.inputBuffer;
        graph = new MoveGraph(builder.openers.values(), builder.chains);
        openers = builder.openers.values().toArray(new Move[0]);
        openerButtons = toArray(builder.openers.keySet());
        Set<Integer> used = new TreeSet<>(builder.openers.keySet());
        builder.chains.forEach(chain -> used.add(chain.button()));
        buttons = toArray(used);
        maxSnapshotSize = SnapshotFormat.maxSize(name, graph.moves);
    }

    /** A weapon with one move, on button 0, that takes the move's name. */
    public static Weapon of(Move move) {
        return builder(Objects.requireNonNull(move, "move").name())
                .opener(0, move)
                .build();
    }

    /** Snapshots know the weapon by {@code name}, which has 1 to 255 chars. */
    public static Builder builder(String name) {
        return new Builder(new Name(name));
    }

    public String name() {
        return name.text;
    }

    /** The most bytes that a snapshot takes while a machine holds this weapon, even with another about to replace it. */
    public int maxSnapshotSize() {
        return maxSnapshotSize;
    }

    /**
     * This weapon at another attack speed, where 2 is twice as fast. Phases, windows, charge times and the input buffer
     * are divided by {@code speed} and rounded so that none vanishes, and edges that met still meet. Endless phases stay
     * endless. The moves keep their names.
     */
    public Weapon scaled(String name, float speed) {
        Builder builder = builder(name);
        if (!(speed > 0 && speed <= Float.MAX_VALUE)) {
            throw new IllegalArgumentException("speed must be finite and above 0, but is " + speed);
        }
        Map<Move, Move> scaled = new HashMap<>();
        for (Move move : graph.moves) {
            scaled.put(move, move.scaled(timescale(move, speed)));
        }
        for (int i = 0; i < openers.length; i++) {
            builder.opener(openerButtons[i], Objects.requireNonNull(scaled.get(openers[i])));
        }
        for (Move move : graph.moves) {
            Timescale scale = timescale(move, speed);
            for (MoveChain chain : graph.chainsFrom(move)) {
                Move from = Objects.requireNonNull(scaled.get(move));
                Move to = Objects.requireNonNull(scaled.get(chain.to()));
                builder.chains.add(
                        new MoveChain(from, chain.button(), to, scale.window(chain.window()), chain.onHit()));
            }
        }
        return builder.inputBuffer(timescale(firstOpener(), speed).duration(inputBuffer))
                .build();
    }

    private Timescale timescale(Move move, float speed) {
        return new Timescale(speed, move.timeline, graph.chainsFrom(move));
    }

    private static int[] toArray(Set<Integer> buttons) {
        int[] array = new int[buttons.size()];
        int count = 0;
        for (int button : buttons) {
            array[count++] = button;
        }
        return array;
    }

    Move firstOpener() {
        return openers[0];
    }

    int firstButton() {
        return openerButtons[0];
    }

    @Nullable
    Move opener(int button) {
        for (int i = 0; i < openerButtons.length; i++) {
            if (openerButtons[i] == button) {
                return openers[i];
            }
        }
        return null;
    }

    boolean uses(int button) {
        return Arrays.binarySearch(buttons, button) >= 0;
    }

    Move[] moves() {
        return graph.moves;
    }

    MoveChain[] chainsFrom(Move move) {
        return graph.chainsFrom(move);
    }

    @Override
    public String toString() {
        return name.toString();
    }

    /** Collects a weapon's openers and chains. */
    public static final class Builder {
        private final Name name;
        private final Map<Integer, Move> openers = new LinkedHashMap<>();
        private final List<MoveChain> chains = new ArrayList<>();
        private long inputBuffer;

        private Builder(Name name) {
            this.name = name;
        }

        /** The move that a button starts from rest. The first one added is also the one that a request starts. */
        public Builder opener(int button, Move move) {
            Checks.atLeast("button", button, 0);
            Move earlier = openers.putIfAbsent(button, Objects.requireNonNull(move, "move"));
            if (earlier != null) {
                throw new IllegalArgumentException(
                        "button " + button + " already opens " + earlier + ", so it cannot open " + move);
            }
            return this;
        }

        /** How long a press that came too early waits; default 0. Longer forgives more, but fires stale presses. */
        public Builder inputBuffer(long inputBuffer) {
            this.inputBuffer = Checks.atLeast("inputBuffer", inputBuffer, 0);
            return this;
        }

        /** Lets a button cut {@code from} short and start {@code to}, in {@code [opens, closes)} of move time. */
        public Builder chain(Move from, int button, Move to, long opens, long closes) {
            return add(from, button, to, MoveWindow.of("opens", opens, "closes", closes), false);
        }

        /** Like {@link #chain}, but open only once this swing of {@code from} has hit something. */
        public Builder chainOnHit(Move from, int button, Move to, long opens, long closes) {
            return add(from, button, to, MoveWindow.of("opens", opens, "closes", closes), true);
        }

        /**
         * Throws {@link IllegalArgumentException} if there is no opener, a chain's window ends after its move, unequal
         * moves share a name, no opener leads to a move, or two chains from a move overlap on one button.
         */
        public Weapon build() {
            if (openers.isEmpty()) {
                throw new IllegalArgumentException("weapon " + name + " has no opener");
            }
            return new Weapon(this);
        }

        private Builder add(Move from, int button, Move to, MoveWindow window, boolean onHit) {
            Checks.atLeast("button", button, 0);
            chains.add(new MoveChain(
                    Objects.requireNonNull(from, "from"), button, Objects.requireNonNull(to, "to"), window, onHit));
            return this;
        }
    }
}
