package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.between;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class SceneProperties {
    private static final float[] ODD_BOUNDS = {NAN, INF, -INF, 0, -0f, 1e30f, -1e30f, 3e38f, -3e38f, Float.MIN_VALUE};

    @Property(seed = "1", tries = 40, shrinking = ShrinkingMode.OFF)
    void queryEqualsTheOneObjectDecisionUnderAnyEdits(@ForAll long seed) {
        play(seed);
    }

    @Property(seed = "2", tries = 3, shrinking = ShrinkingMode.OFF)
    void theSameCallsGiveTheSameOrder(@ForAll long seed) {
        assertThat(play(seed)).isEqualTo(play(seed));
    }

    /** Boxes a few floats either side of a plane, where any second formula or any margin would show. */
    @Property(seed = "3", tries = 30, shrinking = ShrinkingMode.OFF)
    void clustersAgreeWithTheirMembersOnAPlanesVeryEdge(@ForAll long seed) {
        Random random = new Random(seed);
        Vec3 n = Fixtures.point(random, 1);
        Vec3 on = Fixtures.point(random, 100);
        Frustum half = Frustum.of(
                List.of(new Plane(n.x(), n.y(), n.z(), -(n.x() * on.x() + n.y() * on.y() + n.z() * on.z()))));
        SceneModel model = new SceneModel();
        for (int id = 0; id < 1500; id++) {
            float x = on.x() + Math.ulp(on.x()) * (random.nextInt(17) - 8);
            float y = on.y() + Math.ulp(on.y()) * (random.nextInt(17) - 8);
            model.put(id, Fixtures.cube(x, y, on.z(), 0), true);
        }
        model.check(half, List.of(half), -1, on);
        model.update(20);
        model.check(half, List.of(half), -1, on);
    }

    /** Boxes within a few floats of almost parallel planes, at scales where products underflow or overflow. */
    @Property(seed = "15", tries = 15, shrinking = ShrinkingMode.OFF)
    void moversAgreeWithTheOneObjectDecisionAtEveryScale(@ForAll long seed) {
        Random random = new Random(seed);
        float scale = new float[] {1, 1, 1e4f, 1e-42f, 1e36f}[random.nextInt(5)];
        float skew = random.nextBoolean() ? 1e-7f : 1e-5f;
        Vec3 n = Fixtures.point(random, 1);
        List<Frustum> cascades = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Vec3 d = Fixtures.point(random, skew);
            float offset = -scale * random.nextInt(2);
            cascades.add(Frustum.of(List.of(new Plane(n.x() + d.x(), n.y() + d.y(), n.z() + d.z(), offset))));
        }
        SceneModel model = new SceneModel();
        for (int id = 0; id < 4000; id++) {
            Vec3 p = Fixtures.point(random, 300);
            float along =
                    (p.x() * n.x() + p.y() * n.y() + p.z() * n.z()) / (n.x() * n.x() + n.y() * n.y() + n.z() * n.z())
                            + (id % 12 == 0 ? 0 : between(random, 5, 50));
            Aabb box = Fixtures.cube(
                    (p.x() - along * n.x()) * scale,
                    (p.y() - along * n.y()) * scale,
                    (p.z() - along * n.z()) * scale,
                    0);
            model.put(id, box, true);
            model.move(id, id % 100 == 1 ? box(random, 3) : box);
        }
        model.check(Fixtures.volume(Fixtures.cube(0, 0, 0, 60 * scale)), cascades, -1, n);
    }

    /** Small enough to validate after every edit, and large enough to split, merge and empty both trees. */
    @Property(seed = "16", tries = 6, shrinking = ShrinkingMode.OFF)
    void everyEditKeepsTheInvariants(@ForAll long seed) {
        Random random = new Random(seed);
        SceneModel model = new SceneModel().validating();
        int layout = random.nextInt(4);
        for (int removeShare : new int[] {0, 1, 9, 0}) {
            for (int edits = 0; edits < 1500; edits++) {
                int id = random.nextInt(800);
                if (random.nextInt(3) == 0 && model.has(id)) {
                    model.move(id, Fixtures.shifted(model.box(id), between(random, -9, 9), 0, between(random, -9, 9)));
                } else {
                    edit(model, random, id, box(random, layout), removeShare, false);
                }
                model.update(random.nextInt(3) / 2);
            }
            model.shiftOrigin(Fixtures.point(random, random.nextInt(4) == 0 ? 3e38f : 50));
            model.check(frustum(random), List.of(frustum(random)), -1, Fixtures.ORIGIN);
        }
    }

    /** Frames as games play them, each queried before its update, after it, or with none. */
    @Property(seed = "17", tries = 12, shrinking = ShrinkingMode.OFF)
    void queryIsRightUnderCreepingTeleportingStreamingAndOriginShifts(@ForAll long seed) {
        Random random = new Random(seed);
        Crowd crowd = new Crowd(random);
        for (int frame = 0; frame < 60; frame++) {
            crowd.playFrame();
            if (random.nextInt(4) == 0) {
                crowd.model.check(frustum(random), fittedCascades(random), -1, Fixtures.ORIGIN);
            }
            crowd.model.update(random.nextInt(3));
            crowd.model.scene.validate();
        }
        crowd.model.check(frustum(random), fittedCascades(random), -1, Fixtures.ORIGIN);
    }

    @Property(seed = "18", tries = 3, shrinking = ShrinkingMode.OFF)
    void fourThreadsMayQueryAtOnce(@ForAll long seed) throws InterruptedException, ExecutionException {
        Random random = new Random(seed);
        Crowd crowd = new Crowd(random);
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try {
            for (int frame = 0; frame < 4; frame++) {
                crowd.playFrame();
                crowd.model.update(frame % 2 * 10);
                CyclicBarrier start = new CyclicBarrier(4);
                List<Callable<Object>> threads = new ArrayList<>();
                for (int thread = 0; thread < 4; thread++) {
                    Frustum camera = frustum(random);
                    List<Frustum> cascades = fittedCascades(random);
                    threads.add(() -> queryAgainAndAgain(crowd.model, camera, cascades, start));
                }
                for (Future<Object> thread : pool.invokeAll(threads)) {
                    thread.get();
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** The model is far slower than a query, so it judges one result, and the others must equal that. */
    private static Object queryAgainAndAgain(
            SceneModel model, Frustum camera, List<Frustum> cascades, CyclicBarrier start)
            throws InterruptedException, BrokenBarrierException {
        DrawLists lists = new DrawLists();
        Set<Integer> results = new HashSet<>();
        start.await();
        for (int i = 0; i <= 100; i++) {
            if (i < 100) {
                model.scene.query(CullingView.of(camera, cascades), lists);
            } else {
                model.check(camera, cascades, -1, Fixtures.ORIGIN, lists);
            }
            results.add(31 * Arrays.hashCode(lists.camera().toArray())
                    + Arrays.hashCode(lists.shadowOnly().toArray()));
        }
        return assertThat(results).hasSize(1);
    }

    /** Objects of which some stand, some creep, some teleport and some come and go. */
    private static final class Crowd {
        private final SceneModel model = new SceneModel();
        private final Random random;
        private final Vec3[] steps;
        private final int stillShare;

        Crowd(Random random) {
            this.random = random;
            stillShare = random.nextInt(8);
            steps = new Vec3[1500 + random.nextInt(1500)];
            for (int id = 0; id < steps.length; id++) {
                steps[id] = Fixtures.point(random, 2);
                model.put(id, box(random, 0), id % 7 > 0);
            }
        }

        void playFrame() {
            for (int id = 0; id < steps.length; id++) {
                if (id % 50 == 48) {
                    model.move(id, Fixtures.box(random, 5, 3), RandomCamera.pose(random, 100));
                } else if (id % 10 == 9 && random.nextInt(4) == 0) {
                    model.remove(id);
                    model.put(id, box(random, 0), random.nextBoolean());
                } else if (id % 10 >= stillShare) {
                    model.move(
                            id, Fixtures.shifted(model.scene.bounds(id), steps[id].x(), steps[id].y(), steps[id].z()));
                }
            }
            if (random.nextInt(8) == 0) {
                model.shiftOrigin(Fixtures.point(random, 40));
            }
        }
    }

    /** The one-object decision has an early way out, which must never overrule a plane. */
    @Property(seed = "19")
    void theOneObjectDecisionEqualsIntersectsOnAPlanesVeryEdge(@ForAll long seed) {
        Random random = new Random(seed);
        Vec3 n = random.nextBoolean() ? Fixtures.point(random, 1) : new Vec3(1, 1, 1);
        Vec3 on = Fixtures.point(random, Math.scalb(1f, random.nextInt(60) - 30));
        Plane plane = new Plane(n.x(), n.y(), n.z(), -(n.x() * on.x() + n.y() * on.y() + n.z() * on.z()));
        List<Plane> planes = new ArrayList<>(Collections.nCopies(3, new Plane(0, 1, 0, 1e20f)));
        planes.add(random.nextInt(4), plane);
        Frustum frustum = Frustum.of(planes);
        for (int i = 0; i < 50; i++) {
            float x = on.x() + Math.ulp(on.x()) * (random.nextInt(9) - 4);
            float size = random.nextInt(3) * Math.abs(on.y());
            Aabb box = new Aabb(x - size, on.y() - size, on.z() - size, x, on.y(), on.z());
            assertThat(Culling.classifyVisibilityWorld(frustum, List.of(frustum), box, MaterialType.PBR, false, 1))
                    .isEqualTo(frustum.intersects(box) ? Visibility.CAMERA : Visibility.CULLED);
        }
    }

    private static List<String> play(long seed) {
        Random random = new Random(seed);
        SceneModel model = new SceneModel();
        int ids = 1 + random.nextInt(random.nextBoolean() ? 600 : 5000);
        int layout = random.nextInt(4);
        boolean filtered = random.nextBoolean();
        List<String> order = new ArrayList<>();
        for (int round = 0; round < 12; round++) {
            int removeShare = random.nextInt(10);
            for (int edits = random.nextInt(2 * ids); edits > 0; edits--) {
                edit(model, random, random.nextInt(ids), box(random, layout), removeShare, filtered);
            }
            model.update(random.nextInt(3) * random.nextInt(300));
            List<Frustum> cascades = new ArrayList<>();
            for (int i = random.nextInt(8) == 0 ? 16 : random.nextInt(5); i > 0; i--) {
                cascades.add(frustum(random));
            }
            if (random.nextBoolean()) {
                cascades = fittedCascades(random);
            }
            int layers = random.nextBoolean() ? -1 : random.nextInt(8);
            model.check(frustum(random), cascades, layers, Fixtures.point(random, 100));
            order.add(model.lists.camera() + " " + model.lists.shadowOnly());
            if (random.nextInt(20) == 0) {
                model.clear();
            }
        }
        return order;
    }

    private static void edit(SceneModel model, Random random, int id, Aabb box, int removeShare, boolean filtered) {
        int kind = random.nextInt(filtered ? 4 : 2);
        if (random.nextInt(10) < removeShare) {
            model.remove(id);
        } else if (kind == 0 || !model.has(id)) {
            model.put(id, box, random.nextInt(4) > 0);
        } else if (kind == 1) {
            model.move(id, box);
        } else if (kind == 2) {
            model.setLayers(id, random.nextInt(9) - 1);
        } else {
            float min = random.nextBoolean() ? 0 : between(random, 0, 100);
            model.setRange(id, min, random.nextBoolean() ? INF : min + between(random, 0, 100));
        }
    }

    private static Aabb box(Random random, int layout) {
        Aabb box =
                switch (random.nextInt(8) == 0 ? 0 : layout) {
                    case 0 -> Fixtures.box(random, 150, 5);
                    case 1 -> Fixtures.cube(random.nextInt(3), 0, -10, 1);
                    case 2 -> Fixtures.cube(random.nextInt(40) * 5 - 100, 0, random.nextInt(40) * 5 - 100, 2.5f);
                    default -> Fixtures.box(random, 1 << random.nextInt(12), 1 << random.nextInt(8));
                };
        float[] bounds = Fixtures.bounds(box);
        while (random.nextInt(bounds[0] == box.minX() ? 12 : 2) == 0) {
            bounds[random.nextInt(6)] = ODD_BOUNDS[random.nextInt(ODD_BOUNDS.length)];
        }
        return Fixtures.fromBounds(bounds);
    }

    private static List<Frustum> fittedCascades(Random random) {
        RandomCamera camera = RandomCamera.next(random, 60);
        return Fixtures.fittedCascades(
                camera.ofSize(64, 64),
                Fixtures.point(random, 1),
                ShadowCascades.builder().distance(30).build());
    }

    private static Frustum frustum(Random random) {
        return switch (random.nextInt(6)) {
            case 0 -> Fixtures.volume(Fixtures.cube(random.nextInt(5) * 5, 0, 0, random.nextInt(30) * 5));
            case 1 -> {
                List<Plane> planes = new ArrayList<>();
                for (int i = random.nextBoolean() ? 32 : random.nextInt(4); i > 0; i--) {
                    float scale = Math.scalb(1f, random.nextInt(200) - 100);
                    Vec3 n = Fixtures.point(random, scale);
                    planes.add(new Plane(n.x(), n.y(), n.z(), between(random, 20, 100) * scale));
                }
                yield Frustum.of(planes);
            }
            default -> RandomCamera.next(random, 60).frustum();
        };
    }
}
