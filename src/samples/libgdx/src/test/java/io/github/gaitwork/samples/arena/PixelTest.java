package io.github.gaitwork.samples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Visibility;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Culling changes no pixel, and the controls show that the comparison notices each kind of mistake. */
class PixelTest {
    /** Each pose is x, y, z, yaw and pitch. */
    private static final float[][] OUTSIDE = {
        {0, 4, 15, 0, -10}, // the whole yard
        {2, 2, -17, 10, 0}, // the forecourt
        {0, 1.7f, -24, 180, -12}, // the torches behind the camera
        {12.2f, 3, -22, 0, 20}, // up the shaft
        {-4, 9.2f, -33, -150, -8}, // between the battlements
        {-30, 1.7f, -60, -135, 3}, // the keep's back corner, from the forest
        {90, 16, 70, 50, -15}, // above the trees
        {1, 45, -24, 30, -89.9f}, // straight down
    };

    private static final float[][] INSIDE = {
        {1.5f, 2, -34, 175, -3}, // the hall, towards the door
        {-9, 5, -28, -65, -20}, // along the hall
        {2, 1.7f, -40, -140, -5}, // a back room, through its doorway
        {-9.7f, 1.7f, -36.3f, -50, -10}, // a corner of the other
    };

    private static final float[][] BEHIND_BOULDERS = {
        {8, 1.7f, 5, -90, 0}, // the largest, against the forest
        {-24, 1.7f, -11, -45, 0}, // another, against the keep
        {18, 1.7f, 5, 60, 0}, // from within, where a boulder is not drawn and must hide nothing
    };

