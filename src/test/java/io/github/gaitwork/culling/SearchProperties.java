package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class SearchProperties {
    private static final int REACH = 40;

    @Property(seed = "23", tries = 8, shrinking = ShrinkingMode.OFF)
    void searchesEqualBruteForceUnderAnyEdits(@ForAll long seed) {
        Random random = new Random(seed);
        History history = new History(random, 1);
        CullingScene scene = history.scene;
        SearchResults results = new SearchResults();
        int found = 0;
        for (int round = 0; round < 6; round++) {
            history.play();
            for (int search = 0; search < 8; search++) {
                int layers = random.nextBoolean() ? -1 : random.nextInt(8);
                Vec3 at = wholePoint(random, REACH);
                float size = random.nextInt(8) == 0 ? INF : random.nextInt(REACH);
                Vec3 along = direction(random);
                Aabb box = history.box(REACH / 2);

                scene.findInBox(box, layers, results);
                found += history.check(results, layers, object -> object.inBox(box));
                scene.findInSphere(at, size, layers, results);
                found += history.check(results, layers, object -> object.inSphere(at, size));
                scene.findAlongRay(at, along, 2 * size, layers, results);
                found += history.check(results, layers, object -> object.alongRay(at, along, 2 * size));
            }
        }
        assertThat(found).isGreaterThan(1000);
    }

    @Property(seed = "24", tries = 8, shrinking = ShrinkingMode.OFF)
    void scenesWithTheSameContentsGiveTheSameBitsWhateverTheirHistories(@ForAll long seed) {
        Random random = new Random(seed);
        History history = new History(random, new float[] {0.1f, 0.37f, 1e-41f, 1e35f}[random.nextInt(4)]);
        for (int round = 0; round < 4; round++) {
            history.play();
            CullingScene fresh = history.loadAfresh();
            List<List<Hit>> unfiled = graze(fresh, history, round);
            assertThat(graze(history.scene, history, round)).isEqualTo(unfiled);
            IntStream.range(0, 20).forEach(update -> fresh.update());
            assertThat(graze(fresh, history, round)).isEqualTo(unfiled).anyMatch(hits -> !hits.isEmpty());
        }
    }

    @Property(seed = "25", tries = 2, shrinking = ShrinkingMode.OFF)
    void threadsMaySearchAtOnce(@ForAll long seed) {
        History history = new History(new Random(seed), 0.1f);
        history.play();
        history.play();
        assertThat(IntStream.range(0, 16)
                        .parallel()
                        .mapToObj(i -> graze(history.scene, history, i))
                        .toList())
                .isEqualTo(IntStream.range(0, 16)
                        .mapToObj(i -> graze(history.scene, history, i))
                        .toList());
    }

    /** Searches that end at an object's corner or pass through it, so that rounding decides whether they find it. */
    private static List<List<Hit>> graze(CullingScene scene, History history, long seed) {
        Random random = new Random(seed);
        List<Aabb> boxes = List.copyOf(history.boxes.values());
        SearchResults results = new SearchResults();
        List<List<Hit>> hits = new ArrayList<>();
        for (int search = 0; search < 30; search++) {
            Aabb box = boxes.get(random.nextInt(boxes.size()));
            Vec3 at = Fixtures.point(random, REACH * history.unit);
            Vec3 along = new Vec3(box.minX() - at.x(), box.maxY() - at.y(), box.minZ() - at.z());
            float distance = (float) Math.hypot(Math.hypot(along.x(), along.y()), along.z());
            if (Float.isFinite(distance)) {
                scene.findAlongRay(at, along, random.nextBoolean() ? distance : INF, -1, results);
                hits.add(Hit.all(results));
                scene.findInSphere(at, distance, 1, results);
                hits.add(Hit.all(results));
            }
            scene.findInBox(box, 6, results);
            hits.add(Hit.all(results));
        }
        return hits;
    }

    private static Vec3 wholePoint(Random random, int reach) {
        return new Vec3(random.nextInt(-reach, reach + 1), random.nextInt(-3, 4), random.nextInt(-reach, reach + 1));
    }

    /** Many run along an axis or in a plane of two. */
    private static Vec3 direction(Random random) {
        float[] along = {random.nextInt(-4, 5), random.nextInt(-1, 2), random.nextInt(-4, 5)};
        along[random.nextInt(3)] = 0;
        along[random.nextInt(3)] = random.nextInt(1, 5) * (random.nextBoolean() ? 1 : -1);
        return new Vec3(along[0], along[1], along[2]);
    }

    /** A scene under random edits, beside a plain record of its contents. Coordinates are multiples of a unit. */
    private static final class History {
        private final CullingScene scene = new CullingScene();
        private final Map<Integer, Aabb> boxes = new TreeMap<>();
        private final Map<Integer, Integer> layers = new TreeMap<>();
        private final Random random;
        private final float unit;

        History(Random random, float unit) {
            this.random = random;
            this.unit = unit;
        }

        /** It leaves objects in both trees and in every flat list. */
        void play() {
            for (int burst = 0; burst < 3; burst++) {
                for (int updates = random.nextInt(6) == 0 ? 300 : random.nextInt(6); updates > 0; updates--) {
                    scene.update();
                }
                for (int edits = 100 + random.nextInt(900); edits > 0; edits--) {
                    edit(random.nextInt(1200));
                }
            }
            if (random.nextInt(3) == 0) {
                Vec3 to = wholePoint(random, 5);
                scene.shiftOrigin(new Vec3(to.x() * unit, to.y() * unit, to.z() * unit));
                boxes.replaceAll((id, box) -> Fixtures.shifted(box, -to.x() * unit, -to.y() * unit, -to.z() * unit));
            }
        }

        private void edit(int id) {
            int kind = random.nextInt(10);
            if (kind == 0 || !boxes.containsKey(id)) {
                boxes.put(id, box(5));
                scene.put(id, boxes.get(id), random.nextBoolean());
            } else if (kind == 1) {
                boxes.remove(id);
                layers.remove(id);
                scene.remove(id);
            } else if (kind < 5) {
                layers.put(id, random.nextInt(-1, 8));
                scene.setLayers(id, layers.get(id));
            } else if (id % 2 == 0) {
                boxes.put(id, Fixtures.shifted(boxes.get(id), unit * random.nextInt(-1, 2), 0, unit));
                scene.move(id, boxes.get(id));
            }
        }

        /** Some are flat, and a few are empty or open. */
        Aabb box(int longestSide) {
            Vec3 corner = wholePoint(random, REACH);
            float[] bounds = Fixtures.bounds(Aabb.of(corner, corner));
            for (int axis = 0; axis < 3; axis++) {
                bounds[3 + axis] += random.nextInt(40) == 0 ? -1 : random.nextInt(longestSide);
            }
            for (int bound = 0; bound < 6; bound++) {
                float open = random.nextBoolean() ? NAN : bound < 3 ? -INF : INF;
                bounds[bound] = random.nextInt(100) == 0 ? open : bounds[bound] * unit;
            }
            return Fixtures.fromBounds(bounds);
        }

        CullingScene loadAfresh() {
            List<Integer> ids = new ArrayList<>(boxes.keySet());
            Collections.shuffle(ids, random);
            CullingScene fresh = new CullingScene();
            ids.forEach(id -> fresh.put(id, boxes.get(id), true));
            layers.forEach(fresh::setLayers);
            return fresh;
        }

        /** Returns how many were found. */
        int check(SearchResults results, int mask, Function<SearchOracle, OptionalDouble> search) {
            List<Hit> expected = new ArrayList<>();
            boxes.forEach((id, box) -> {
                if ((layers.getOrDefault(id, 1) & mask) != 0) {
                    search.apply(new SearchOracle(box)).ifPresent(at -> expected.add(new Hit(id, (float) at)));
                }
            });
            expected.sort(Comparator.comparing(Hit::distance).thenComparing(Hit::id));
            assertThat(Hit.all(results)).isEqualTo(expected);
            return expected.size();
        }
    }
}
