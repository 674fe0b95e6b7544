package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.m;
import static io.github.gaitwork.combat.Fixtures.onEnter;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class StackOverflowTest {
    private static final Weapon WEAPON = m(move -> move.window("armour", 0, 12));

    private boolean relaying = true;

    @Test
    void machinesThatOverflowTheStackByPressingEachOtherStayUsable() throws InterruptedException {
        List<MeleeMachine> line = LongStream.range(0, 20_000)
                .mapToObj(i -> new MeleeMachine(WEAPON))
                .toList();
        for (int i = 1; i < line.size(); i++) {
            MeleeMachine next = line.get(i);
            line.get(i - 1).addListener(WINDUP, onEnter(m -> {
                if (relaying) {
                    next.press();
                }
            }));
        }
        // Each depth lets the overflow strike at another call.
        for (int depth = 0; depth < 30; depth++) {
            relaying = true;
            assertThat(pressOnASmallStack(line.get(0), depth)).isInstanceOf(StackOverflowError.class);
            relaying = false;
            boolean savesFirst = depth % 2 == 0;
            assertThat(line).allMatch(m -> worksAsNew(m, savesFirst));
        }
    }

    /** Where a real overflow strikes is up to the JVM, so this one is staged. */
    @Test
    void aCallThatWasBrokenOffEndsItsMoveOnceAndItsCommandsAreForgotten() {
        MeleeParts parts = new MeleeParts(WEAPON);
        Scheduler.submit(parts, CommandQueue.Command.PRESS, 0);
        Callbacks callbacks = parts.ownCallbacks(new MeleeMachine(WEAPON));
        callbacks.deferred().add(CommandQueue.Command.SET_STUN, 9, null, IDLE, Callbacks.NO_INFORMATION);
        callbacks.setGate((m, move) -> {
            throw new StackOverflowError();
        });
        callbacks.gateAllows(Fixtures.M);
        callbacks.setGate(null);
        parts.setInCall(true);

        Scheduler.advance(parts, 1);
        assertThat(parts.ready()).isTrue();
        Scheduler.submit(parts, CommandQueue.Command.PRESS, 0);
        Scheduler.advance(parts, 1);
        assertThat(parts.timer.state()).isEqualTo(WINDUP);
    }

    private static boolean worksAsNew(MeleeMachine m, boolean savesFirst) {
        if (savesFirst) {
            ByteBuffer buffer = ByteBuffer.allocate(m.snapshotSize());
            m.save(buffer);
            m.restore(buffer.flip(), List.of(WEAPON));
        }
        m.advance(30);
        m.press();
        m.advance(10);
        boolean hits = m.inWindow("armour") && m.tryHit(7);
        m.advance(20);
        return hits && m.ready();
    }

    private static Throwable pressOnASmallStack(MeleeMachine m, int depth) throws InterruptedException {
        Throwable[] thrown = new Throwable[1];
        Thread thread =
                new Thread(null, () -> thrown[0] = catchThrowable(() -> pressAt(m, depth)), "small", 256 * 1024);
        thread.start();
        thread.join();
        return thrown[0];
    }

    private static void pressAt(MeleeMachine m, int depth) {
        if (depth == 0) {
            m.press();
        } else {
            pressAt(m, depth - 1);
        }
    }
}
