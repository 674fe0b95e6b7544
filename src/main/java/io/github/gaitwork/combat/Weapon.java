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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The moves that buttons start and the chains between them. Immutable, so any number of machines may share one.
 *
 * <p>A button is any {@code int} from 0 up that the game chooses. There are no chords or motion inputs: map those to a
 * button.
 *
 * <p>A machine and its snapshots know a weapon by its name and a fingerprint of all its settings, which is the same on
 * every JVM. So tunings of a weapon may share a name, and a weapon that is built again with the same settings counts as
 * the same weapon.
 */
public final class Weapon {
    private static final Move[] NO_MOVES = {};

    final Name name;
    final long fingerprint;
    private final long inputBuffer;
    private final long comboTimeout;
    private final boolean alternatives;
    private final MoveGraph graph;

    /** In the order they were added. The button of each is at the same index in {@link #openerButtons}. */
    private final Move[] openers;

    private final int[] openerButtons;

    /** Every button that an opener or a chain uses, sorted. */
    private final int[] buttons;

    /** The openers of the button at the same index in {@link #buttons}. */
    private final Move[][] openersByButton;

    private final int maxSnapshotSize;

    private Weapon(Builder builder) {
        name = builder.name;
        inputBuffer = builder.inputBuffer;
        comboTimeout = builder.comboTimeout;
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
        fingerprint = takeFingerprint();
    }

    private long takeFingerprint() {
        Fingerprint print = new Fingerprint().add(inputBuffer).add(comboTimeout).add(alternatives);
        print.add(graph.moves.size());
        graph.moves.forEach(move -> move.addTo(print));
        print.add(openers.length);
        for (int i = 0; i < openers.length; i++) {
            print.add(openerButtons[i]).add(openers[i].name());
        }
        print.add(graph.chains.size());
        for (MoveChain chain : graph.chains) {
            print.add(chain.from().name()).add(chain.button()).add(chain.to().name());
            print.add(chain.window()).add(chain.onHit());
        }
        return print.value();
    }

    /** A weapon with one move, on button 0, that takes the move's name. */
    public static Weapon of(Move move) {
        return builder(Objects.requireNonNull(move, "move").name())
                .opener(0, move)
                .build();
    }

    /** The name has 1 to 255 chars. Keep it through patches, since a save game finds the weapon by it. */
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

    /** How long a combo can go on after a move has ended. */
    public long comboTimeout() {
        return comboTimeout;
    }

    /**
     * The most bytes that a snapshot takes while a machine holds this weapon, even with another about to replace it.
     */
    public int maxSnapshotSize() {
        return maxSnapshotSize;
    }

    /**
     * This weapon at another attack speed, where 2 is twice as fast. Phases, windows and charge times are divided by
     * {@code speed}. Endless phases stay endless. The input buffer and the combo timeout stay too, since they are about
     * the player's hands. The moves are new objects with the old names.
     *
     * <p>Edges are rounded, not lengths, and different edges are kept at least 1 apart. So no window vanishes, and one
     * that opened with the cooldown still does, but a move cannot get shorter than 1 for each of its edges.
     *
     * @throws IllegalArgumentException if {@code speed} is not finite and above 0, or is so low that a finite time
     *     would become endless
     */
    public Weapon scaled(String name, float speed) {
        return scaled(name, speed, move -> true);
    }

