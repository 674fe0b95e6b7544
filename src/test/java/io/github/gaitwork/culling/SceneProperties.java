package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.between;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class SceneProperties {
    private static final float[] ODD_BOUNDS = {NAN, INF, -INF, 0, -0f, 1e30f, -1e30f, 3e38f, -3e38f, Float.MIN_VALUE};

    @Property(seed = "1", tries = 40, shrinking = ShrinkingMode.OFF)
    void cullEqualsTheOneObjectDecisionUnderAnyEdits(@ForAll long seed) {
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
        model.idle(20);
        model.check(half, List.of(half), -1, on);
    }

    /** Enough movers to be thinned, some within a few floats of cascades whose planes are almost parallel. */
    @Property(seed = "15", tries = 40, shrinking = ShrinkingMode.OFF)
    void theEnvelopeNeverDropsWhatACascadeKeeps(@ForAll long seed) {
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
            model.idle(random.nextInt(3) * random.nextInt(30));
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
        return ShadowCascades.builder()
                .distance(30)
                .build()
                .fit(camera.view(), camera.projection(), camera.depth(), Fixtures.point(random, 1))
                .stream()
                .map(Cascade::casters)
                .toList();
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
