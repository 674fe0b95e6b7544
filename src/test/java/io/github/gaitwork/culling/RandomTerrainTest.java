package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.RayCaster.Ray;
import io.github.gaitwork.culling.TileWorld.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tiles of {@link Occluder#heightMap} hide nothing that the game would show, wherever the eye is and whichever are drawn. */
class RandomTerrainTest {
    private static final int WORLDS = Integer.getInteger("solids.scenes", 12);
    private static final int WIDTH = 24;
    private static final int HEIGHT = 16;

    enum Eye {
        ABOVE,
        /** So close that the near plane often cuts the ground. */
        JUST_ABOVE,
        UNDER,
        /** Within a near plane's reach of the map's edge, on either side of it. */
        BESIDE,
        OFF;

        Vector3f place(Random random, TileWorld world) {
            float along = random.nextFloat(TileWorld.CELLS);
            return switch (this) {
                case ABOVE -> world.anywhere(random, random.nextFloat(1, 12));
                case JUST_ABOVE -> world.anywhere(random, random.nextFloat(0.01f, 0.4f));
                case UNDER -> world.anywhere(random, -random.nextFloat(0.01f, random.nextBoolean() ? 0.5f : 8));
                case BESIDE -> world.over(random.nextFloat(-0.4f, 0.4f), along, random.nextFloat(-1, 3));
                case OFF -> world.over(along, -random.nextFloat(1, 20), random.nextFloat(-4, 8));
            };
        }
    }

    enum Lens {
        PERSPECTIVE,
        ORTHOGRAPHIC,
        OBLIQUE_PERSPECTIVE,
        OBLIQUE_ORTHOGRAPHIC,
        CLIPPED_PERSPECTIVE,
        CLIPPED_ORTHOGRAPHIC;

        boolean is(String kind) {
            return name().contains(kind);
        }
    }

    private record Shot(RandomCamera lens, @Nullable Plane clip) {
        static Shot of(Lens lens, TileWorld world, Vector3f eye, Random random) {
            Vector3f target = world.anywhere(random, random.nextFloat(-3, 2));
            Matrix4f view = new Matrix4f()
                    .rotationZ(random.nextInt(3) == 0 ? random.nextFloat(6) : 0)
                    .lookAt(
                            world.toWorld.transformPosition(new Vector3f(eye)),
                            world.toWorld.transformPosition(target),
                            world.toWorld.transformDirection(new Vector3f(0, 1, 0)));
            float far = random.nextInt(4) == 0 ? 25 : 200;
            float half = random.nextFloat(0.2f, 3);
            Matrix4f projection = lens.is("PERSPECTIVE")
                    ? new Matrix4f().perspective(random.nextFloat(0.4f, 1.4f), 1.5f, 0.2f, far)
                    : new Matrix4f().ortho(-1.5f * half, 1.5f * half, -half, half, 0.2f, far);
            // In view space. One in four is as steep as water, which the top of the screen never meets.
            float steep = random.nextInt(4) == 0 ? 3 : 0.6f;
            Vector4f mirror = new Vector4f(
                    random.nextFloat(-0.6f, 0.6f), random.nextFloat(-steep, steep), -1, -random.nextFloat(0.1f, 5));
            Plane clip = null;
            if (lens.is("OBLIQUE")) {
                view.scaleLocal(-1, 1, 1);
                Vector4f corner = new Vector4f(Math.signum(mirror.x), Math.signum(mirror.y), 1, 1)
                        .mul(projection.invert(new Matrix4f()));
                projection.setRow(2, mirror.mul(2 / mirror.dot(corner)).sub(projection.getRow(3, new Vector4f())));
            } else if (lens.is("CLIPPED")) {
                view.scaleLocal(-1, 1, 1);
                mirror.mulTranspose(view);
                clip = new Plane(mirror.x, mirror.y, mirror.z, mirror.w);
            }
            // The ray caster reads only the matrices, the depth range and the handedness.
            return new Shot(
                    new RandomCamera(
                            Fixtures.of(view),
                            Fixtures.of(projection),
                            DepthRange.MINUS_ONE_TO_ONE,
                            lens.is("ORTHOGRAPHIC"),
                            false,
                            0.2f,
                            far,
                            0,
                            0,
                            0,
                            0),
                    clip);
        }

        CullingCamera camera() {
            CullingCamera camera = lens.ofSize(WIDTH, HEIGHT);
            return clip == null ? camera : camera.withClipPlane(clip);
        }

        Ray ray(RayCaster caster, int x, int y) {
            Ray ray = caster.ray((x + 0.5) / WIDTH, (y + 0.5) / HEIGHT);
            if (clip == null) {
                return ray;
            }
            double perDepth = ray.direction().dot(clip.normalX(), clip.normalY(), clip.normalZ());
            double crossing =
                    -(ray.origin().dot(clip.normalX(), clip.normalY(), clip.normalZ()) + clip.offset()) / perDepth;
            return perDepth > 0
                    ? new Ray(ray.origin(), ray.direction(), Math.max(ray.from(), crossing), ray.to())
                    : new Ray(ray.origin(), ray.direction(), ray.from(), Math.min(ray.to(), crossing));
        }
    }

    /** The same tiles and shots, with the height maps and with their coarse surfaces as plain meshes. */
    private final Tally guarded = new Tally(Tile::occluder);

    private final Tally unguarded = new Tally(Tile::unguarded);

    private static final class Tally {
        private final Function<Tile, Occluder> occluder;
        private int covered;
        private int tooNear;

        Tally(Function<Tile, Occluder> occluder) {
            this.occluder = occluder;
        }

        /** Casts a ray at each covered pixel against the front faces of what is drawn, by both choices of diagonals. */
        void check(OcclusionBuffer buffer, Shot shot, TileWorld world, IntPredicate isDrawn) {
            covered += OcclusionFixtures.coveredPixels(buffer);
            for (boolean flipped : new boolean[] {false, true}) {
                RayCaster caster = new RayCaster(shot.lens);
                IntStream.range(0, world.tiles.size())
                        .filter(isDrawn)
                        .mapToObj(world.tiles::get)
                        .forEach(tile -> caster.add(tile.samples().drawn(1, () -> flipped), tile.model(), false));
                for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
                    float stored = buffer.depthAt(pixel % WIDTH, pixel / WIDTH);
                    // The buffer keeps its depths as floats.
                    if (Float.isFinite(stored)
                            && stored + 1e-5 * (1 + Math.abs(stored))
                                    < caster.depth(shot.ray(caster, pixel % WIDTH, pixel / WIDTH))) {
                        tooNear++;
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void noPixelIsNearerThanTheGroundThatIsDrawn(Lens lens) {
        for (Eye eye : Eye.values()) {
            for (int seed = 0; seed < WORLDS; seed++) {
                long mixed = 7919L * seed
                        + 101L * eye.name().hashCode()
                        + lens.name().hashCode();
                shoot(guarded, new Random(mixed), eye, lens, seed);
                assertThat(guarded.tooNear).as("%s, seed %s", eye, seed).isZero();
                if (unguarded.tooNear == 0) {
                    shoot(unguarded, new Random(mixed), eye, lens, seed);
                }
            }
        }
        assertThat(guarded.covered).isGreaterThan(WIDTH * HEIGHT);
        assertThat(unguarded.tooNear).as("the control").isPositive();
    }

    @Test
    void anEyeInTheOpenHidesAsMuchAsWithNoGuard() {
        int hidden = 0;
        int hiddenWithNoGuard = 0;
        for (int seed = 0; seed < 20 * WORLDS; seed++) {
            Random random = new Random(7919L * seed);
            TileWorld world = new TileWorld(random, 0);
            Shot shot = Shot.of(Lens.PERSPECTIVE, world, world.anywhere(random, random.nextFloat(1.7f, 6)), random);
            CullingView view = CullingView.of(shot.camera());
            OcclusionBuffer with =
                    query(scene(world, Tile::occluder, random), view).occlusion();
            OcclusionBuffer without =
                    query(scene(world, Tile::unguarded, random), view).occlusion();
            assertThat(OcclusionFixtures.coveredPixels(with))
                    .as("seed %s", seed)
                    .isEqualTo(OcclusionFixtures.coveredPixels(without));
            List<Aabb> props = Stream.generate(() -> world.toWorld.transformPosition(world.anywhere(random, 0.2f)))
                    .limit(50)
                    .map(at -> Fixtures.cube(at.x, at.y, at.z, 0.2f))
                    .toList();
            hidden += (int) props.stream().filter(with::hides).count();
            hiddenWithNoGuard += (int) props.stream().filter(without::hides).count();
        }
        // Tiles are drawn in a slightly different order, which changes how the buffer merges depths.
        assertThat(hidden).isPositive().isGreaterThanOrEqualTo(hiddenWithNoGuard * 99 / 100);
    }

    /** A third of the worlds are whole, a third have tiles that are not drawn, and a third are bare sets with tiles removed. */
    private static void shoot(Tally tally, Random random, Eye eye, Lens lens, int seed) {
        TileWorld world = new TileWorld(random, seed % 4 == 3 ? 0.1f : 0);
        Shot shot = Shot.of(lens, world, eye.place(random, world), random);
        Set<Integer> undrawn = new HashSet<>();
        for (int id = 0; seed % 3 > 0 && id < world.tiles.size(); id++) {
            if (random.nextInt(7) == 0) {
                undrawn.add(id);
            }
        }
        if (seed % 3 == 2) {
            OccluderSet set = new OccluderSet();
            for (Tile tile : world.tiles) {
                set.put(set.size(), tally.occluder.apply(tile), tile.model());
            }
            undrawn.forEach(set::remove);
            tally.check(OcclusionFixtures.render(set, shot.camera()), shot, world, id -> !undrawn.contains(id));
            return;
        }
        CullingScene scene = scene(world, tally.occluder, random);
        Set<Integer> filtered = new HashSet<>();
        for (int id : undrawn) {
            switch (random.nextInt(5)) {
                case 0 -> scene.remove(id);
                case 1 -> scene.setLayers(id, 2);
                case 2 -> scene.setDistanceRange(id, 1000, 2000);
                case 3 -> scene.setLods(id, Lods.of(random.nextFloat(0.1f, 10)));
                default -> filtered.add(id);
            }
        }
        CullingView view = CullingView.of(shot.camera()).withLayers(1).withCameraFilter(id -> !filtered.contains(id));
        DrawLists drawn = query(scene, view.withOcclusion(false));
        tally.check(query(scene, view).occlusion(), shot, world, id -> drawn.visibility(id) == Visibility.CAMERA);
    }

    /** The tiles start where their neighbours belong, and move to their own places in any order. */
    private static CullingScene scene(TileWorld world, Function<Tile, Occluder> occluder, Random random) {
        CullingScene scene = new CullingScene();
        List<Integer> ids = new ArrayList<>();
        for (Tile tile : world.tiles) {
            int id = ids.size();
            ids.add(id);
            scene.put(id, tile.localBox(), true);
            scene.setOccluder(
                    id, occluder.apply(tile), world.tiles.get(id / 2 * 2).model());
        }
        Collections.shuffle(ids, random);
        for (int id : ids) {
            Tile tile = world.tiles.get(id);
            scene.move(id, tile.localBox(), tile.model().toColumnMajor(), 0);
        }
        return scene;
    }

    private static DrawLists query(CullingScene scene, CullingView view) {
        DrawLists lists = new DrawLists();
        scene.cull(view, lists);
        return lists;
    }
}