    /**
     * Like {@link #scaled(String, float)}, but scales only the moves that {@code which} accepts, and the chains that
     * leave those moves. Haste can thus speed up the attacks and leave a roll's invulnerability alone.
     *
     * @param which asked once about each of {@link #moves}
     */
    public Weapon scaled(String name, float speed, Predicate<Move> which) {
        Builder builder = builder(name);
        if (!(speed > 0 && speed <= Float.MAX_VALUE)) {
            throw new IllegalArgumentException("speed must be finite and above 0, but is " + speed);
        }
        Objects.requireNonNull(which, "which");
        builder.alternatives = alternatives;
        Map<Move, Timescale> scales = new HashMap<>();
        Map<Move, Move> scaled = new HashMap<>();
        for (Move move : graph.moves) {
            if (which.test(move)) {
                Timescale scale = new Timescale(speed, move.timeline, graph.chainsFrom(move));
                scales.put(move, scale);
                scaled.put(move, move.scaled(scale));
            } else {
                scaled.put(move, move);
            }
        }
        for (int i = 0; i < openers.length; i++) {
            builder.opener(openerButtons[i], get(scaled, openers[i]));
        }
        for (MoveChain chain : graph.chains) {
            Timescale scale = scales.get(chain.from());
            MoveWindow window = scale == null ? chain.window() : scale.window(chain.window());
            builder.chains.add(new MoveChain(
                    get(scaled, chain.from()), chain.button(), get(scaled, chain.to()), window, chain.onHit()));
        }
        return builder.inputBuffer(inputBuffer).comboTimeout(comboTimeout).build();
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

    private static Move get(Map<Move, Move> scaled, Move move) {
        return Objects.requireNonNull(scaled.get(move));
    }

    private static int[] toArray(Collection<Integer> buttons) {
        int[] array = new int[buttons.size()];
        int count = 0;
        for (int button : buttons) {
            array[count++] = button;
        }
        return array;
    }

    boolean sameAs(Weapon other) {
        return fingerprint == other.fingerprint && name.text.equals(other.name.text);
    }

    Move firstOpener() {
        return openers[0];
    }

    /** The button's openers, in the order they were added. */
    Move[] openersOn(int button) {
        int index = Arrays.binarySearch(buttons, button);
        return index < 0 ? NO_MOVES : openersByButton[index];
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
        private long comboTimeout;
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

        /**
         * The move that a button starts from rest. The first one added is also the one that a request starts. A second
         * opener on one button is refused without {@link #allowAlternatives}.
         */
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

        /**
         * How long a combo can go on after a move has ended; default 0. When a move runs to its end with no stun, its
         * chains that close at that end stay open for less than this much unfrozen time.
         *
         * <p>They are tried before the openers, which still get their turn if the gate refuses, and their move begins as
         * {@link MeleeCause#STARTED}. A {@link #chainOnHit} needs a hit from before the end. A stun, an interrupt, a
         * reset, a change of weapon or another move ends the combo. {@link MeleeMachine#retune} keeps it, with the new
         * chains.
         */
        public Builder comboTimeout(long time) {
            comboTimeout = Checks.atLeast("comboTimeout", time, 0);
            return this;
        }

        /**
         * Lets a button start {@code to} throughout the cooldown of {@code from}, exactly as if the chain were given
         * the cooldown's two ends. It therefore stays right when the windup or the attack is changed.
         *
         * @throws IllegalArgumentException if {@code from} has no cooldown, or has an endless windup, after which move
         *     time cannot tell the cooldown from the attack
         */
        public Builder chain(Move from, int button, Move to) {
            return chain(from, button, to, cooldownStart(from), from.totalDuration());
        }

        /** Lets a button cut {@code from} short and start {@code to}, in {@code [opens, closes)} of move time. */
        public Builder chain(Move from, int button, Move to, long opens, long closes) {
            return add(from, button, to, opens, closes, false);
        }

        /** Like {@link #chain(Move, int, Move)}, but open only once this swing of {@code from} has a confirmed hit. */
        public Builder chainOnHit(Move from, int button, Move to) {
            return chainOnHit(from, button, to, cooldownStart(from), from.totalDuration());
        }

        /**
         * Like {@link #chain(Move, int, Move, long, long)}, but open only once this swing of {@code from} has a
         * confirmed hit, from {@link MeleeMachine#tryHit} or {@link MeleeMachine#confirmHit}.
         *
         * <p>If the hit makes the waiting press legal, the chain follows in the next {@code advance}, after any freeze,
         * so the game can finish trying its targets first. With no freeze, that same {@code advance} runs the first
         * tick of {@code to}, so give it a windup of at least 1 or a tick loop will not see that tick.
         *
         * <p>A long step cannot drop a combo. If a hit from {@link MeleeListener#onUpdate} opens the chain, {@code to}
         * starts at the end of that slice, even when the chain's window or the input buffer has run out by then. The
         * gate must allow the move both at the hit and then, and no stun may hold at either time.
         */
        public Builder chainOnHit(Move from, int button, Move to, long opens, long closes) {
            return add(from, button, to, opens, closes, true);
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

        private static long cooldownStart(Move from) {
            if (Objects.requireNonNull(from, "from").duration(MeleeState.COOLDOWN) == 0) {
                throw new IllegalArgumentException(
                        "move " + from + " has no cooldown, so a chain from it needs opens and closes");
            }
            if (from.duration(MeleeState.WINDUP) == Time.ENDLESS) {
                throw new IllegalArgumentException(
                        "move " + from + " has an endless windup, so a chain from it needs opens and closes");
            }
            return from.timeline.moveTime(MeleeState.COOLDOWN, 0);
        }

        private Builder add(Move from, int button, Move to, long opens, long closes, boolean onHit) {
            Objects.requireNonNull(from, "from");
            Objects.requireNonNull(to, "to");
            String where = ", in the chain from move " + from + " to " + to;
            MoveWindow window = MoveWindow.of("opens", opens, "closes", closes, where);
            Checks.atLeast("button", button, 0, where);
            chains.add(new MoveChain(from, button, to, window, onHit));
            return this;
        }
    }
}
