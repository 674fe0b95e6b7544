package io.github.gaitwork.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

final class Fixtures {
    static final long FOREVER = Long.MAX_VALUE;
    static final Move M = Move.of("m", 10, 5, 15);
    static final Move SLASH = Move.of("slash", 100, 50, 150);
    static final Move THRUST = Move.of("thrust", 20, 10, 30);
    static final Move HEAVY = Move.builder("heavy")
            .windup(100)
            .attack(50)
            .cooldown(150)
            .maxCharge(200)
            .build();
    static final Weapon SWORD = Weapon.of(SLASH);
    static final Weapon AXE =
            Weapon.builder("axe").opener(0, THRUST).inputBuffer(500).build();

    private Fixtures() {}

    /** A machine that had button 0 pressed at clock 0, and has run to {@code clock}. */
    static MeleeMachine swinging(Weapon weapon, long clock) {
        MeleeMachine machine = new MeleeMachine(weapon);
        machine.press();
        machine.advance(clock);
        return machine;
    }

    /** Opens with the slash on button 0. */
    static Weapon.Builder combo(long inputBuffer) {
        return Weapon.builder("combo").opener(0, SLASH).inputBuffer(inputBuffer);
    }

    /** Opens with the move on button 0, and buffers a press for 8. */
    static Weapon.Builder weapon(Move opener) {
        return Weapon.builder("w").opener(0, opener).inputBuffer(8);
    }

    /** A weapon with one variation of {@link #M}. */
    static Weapon m(UnaryOperator<Move.Builder> change) {
        return weapon(change.apply(M.toBuilder()).build()).build();
    }

    static byte[] bytes(MeleeMachine machine) {
        ByteBuffer buffer = ByteBuffer.allocate(machine.snapshotSize());
        machine.save(buffer);
        assertThat(buffer.remaining()).isZero();
        return buffer.array();
    }

    static MeleeMachine restored(byte[] snapshot, Weapon... weapons) {
        MeleeMachine machine = new MeleeMachine(SWORD);
        machine.restore(ByteBuffer.wrap(snapshot), List.of(weapons));
        return machine;
    }

    static void assertRefused(ThrowingCallable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessage(message);
    }

    static MeleeListener onEnter(Consumer<MeleeMachine> action) {
        return new MeleeListener() {
            @Override
            public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                action.accept(m);
            }
        };
    }

    static MeleeListener onUpdate(Consumer<MeleeMachine> action) {
        return new MeleeListener() {
            @Override
            public void onUpdate(MeleeMachine m, long from, long to) {
                action.accept(m);
            }
        };
    }

    static MeleeListener onExit(Consumer<MeleeMachine> action) {
        return new MeleeListener() {
            @Override
            public void onExit(MeleeMachine m, MeleeState next, MeleeCause cause) {
                action.accept(m);
            }
        };
    }

    static MeleeListener onWindow(Consumer<MeleeMachine> action) {
        return new MeleeListener() {
            @Override
            public void onWindow(MeleeMachine m, String name, boolean open) {
                action.accept(m);
            }
        };
    }
}
