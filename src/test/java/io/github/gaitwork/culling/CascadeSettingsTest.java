package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class CascadeSettingsTest {
    /** From 2 to 66, which a float matrix holds exactly. */
    private static final Mat4 FLAT = Mat4.orthographic(-8, 8, -8, 8, 2, 66, ZERO_TO_ONE);

    @Test
    void theDefaultsCanBeReadBack() {
        assertSettings(ShadowCascades.builder().build(), 4, 2048, 100, 0.75f, 0);
    }

    @Test
    void toBuilderCopiesEverySettingAndLeavesTheOriginalAlone() {
        ShadowCascades blended = ShadowCascades.builder()
                .count(3)
                .mapSize(512)
                .distance(70)
                .splitBlend(0.5f)
                .overlap(0.25f)
                .build();
        ShadowCascades split = blended.toBuilder().splits(5, 9).build();
        assertSettings(split.toBuilder().build(), 2, 512, 9, 0.5f, 0.25f, 5, 9);
        assertSettings(blended.toBuilder().build(), 3, 512, 70, 0.5f, 0.25f);
    }

    @Test
    void splitsGiveEachCascadesFarDepth() {
        List<Cascade> cascades =
                fit(ShadowCascades.builder().count(7).distance(3).splits(5, 20, 50));
        assertThat(cascades).extracting(Cascade::near).containsExactly(2f, 5f, 20f);
        assertThat(cascades).extracting(Cascade::far).containsExactly(5f, 20f, 50f);
    }

    @Test
    void splitsOutsideTheCameraAreClampedAndKeepTheirCascades() {
        List<Cascade> cascades = fit(ShadowCascades.builder().splits(1, 20, 80, 90));
        assertThat(cascades).extracting(Cascade::near).containsExactly(2f, 2f, 20f, 66f);
        assertThat(cascades).extracting(Cascade::far).containsExactly(2f, 20f, 66f, 66f);
    }

    @Test
    void aLaterCountDistanceOrBlendClearsTheSplits() {
        ShadowCascades split = ShadowCascades.builder().count(3).splits(5, 9).build();
        assertSettings(split.toBuilder().count(6).build(), 6, 2048, 100, 0.75f, 0);
        assertSettings(split.toBuilder().distance(30).build(), 3, 2048, 30, 0.75f, 0);
        assertSettings(split.toBuilder().splitBlend(1).build(), 3, 2048, 100, 1, 0);
        assertSettings(split.toBuilder().mapSize(64).overlap(0.5f).build(), 2, 64, 9, 0.75f, 0.5f, 5, 9);
    }

    @Test
    void splitsAreCopiedInAndOut() {
        float[] depths = {5, 9};
        ShadowCascades settings = ShadowCascades.builder().splits(depths).build();
        depths[0] = 1;
        settings.splits()[1] = 7;
        assertThat(settings.splits()).containsExactly(5, 9);
    }

    @Test
    void overlapStartsEachCascadeEarlyByAShareOfTheSliceBefore() {
        List<Cascade> cascades = fit(ShadowCascades.builder().splits(10, 26, 58).overlap(0.25f));
        assertThat(cascades).extracting(Cascade::near).containsExactly(2f, 8f, 22f);
        assertThat(cascades).extracting(Cascade::far).containsExactly(10f, 26f, 58f);
    }

    @Test
    void aTexelIsOneStepAcrossTheMap() {
        for (Cascade cascade : fit(ShadowCascades.builder().mapSize(1000))) {
            // Under a sun straight overhead, the map's x runs along the world's.
            float clipPerUnit = Math.abs(cascade.viewProjection().toColumnMajor()[0]);
            assertThat(cascade.texelSize() * clipPerUnit).isCloseTo(2f / 1000, within(1e-9f));
        }
    }

    @Test
    void badOverlapsAndSplitsAreRefusedAndChangeNothing() {
        ShadowCascades.Builder builder =
                ShadowCascades.builder().overlap(0).overlap(0.5f).splits(5, 9);
        assertRefused(() -> builder.overlap(0.51f), "overlap", "0.51", "[0, 0.5]");
        assertRefused(() -> builder.overlap(-0.01f), "overlap", "-0.01");
        assertRefused(() -> builder.overlap(NAN), "overlap", "NaN");
        assertRefused(builder::splits, "splits", "0", "[1, 16]");
        assertRefused(() -> builder.splits(new float[17]), "splits", "17", "[1, 16]");
        assertRefused(() -> builder.splits(5, 5), "splits", "[5.0, 5.0]", "ascending");
        assertRefused(() -> builder.splits(0, 5), "splits", "above 0");
        assertRefused(() -> builder.splits(5, INF), "splits", "finite");
        assertRefused(() -> builder.splits(NAN), "splits", "NaN");
        assertRefused(() -> builder.count(0), "count");
        assertRefused(() -> builder.distance(0), "distance");
        assertRefused(() -> builder.splitBlend(2), "splitBlend");
        assertSettings(builder.build(), 2, 2048, 9, 0.75f, 0.5f, 5, 9);
    }

    @Test
    void theDepthClampIsOffUntilSetAndIsCopied() {
        ShadowCascades clamped =
                ShadowCascades.builder().splits(5, 9).depthClamp(true).build();
        assertThat(ShadowCascades.builder().build().depthClamp()).isFalse();
        assertThat(clamped.toBuilder().build().depthClamp()).isTrue();
        assertThat(clamped.splits()).containsExactly(5, 9);
        assertThat(clamped.toBuilder().depthClamp(false).build().depthClamp()).isFalse();
    }

    private static List<Cascade> fit(ShadowCascades.Builder builder) {
        return CascadeFixtures.fit(builder.build(), Mat4.IDENTITY, FLAT, CascadeFixtures.DOWN);
    }

    private static void assertSettings(
            ShadowCascades actual,
            int count,
            int mapSize,
            float distance,
            float blend,
            float overlap,
            float... splits) {
        assertThat(actual.count()).isEqualTo(count);
        assertThat(actual.mapSize()).isEqualTo(mapSize);
        assertThat(actual.distance()).isEqualTo(distance);
        assertThat(actual.splitBlend()).isEqualTo(blend);
        assertThat(actual.overlap()).isEqualTo(overlap);
        assertThat(actual.splits()).isEqualTo(splits);
    }
}
