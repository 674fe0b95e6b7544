package io.github.gaitwork.manual;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The projectiles that a {@link Knight} has in flight. Each remembers which move threw it. */
final class Fireballs implements MeleeListener {
    static final int DAMAGE = 6;

    /** It stands for the distance to the target. */
    int flightTicks = 12;

    private final MeleeMachine melee;
    private final List<Fireball> inFlight = new ArrayList<>();
    private long movesStarted;

    Fireballs(MeleeMachine melee) {
        this.melee = melee;
    }

    record Fireball(long thrownBy, long arrival) {}

    @Override
    public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        if (m.state() == MeleeState.WINDUP) {
            movesStarted++;
        }
    }

    @Override
    public void onWindow(MeleeMachine m, String name, boolean open) {
        if (open && name.equals("throw")) {
            inFlight.add(new Fireball(movesStarted, m.clock() + flightTicks));
        }
    }

    void onHit(Fireball fireball) {
        if (fireball.thrownBy() == movesStarted) {
            melee.confirmHit(); // opens the move's chainOnHit
        }
    }

    List<Fireball> takeArrivals() {
        List<Fireball> arrivals = inFlight.stream()
                .filter(fireball -> fireball.arrival() <= melee.clock())
                .toList();
        inFlight.removeAll(arrivals);
        return arrivals;
    }

    void save(ByteBuffer to) {
        to.putInt(flightTicks).putLong(movesStarted).putInt(inFlight.size());
        inFlight.forEach(fireball -> to.putLong(fireball.thrownBy()).putLong(fireball.arrival()));
    }

    void restore(ByteBuffer from) {
        flightTicks = from.getInt();
        movesStarted = from.getLong();
        inFlight.clear();
        for (int left = from.getInt(); left > 0; left--) {
            inFlight.add(new Fireball(from.getLong(), from.getLong()));
        }
    }
}