    @Test
    void cullingChangesNoPixelOutsideTheKeep() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            int saved = 0;
            int castersSaved = 0;
            int facesSaved = 0;
            int posesThatNeedOffScreenCasters = 0;
            for (float[] pose : OUTSIDE) {
                int[] culled = compare(arena, frames, pose);
                saved += saved(arena, Draws::camera);
                castersSaved += saved(arena, Draws::cascades);
                facesSaved += saved(arena, Draws::lampFaces);
                posesThatNeedOffScreenCasters +=
                        Frames.differences(culled, frames.withoutOffScreenCasters()) > 20 ? 1 : 0;
            }
            assertThat(saved).isGreaterThan(3000);
            assertThat(castersSaved).isGreaterThan(3000);
            assertThat(facesSaved).isGreaterThan(10);
            assertThat(posesThatNeedOffScreenCasters).isGreaterThanOrEqualTo(OUTSIDE.length / 2);
        });
    }

    @Test
    void cullingChangesNoPixelInsideTheKeepOrThroughItsDoor() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            int facesSaved = 0;
            long lampsOut = 0;
            for (float[] pose : INSIDE) {
                compare(arena, frames, pose);
                Draws left = arena.culler.draws();
                assertThat(saved(arena, Draws::camera)).isGreaterThan(10 * left.camera());
                assertThat(saved(arena, Draws::cascades)).isGreaterThan(5 * left.cascades());
                assertThat(saved(arena, Draws::lamps)).isGreaterThan(left.lamps() / 2);
                lampsOut += IntStream.range(0, Lamps.COUNT)
                        .filter(lamp -> !arena.culler.lists.lightNeeded(lamp))
                        .count();
                facesSaved += saved(arena, Draws::lampFaces);
            }
            assertThat(facesSaved).isPositive();
            assertThat(lampsOut).isPositive();
            arena.level.door.toggle(new Vector3(0, 0, Keep.FRONT));
            // The first chink, ajar, then wide open.
            for (int ticks : new int[] {3, 11, 60}) {
                new Pilot(arena).idle(ticks);
                compare(arena, frames, INSIDE[0]);
                compare(arena, frames, OUTSIDE[1]);
            }
        });
    }

    @Test
    void cullingChangesNoPixelOfTheFightInTheManual() {
        Window.open(arena -> {
            Measure.fight(arena);
            compare(arena, new Frames(arena), "the fight");
        });
    }

    @Test
    void bouldersHidePropsAndChangeNoPixel() {
        assertThat(Boulder.occluder().polygonCount()).as("boxes, not the mesh").isBetween(6, 96);
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            for (float[] pose : BEHIND_BOULDERS) {
                compare(arena, frames, pose);
            }
            frames.aim(8, 1.7f, 5, -90, 0);
            arena.culler.cull(arena.camera.lens);
            int withBoulders = arena.culler.draws().camera();
            arena.props.byId.stream()
                    .filter(prop -> prop.shape() == Shape.BOULDER)
                    .forEach(boulder -> arena.props.scene.setOccluder(boulder.id(), null, Mat4.IDENTITY));
            arena.culler.cull(arena.camera.lens);
            assertThat(arena.culler.draws().camera() - withBoulders).isGreaterThan(500);
        });
    }

    @Test
    void oneCasterMissingFromTheCascadesIsNoticed() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            // This battlement is above the screen, and its shadow falls on the forecourt.
            int[] right = compare(arena, frames, new float[] {-8, 3, -20, 150, -35});
            int caster = propAt(arena, 0, 8.5f, -26.3f).id();
            assertThat(arena.culler.lists.visibility(caster)).isEqualTo(Visibility.SHADOW_ONLY);

            arena.props.scene.put(caster, arena.props.scene.bounds(caster), false);
            assertThat(Frames.differences(right, frames.culled())).isGreaterThan(20);
        });
    }

    @Test
    void oneMissingFaceIsNoticed() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            // The hall's torch is behind the front wall, and only its face towards +Z keeps it from shining through.
            int[] right = compare(arena, frames, OUTSIDE[1]);
            assertThat(Frames.differences(right, frames.withoutFace(-1, -1)))
                    .as("with every needed face")
                    .isZero();
            assertThat(Frames.differences(right, frames.withoutFace(2, 4))).isGreaterThan(1000);
        });
    }

    @Test
    void aCasterMissingFromTheTorchesIsNoticed() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            // The pillar at (3, -31) is behind this camera, and its shadow runs across the floor ahead.
            int[] right = compare(arena, frames, new float[] {5, 1.7f, -29.7f, -125, -15});
            int pillar = propAt(arena, 3, 3.75f, -31).id();
            assertThat(arena.culler.lists.visibility(pillar)).isEqualTo(Visibility.SHADOW_ONLY);

            // On this layer it is still in the sun's lists, but in no lamp's.
            arena.props.scene.setLayers(pillar, Layers.FITTINGS);
            assertThat(Frames.differences(right, frames.culled())).isGreaterThan(1000);
        });
    }

    @Test
    void anOccluderLargerThanItsWallIsNoticed() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            int[] right = compare(arena, frames, new float[] {-10, 2, -16, 10, 0});

            Prop westTower = propAt(arena, -13, 5.5f, -27.5f);
            Occluder aFifthTooWide = Occluder.box(new Aabb(-0.6f, -0.5f, -0.6f, 0.6f, 0.5f, 0.6f));
            arena.props.occlude(westTower, aFifthTooWide);
            assertThat(Frames.differences(right, frames.culled())).isPositive();
        });
    }

    private static int[] compare(Arena arena, Frames frames, float[] pose) {
        frames.aim(pose[0], pose[1], pose[2], pose[3], pose[4]);
        return compare(arena, frames, Arrays.toString(pose));
    }

    private static int[] compare(Arena arena, Frames frames, String name) {
        int[] everyShadow = frames.withoutShadowOcclusion();
        List<Mat4> sunMaps = sunMaps(arena);
        int[] culled = frames.culled();
        int[] expected = culled;
        if (!sunMaps.equals(sunMaps(arena))) {
            // More casters pulled a near plane farther back, so that map rounds its depths differently.
            frames.withoutShadowOcclusion();
            expected = frames.complete();
            frames.culled();
        }
        assertThat(Frames.differences(expected, everyShadow))
                .as("changed pixels with no shadow occlusion at %s", name)
                .isZero();
        DrawLists lists = arena.culler.lists;
        assertThat(lists.camera().size() + lists.shadowOnly().size()).isLessThan(arena.props.byId.size() / 3);
        assertThat(Arrays.stream(culled).distinct().count())
                .as("colours at %s", name)
                .isGreaterThan(200);
        assertThat(Frames.differences(culled, frames.complete()))
                .as("changed pixels at %s", name)
                .isZero();
        return culled;
    }

    private static List<Mat4> sunMaps(Arena arena) {
        return arena.culler.lists.cascades().stream()
                .map(Cascade::viewProjection)
                .toList();
    }

    private static int saved(Arena arena, ToIntFunction<Draws> figure) {
        return figure.applyAsInt(arena.culler.drawsWithoutOcclusion()) - figure.applyAsInt(arena.culler.draws());
    }

    private static Prop propAt(Arena arena, float x, float y, float z) {
        return arena.props.byId.stream()
                .filter(prop -> prop.transform().getTranslation(new Vector3()).dst(x, y, z) < 0.01f)
                .findFirst()
                .orElseThrow();
    }
}
