package io.github.gaitwork.rollback;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** One player's game. It guesses that the other's pad has not changed, and rewinds when it hears otherwise. */
final class Peer {
    record Packet(int tick, int pad) {}

    final Duel duel = new Duel();

    /** The state before each tick, and after the last, as now believed. */
    final List<byte[]> history = new ArrayList<>(List.of(duel.save()));

    int rollbacks;
    int rollbacksThatUndidAHit;
    int rollbacksThatRevealedAHit;

    private final boolean first;
    private final BiConsumer<Duel, byte[]> rewind;
    private final List<Integer> ownPads = new ArrayList<>();
    private final List<Integer> assumedPads = new ArrayList<>();
    private final NavigableMap<Integer, Integer> heardPads = new TreeMap<>();

    Peer(boolean first, BiConsumer<Duel, byte[]> rewind) {
        this.first = first;
        this.rewind = rewind;
        heardPads.put(-1, 0);
    }

    Packet play(int pad) {
        ownPads.add(pad);
        simulateToThePresent();
        return new Packet(ownPads.size() - 1, pad);
    }

    void hear(Packet packet) {
        heardPads.put(packet.tick(), packet.pad());
        if (packet.tick() < assumedPads.size() && assumedPads.get(packet.tick()) != packet.pad()) {
            rollBackTo(packet.tick());
        }
    }

    private void rollBackTo(int tick) {
        int damageShown = duel.totalDamage();
        rewind.accept(duel, history.get(tick));
        history.subList(tick + 1, history.size()).clear();
        assumedPads.subList(tick, assumedPads.size()).clear();
        simulateToThePresent();
        rollbacks++;
        rollbacksThatUndidAHit += duel.totalDamage() < damageShown ? 1 : 0;
        rollbacksThatRevealedAHit += duel.totalDamage() > damageShown ? 1 : 0;
    }

    private void simulateToThePresent() {
        for (int tick = assumedPads.size(); tick < ownPads.size(); tick++) {
            int own = ownPads.get(tick);
            int other = heardPads.floorEntry(tick).getValue();
            assumedPads.add(other);
            duel.tick(first ? own : other, first ? other : own);
            history.add(duel.save());
        }
    }
}
