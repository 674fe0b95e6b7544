package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.AXE;
import static io.github.gaitwork.combat.Fixtures.HEAVY;
import static io.github.gaitwork.combat.Fixtures.SLASH;
import static io.github.gaitwork.combat.Fixtures.THRUST;
import static io.github.gaitwork.combat.Fixtures.onEnter;
import static io.github.gaitwork.combat.Fixtures.onExit;
import static io.github.gaitwork.combat.Fixtures.onUpdate;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.Allocations;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeleeAllocationTest {
    private static final Move SWING =
            HEAVY.toBuilder().window("armour", 20, 120).window("sound", 90, 91).build();
    private static final Weapon WEAPON = Weapon.builder("flail")
            .allowAlternatives()
            .opener(0, SLASH)
            .opener(0, SWING)
            .chainOnHit(SWING, 0, THRUST, 100, 300)
            .inputBuffer(50)
            .comboTimeout(20)
            .build();
    private static final Weapon PATCHED =
            Weapon.of(HEAVY.toBuilder().maxTargets(50).window("sound", 290, 291).build());
    private static final List<Weapon> WEAPONS = List.of(AXE, WEAPON, PATCHED);
    private static final Map<String, Float> INFORMATION = Map.of("force", 2f);

    private final MeleeMachine machine = new MeleeMachine(WEAPON);
    private final ByteBuffer buffer = ByteBuffer.allocate(WEAPON.maxSnapshotSize());
    private int hits;

    @Test
    void aWarmFightWithListenersAndRollbackMakesNoGarbage() {
        machine.setGate((m, move) -> !move.equals(SLASH));
        machine.addListener(ATTACK, onUpdate(this::sweep));
        machine.addListener(COOLDOWN, onEnter(m -> m.equip(WEAPON)));
        machine.addListener(WINDUP, onExit(MeleeMachine::release));
        fight();
        assertThat(hits).as("both moves hit the whole crowd").isEqualTo(400);

        assertThat(Allocations.whenWarm(() -> {
                    for (int i = 0; i < 100; i++) {
                        fight();
                        retuneAndLoad();
                    }
                }))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void droppingPressesMakesNoGarbage(boolean listening) {
        Set<PressFailure> heard = EnumSet.noneOf(PressFailure.class);
        machine.setGate((m, move) -> !move.equals(SLASH) && (m.state() != MeleeState.IDLE || m.elapsed() == 0));
        if (listening) {
            machine.addListener(new MeleeListener() {
                @Override
                public void onPressDropped(MeleeMachine m, int button, PressFailure why) {
                    heard.add(why);
                    m.release(1);
                }
            });
        }
        machine.save(buffer);
        assertThat(Allocations.whenWarm(() -> {
                    for (int i = 0; i < 100; i++) {
                        machine.restore(buffer.rewind(), WEAPONS);
                        wastePresses();
                    }
                }))
                .isZero();
        assertThat(heard).hasSize(listening ? PressFailure.values().length : 0);
    }

    private void wastePresses() {
        machine.press(9);
        machine.press();
        machine.release();
        machine.press();
        for (int i = 0; i < 2; i++) {
            machine.press();
            machine.advance(60);
        }
        machine.press();
        machine.interrupt(60);
        for (int i = 0; i < 2; i++) {
            machine.press();
            machine.advance(60);
        }
    }

    private void sweep(MeleeMachine m) {
        for (int i = 0; i < 200; i++) {
            // Several ascending runs, the input for which a library sort would allocate.
            if (m.tryHit((i + 70) % 200)) {
                hits++;
                m.freeze(5);
            }
        }
    }

    private void retuneAndLoad() {
        machine.press();
        machine.release();
        machine.advance(105);
        machine.press();
        machine.tryHit(-1, false);
        machine.confirmHit();
        hits += machine.inWindow("armour") && machine.timeUntilReady() > 0 ? 1 : 0;
        machine.retune(PATCHED);
        machine.save(buffer.clear());
        machine.restore(buffer.flip(), WEAPONS);
        machine.restoreLenient(buffer.rewind(), WEAPONS);
        machine.retune(WEAPON);
        machine.dropPress();
        machine.interrupt(10);
        machine.setStun(0);
        machine.reset();
        machine.advance(10);
    }

    private void fight() {
        machine.press();
        machine.advance(150);
        machine.release();
        machine.press();
        for (int tick = 0; tick < 30; tick++) {
            machine.advance(4);
            machine.save(buffer.clear());
            machine.restore(buffer.flip(), WEAPONS);
        }
        machine.request(WINDUP, INFORMATION);
        machine.request(COOLDOWN);
        machine.equip(AXE);
        machine.cancel();
        machine.equip(WEAPON);
        machine.interrupt(10);
        machine.advance(10);
    }
}
