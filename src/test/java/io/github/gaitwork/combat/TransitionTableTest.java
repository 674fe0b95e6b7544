package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.SLASH;
import static io.github.gaitwork.combat.Fixtures.THRUST;
import static io.github.gaitwork.combat.MeleeCause.CANCELLED;
import static io.github.gaitwork.combat.MeleeCause.CHAINED;
import static io.github.gaitwork.combat.MeleeCause.INTERRUPTED;
import static io.github.gaitwork.combat.MeleeCause.REQUESTED;
import static io.github.gaitwork.combat.MeleeCause.STARTED;
import static io.github.gaitwork.combat.MeleeCause.TIMER;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Drives a real machine into every cell of the table, the empty ones too. */
class TransitionTableTest {
    private static final String TABLE = """
            IDLE     | WINDUP |          |        |      |      | WINDUP
            WINDUP   |        | ATTACK   | WINDUP | IDLE | IDLE | ATTACK IDLE
            ATTACK   |        | COOLDOWN | WINDUP | IDLE | IDLE | COOLDOWN IDLE
            COOLDOWN |        | IDLE     | WINDUP | IDLE | IDLE | IDLE
            """;
    private static final List<MeleeCause> COLUMNS = List.of(STARTED, TIMER, CHAINED, CANCELLED, INTERRUPTED, REQUESTED);

    private static final Move LOOSE = SLASH.toBuilder().cancelWindow(0, 300).build();
    private static final Weapon WEAPON = Weapon.builder("loose")
            .opener(0, LOOSE)
            .chain(LOOSE, 1, THRUST, 0, 300)
            .build();

    static List<MeleeState> cell(MeleeState from, MeleeCause cause) {
        String row = TABLE.lines()
                .filter(line -> line.startsWith(from.name()))
                .findFirst()
                .orElseThrow();
        String cell = row.split("\\|", -1)[1 + COLUMNS.indexOf(cause)];
        return Stream.of(MeleeState.values())
                .filter(to -> cell.contains(to.name()))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void theDataHoldsTheseCellsAndNoMore(MeleeState from) {
        for (MeleeCause cause : MeleeCause.values()) {
            assertThat(Stream.of(MeleeState.values()).filter(to -> Transitions.allows(from, cause, to)))
                    .as("%s", cause)
                    .containsExactlyElementsOf(cell(from, cause));
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachCauseLeadsWhereItsCellSaysOrNowhere(MeleeState from) {
        check(from, STARTED, m -> m.press(0));
        check(from, TIMER, m -> m.advance(from == IDLE ? FOREVER : m.timeLeft()));
        check(from, CHAINED, m -> m.press(1));
        check(from, CANCELLED, MeleeMachine::cancel);
        check(from, INTERRUPTED, m -> m.interrupt(0));
    }

    @ParameterizedTest
    @EnumSource
    void aRequestIsGrantedOrReported(MeleeState from) {
        for (MeleeState to : MeleeState.values()) {
            List<String> expected = new ArrayList<>();
            if (cell(from, REQUESTED).contains(to)) {
                expected.addAll(transition(from, REQUESTED, to));
            } else {
                expected.add("reject " + to + " in " + from + (to == from ? " SAME_STATE" : " NOT_ALLOWED"));
            }
            if (to == from && from != IDLE) {
                expected.addAll(transition(from, REQUESTED, IDLE));
            }
            assertThat(events(from, m -> m.request(to))).isEqualTo(expected);
        }
    }

    private static void check(MeleeState from, MeleeCause cause, Consumer<MeleeMachine> trigger) {
        List<String> expected = new ArrayList<>();
        cell(from, cause).forEach(to -> expected.addAll(transition(from, cause, to)));
        assertThat(events(from, trigger)).as("%s", cause).isEqualTo(expected);
    }

    private static List<String> events(MeleeState from, Consumer<MeleeMachine> trigger) {
        MeleeMachine m = new MeleeMachine(WEAPON, from);
        Log log = Log.of(m);
        trigger.accept(m);
        return log.events;
    }

    private static List<String> transition(MeleeState from, MeleeCause cause, MeleeState to) {
        return List.of("exit " + from + " to " + to + " " + cause, "enter " + to + " from " + from + " " + cause);
    }
}
