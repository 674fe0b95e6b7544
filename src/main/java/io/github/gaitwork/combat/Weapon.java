package io.github.gaitwork.combat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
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
    private static final Move[] NO_MOVES = {};

    final Name name;
    private final long inputBuffer;
    private final boolean alternatives;
    private final MoveGraph graph;

    /** In the order they were added, beside their buttons. */
    private final Move[] openers;

    private final int[] openerButtons;

    /** Those of openers and chains, sorted. */
    private final int[] buttons;

    /** Beside {@link #buttons}. */
    private final Move[][] openersByButton;

    private final int maxSnapshotSize;

    private Weapon(Builder builder) {
        name = builder.name;
        inputBuffer = builder.inputBuffer;
        alternatives = builder.alternatives;
        graph = new MoveGraph(builder.openers, builder.chains, alternatives);
        openers = builder.openers.toArray(new Move[0]);
        openerButtons = toArray(builder.openerButtons);
        Set<Integer> used = new TreeSet<>(builder.openerButtons);
        builder.chains.forEach(chain -> used.add(chain.button()));
        buttons = toArray(used);
        openersByButton = new Move[buttons.length][];
        for (int i = 0; i < buttons.length; i++) {
            openersByButton[i] = findOpeners(buttons[i]);
        }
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

    /** Every move once: the openers, then the others as the chains name them. */
    public List<Move> moves() {
        return graph.moves;
    }

    /** The buttons that an opener or a chain answers, ascending. */
    public List<Integer> buttons() {
        List<Integer> list = new ArrayList<>();
        for (int button : buttons) {
            list.add(button);
        }
        return Collections.unmodifiableList(list);
    }

    /** The moves that a button may start from rest, in the order they are tried. Empty if it opens none. */
    public List<Move> openers(int button) {
        Checks.atLeast("button", button, 0);
        return Collections.unmodifiableList(Arrays.asList(openersOn(button)));
    }

    /** The chains that leave a move, in the order they are tried. Empty if it is not one of {@link #moves}. */
    public List<MoveChain> chains(Move from) {
        return Collections.unmodifiableList(Arrays.asList(chainsFrom(Objects.requireNonNull(from, "from"))));
    }

    /** How long a press that came too early waits. */
    public long inputBuffer() {
        return inputBuffer;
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
        builder.alternatives = alternatives;
        Map<Move, Timescale> scales = new HashMap<>();
        Map<Move, Move> scaled = new HashMap<>();
        for (Move move : graph.moves) {
            Timescale scale = new Timescale(speed, move.timeline, graph.chainsFrom(move));
            scales.put(move, scale);
            scaled.put(move, move.scaled(scale));
        }
        for (int i = 0; i < openers.length; i++) {
            builder.opener(openerButtons[i], get(scaled, openers[i]));
        }
        for (MoveChain chain : graph.chains) {
            MoveWindow window = get(scales, chain.from()).window(chain.window());
            builder.add(get(scaled, chain.from()), chain.button(), get(scaled, chain.to()), window, chain.onHit());
        }
        return builder.inputBuffer(get(scales, firstOpener()).duration(inputBuffer))
                .build();
    }

    private Move[] findOpeners(int button) {
        List<Move> found = new ArrayList<>();
        for (int i = 0; i < openers.length; i++) {
            if (openerButtons[i] == button) {
                found.add(openers[i]);
            }
        }
        return found.toArray(NO_MOVES);
    }

    private static <T> T get(Map<Move, T> byMove, Move move) {
        return Objects.requireNonNull(byMove.get(move));
    }

    private static int[] toArray(Collection<Integer> buttons) {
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

    /** In the order they were added. */
    Move[] openersOn(int button) {
        int place = Arrays.binarySearch(buttons, button);
        return place < 0 ? NO_MOVES : openersByButton[place];
    }

    boolean uses(int button) {
        return Arrays.binarySearch(buttons, button) >= 0;
    }

    @Nullable
    Move namesake(Move move) {
        return graph.namesake(move);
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
        private final List<Move> openers = new ArrayList<>();
        private final List<Integer> openerButtons = new ArrayList<>();
        private final List<MoveChain> chains = new ArrayList<>();
        private long inputBuffer;
        private boolean alternatives;

        private Builder(Name name) {
            this.name = name;
        }

        /**
         * Lets several openers, or chains that overlap, answer one button. The first added that is open and that the
         * {@link MoveGate} allows wins. Call this before adding a button's second opener.
         */
        public Builder allowAlternatives() {
            alternatives = true;
            return this;
        }

        /** The move that a button starts from rest. The first one added is also the one that a request starts. */
        public Builder opener(int button, Move move) {
            Checks.atLeast("button", button, 0);
            Objects.requireNonNull(move, "move");
            int earlier = openerButtons.indexOf(button);
            if (earlier >= 0 && !alternatives) {
                throw new IllegalArgumentException(
                        "button " + button + " already opens " + openers.get(earlier) + ", so it cannot open " + move);
            }
            openers.add(move);
            openerButtons.add(button);
            return this;
        }

        /** How long a press that came too early waits; default 0. Longer forgives more, but fires stale presses. */
        public Builder inputBuffer(long inputBuffer) {
            this.inputBuffer = Checks.atLeast("inputBuffer", inputBuffer, 0);
            return this;
        }

        /** Lets a button cut {@code from} short and start {@code to}, in {@code [opens, closes)} of move time. */
        public Builder chain(Move from, int button, Move to, long opens, long closes) {
            return add(from, button, to, new MoveWindow(opens, closes), false);
        }

        /** Like {@link #chain}, but open only once this swing of {@code from} has a confirmed hit. */
        public Builder chainOnHit(Move from, int button, Move to, long opens, long closes) {
            return add(from, button, to, new MoveWindow(opens, closes), true);
        }

        /**
         * Throws {@link IllegalArgumentException} if there is no opener, a chain's window ends after its move, unequal
         * moves share a name, no opener leads to a move, or two chains from a move overlap on one button
         * without {@link #allowAlternatives}.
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
