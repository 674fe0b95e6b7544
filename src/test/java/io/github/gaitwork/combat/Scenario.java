package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Two random weapons whose moves share names, a starting state, and what a game does with them. */
record Scenario(long seed, List<Scenario.Action> actions) {
    static final List<MeleeState> STATES = List.of(MeleeState.values());

    enum Verb {
        PRESS,
        RELEASE,
        ADVANCE,
        HIT,
        FREEZE,
        CANCEL,
        INTERRUPT,
        REQUEST,
        EQUIP,
        BLOCKED_HIT,
        CONFIRM,
        SET_STUN,
        DROP_PRESS,
        RETUNE,
        RESET,
        /** The amount has a bit set for each move that the gate refuses from now on. */
        GATE
    }

    record Action(Verb verb, long amount) {
        void applyTo(MeleeMachine m, List<Weapon> weapons) {
            switch (verb) {
                case PRESS -> m.press((int) amount);
                case RELEASE -> m.release((int) amount);
                case ADVANCE -> m.advance(amount);
                case HIT -> m.tryHit(amount);
                case FREEZE -> m.freeze(amount);
                case CANCEL -> m.cancel();
                case INTERRUPT -> m.interrupt(amount);
                case REQUEST -> m.request(STATES.get((int) amount));
                case EQUIP -> m.equip(weapons.get((int) amount));
                case BLOCKED_HIT -> m.tryHit(amount, false);
                case CONFIRM -> m.confirmHit();
                case SET_STUN -> m.setStun(amount);
                case DROP_PRESS -> m.dropPress();
                case RETUNE -> m.retune(weapons.get((int) amount));
                case RESET -> m.reset();
                case GATE -> m.setGate(amount == 0 ? null : (machine, move) -> allows(amount, move));
            }
        }
    }

    static boolean allows(long refused, Move move) {
        return (refused >> Integer.parseInt(move.name().replace("move", "")) & 1) == 0;
    }

    /** With {@code huge}, some times are near or at the largest long. */
    static Arbitrary<Scenario> any(boolean huge) {
        Arbitrary<Action> action = Arbitraries.randomValue(random -> action(random, huge));
        return Combinators.combine(
                        Arbitraries.randomValue(Random::nextLong),
                        action.list().ofMaxSize(200).withSizeDistribution(RandomDistribution.uniform()))
                .as(Scenario::new);
    }

    static Action action(Random random, boolean huge) {
        long time =
                huge && random.nextInt(40) == 0 ? FOREVER - random.nextInt(3) : random.nextInt(1 + random.nextInt(25));
        return switch (random.nextInt(33)) {
            case 0, 1, 2, 3, 4, 5 -> new Action(Verb.PRESS, random.nextInt(Blueprint.BUTTONS + 1));
            case 6, 7 -> new Action(Verb.RELEASE, random.nextInt(Blueprint.BUTTONS));
            case 8, 9, 10 -> new Action(Verb.HIT, random.nextInt(-2, 3));
            case 11 -> new Action(Verb.FREEZE, time);
            case 12 -> random.nextBoolean() ? new Action(Verb.CANCEL, 0) : new Action(Verb.INTERRUPT, time);
            case 13 -> new Action(Verb.REQUEST, random.nextInt(4));
            case 14 -> new Action(Verb.EQUIP, random.nextInt(5) / 4);
            case 15 -> new Action(random.nextBoolean() ? Verb.BLOCKED_HIT : Verb.CONFIRM, random.nextInt(-2, 3));
            case 16 -> random.nextBoolean() ? new Action(Verb.DROP_PRESS, 0) : new Action(Verb.SET_STUN, time);
            case 17, 18 -> new Action(Verb.RETUNE, random.nextInt(2));
            case 19, 20 -> new Action(Verb.GATE, random.nextBoolean() ? 0 : random.nextInt(32));
            case 21 -> new Action(random.nextInt(3) == 0 ? Verb.RESET : Verb.CANCEL, 0);
            default -> new Action(Verb.ADVANCE, time);
        };
    }

    List<Action> withoutRetunes() {
        return actions.stream().filter(action -> action.verb != Verb.RETUNE).toList();
    }

    List<Blueprint> blueprints() {
        return blueprints(1);
    }

    /** In half of all scenarios the two share a name, as tunings of one weapon may. */
    List<Blueprint> blueprints(int handScale) {
        Random random = new Random(seed);
        String second = random.nextBoolean() ? "first" : "second";
        return List.of(new Blueprint("first", random, handScale), new Blueprint(second, random, handScale));
    }

    List<Weapon> weapons() {
        return blueprints().stream().map(blueprint -> blueprint.weapon).toList();
    }

    MeleeState start() {
        return STATES.get(Math.floorMod(seed, 4));
    }

    /** The answer to every query. */
    static List<Object> queries(MeleeMachine m) {
        return List.of(
                m.state(),
                m.weapon().name(),
                m.move().name(),
                m.clock(),
                m.elapsed(),
                m.timeLeft(),
                m.moveTime(),
                m.freezeLeft(),
                m.stunLeft(),
                m.charge(),
                m.hitboxActive(),
                m.ready(),
                m.canCancel(),
                m.hitIndex(),
                m.charging(),
                m.waitingButton(),
                Blueprint.WINDOW_NAMES.stream().filter(m::inWindow).toList());
    }
}
