package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** What a game does to its scene before each cull. Only Gaitwork pays for it: the peers' arrays stand still. */
interface Edits {
    Edits NONE = (scene, frame) -> {};

    void apply(CullingScene scene, int frame);

    /** A fixed, random share of the objects walks along its {@link Paths}, moved in the order of their ids. */
    static Edits moving(World world, double share) {
        int count = (int) Math.round(world.casts.length * share);
        return moving(world, Arrays.stream(shuffled(world), 0, count).sorted().toArray(), count);
    }

    /** Everything moves, in an order unrelated to that of the ids and of loading. */
    static Edits shuffledMoves(World world) {
        return moving(world, shuffled(world), world.casts.length);
    }

    /** A different share moves on each frame, so that no object ever stays still for long. */
    static Edits takingTurns(World world, double share) {
        return moving(world, shuffled(world), (int) Math.round(world.casts.length * share));
    }

    /** The oldest objects are removed, and as many are put at new random places. */
    static Edits streaming(World world, double share) {
        int[] ids = shuffled(world);
        int count = (int) Math.round(ids.length * share);
        Aabb[] arrivals = World.scatter(2 * ids.length + 1, world.reach, 6).toArray(Aabb[]::new);
        return (scene, frame) -> {
            long first = (long) frame * count;
            for (long i = first; i < first + count; i++) {
                scene.remove(ids[(int) (i % ids.length)]);
            }
            for (long i = first; i < first + count; i++) {
                int id = ids[(int) (i % ids.length)];
                scene.put(id, arrivals[(int) (i % arrivals.length)], world.casts[id]);
            }
        };
    }

    /** On each frame, every object jumps to where another one was at first. */
    static Edits teleporting(World world) {
        float[] places = world.pack(shuffled(world));
        int count = world.casts.length;
        return (scene, frame) -> {
            int b = 6 * (int) (frame * 7919L % count);
            for (int id = 0; id < count; id++) {
                scene.move(id, places[b], places[b + 1], places[b + 2], places[b + 3], places[b + 4], places[b + 5]);
                b = b + 6 == places.length ? 0 : b + 6;
            }
        };
    }

    private static Edits moving(World world, int[] ids, int perFrame) {
        Paths paths = new Paths(ids.length, world.reach);
        // One record a mover, its box at home and then its step, keeps the game's own share of the time small.
        float[] movers = new float[8 * ids.length];
        float[] home = world.pack(ids);
        for (int i = 0; i < ids.length; i++) {
            System.arraycopy(home, 6 * i, movers, 8 * i, 6);
            movers[8 * i + 6] = paths.stepX(i);
            movers[8 * i + 7] = paths.stepZ(i);
        }
        return (scene, frame) -> {
            float steps = paths.steps(frame);
            int first = frame % (ids.length / perFrame) * perFrame;
            for (int i = first; i < first + perFrame; i++) {
                int m = 8 * i;
                float z = steps * movers[m + 7];
                float x = steps * movers[m + 6];
                scene.move(
                        ids[i],
                        movers[m] + x,
                        movers[m + 1],
                        movers[m + 2] + z,
                        movers[m + 3] + x,
                        movers[m + 4],
                        movers[m + 5] + z);
            }
        };
    }

    private static int[] shuffled(World world) {
        List<Integer> ids = Arrays.asList(IntStream.of(world.ids()).boxed().toArray(Integer[]::new));
        Collections.shuffle(ids, new Random(5));
        return ids.stream().mapToInt(Integer::intValue).toArray();
    }
}
