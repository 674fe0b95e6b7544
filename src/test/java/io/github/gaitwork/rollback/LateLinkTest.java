package io.github.gaitwork.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.rollback.Peer.Packet;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two peers play for two minutes over a link that delivers each pad 2 to 10 ticks late, and so out of order. */
class LateLinkTest {
    private static final int TICKS = 7200;

    private record Delivery(int due, Peer to, Packet packet) {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void bothPeersEndWithTheBytesOfAGameWithNoDelay(long seed) {
        List<byte[]> truth = withNoDelay(seed);
        for (Peer peer : overALateLink(seed, Duel::restore)) {
            assertThat(peer.history).hasSameSizeAs(truth);
            for (int tick = 0; tick <= TICKS; tick++) {
                assertThat(peer.history.get(tick)).as("before tick %d", tick).isEqualTo(truth.get(tick));
            }
            assertThat(peer.duel.save()).isEqualTo(truth.get(TICKS));
            assertThat(peer.rollbacks).isGreaterThan(500);
            assertThat(peer.rollbacksThatUndidAHit).isPositive();
            assertThat(peer.rollbacksThatRevealedAHit).isPositive();
        }
    }

    @Test
    void aMasherAndAHolderAgreeOverALinkThatStallsAndRepeatsPackets() {
        Random random = new Random(4);
        List<Peer> peers = List.of(new Peer(true, Duel::restore), new Peer(false, Duel::restore));
        Duel truth = new Duel();
        List<Delivery> link = new ArrayList<>();
        int held = 0;
        for (int tick = 1; tick <= 1_200; tick++) {
            int mashed = random.nextInt(2 * Pad.SWAP);
            held = tick % 45 == 0 ? random.nextInt(2 * Pad.SWAP) : held;
            truth.tick(mashed, held);
            link.add(new Delivery(tick, peers.get(1), peers.get(0).play(mashed)));
            link.add(new Delivery(tick, peers.get(0), peers.get(1).play(held)));
            link.add(link.get(random.nextInt(link.size())));
            if (tick % 100 == 0) {
                Collections.shuffle(link, random);
                link.forEach(delivery -> delivery.to().hear(delivery.packet()));
                link.clear();
                peers.forEach(peer -> assertThat(peer.duel.save()).isEqualTo(truth.save()));
            }
        }
        assertThat(truth.totalDamage()).isPositive();
    }

    @Test
    void aRollbackThatForgetsTheLocomotionMachinesChangesTheOutcome() {
        expectAnotherOutcome((duel, saved) -> {
            ByteBuffer present = ByteBuffer.allocate(1024);
            duel.fighters.forEach(fighter -> fighter.legs.save(present));
            duel.restore(saved);
            present.flip();
            duel.fighters.forEach(fighter -> fighter.legs.restore(present));
        });
    }

    @Test
    void aRollbackThatForgetsTheMeleeMachinesChangesTheOutcome() {
        expectAnotherOutcome((duel, saved) -> {
            ByteBuffer present = ByteBuffer.allocate(1024);
            duel.fighters.forEach(fighter -> fighter.arms.save(present));
            duel.restore(saved);
            present.flip();
            duel.fighters.forEach(fighter -> fighter.arms.restore(present, Fighter.WEAPONS));
        });
    }

    /** Compares damage, which the players would see, since a clock that ran on would change the bytes by itself. */
    private static void expectAnotherOutcome(BiConsumer<Duel, byte[]> faultyRewind) {
        Duel truth = new Duel();
        truth.restore(withNoDelay(1).get(TICKS));
        for (Peer peer : overALateLink(1, faultyRewind)) {
            assertThat(peer.duel.totalDamage()).isNotEqualTo(truth.totalDamage());
        }
    }

    private static List<byte[]> withNoDelay(long seed) {
        int[][] pads = pads(seed);
        Duel duel = new Duel();
        List<byte[]> history = new ArrayList<>(List.of(duel.save()));
        for (int tick = 0; tick < TICKS; tick++) {
            duel.tick(pads[0][tick], pads[1][tick]);
            history.add(duel.save());
        }
        return history;
    }

    private static List<Peer> overALateLink(long seed, BiConsumer<Duel, byte[]> rewind) {
        int[][] pads = pads(seed);
        List<Peer> peers = List.of(new Peer(true, rewind), new Peer(false, rewind));
        Random jitter = new Random(seed);
        Queue<Delivery> link = new PriorityQueue<>(Comparator.comparingInt(Delivery::due));
        for (int tick = 0; tick < TICKS || !link.isEmpty(); tick++) {
            while (!link.isEmpty() && link.peek().due() <= tick) {
                Delivery delivery = link.remove();
                delivery.to().hear(delivery.packet());
            }
            for (int player = 0; player < 2 && tick < TICKS; player++) {
                Packet packet = peers.get(player).play(pads[player][tick]);
                link.add(new Delivery(tick + 2 + jitter.nextInt(9), peers.get(1 - player), packet));
            }
        }
        return peers;
    }

    private static int[][] pads(long seed) {
        return new int[][] {Pad.script(100 + seed, TICKS), Pad.script(200 + seed, TICKS)};
    }
}
