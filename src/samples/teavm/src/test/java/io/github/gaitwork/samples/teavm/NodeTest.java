package io.github.gaitwork.samples.teavm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.CullReason;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what docs/engines.md says of the web, the differences too, so that the page cannot go stale. */
class NodeTest {
    private static Map<String, String> jvm;
    private static Map<String, String> web;

    @BeforeAll
    static void runOnBoth() throws IOException, InterruptedException {
        Process node = new ProcessBuilder("node", "-e", "require('./target/script.js').main([])")
                .redirectErrorStream(true)
                .start();
        String output = new String(node.getInputStream().readAllBytes(), UTF_8);
        assertThat(node.waitFor()).as(output).isZero();
        web = output.lines().map(line -> line.split("=", 2)).collect(toMap(pair -> pair[0], pair -> pair[1]));
        jvm = Script.run();
        assertThat(web.keySet()).as(output).isEqualTo(jvm.keySet());
    }

    @Test
    void locomotionGivesTheSameStatesEventsAndSnapshots() {
        assertThat(web.get("locomotion.seen"))
                .isEqualTo("AIRBORNE AIR_JUMPED CROUCHED FELL GROUNDED JUMPED JUMP_CUT LANDED SLIDING SWIMMING");
        assertSame("locomotion.history");
        assertSame("locomotion.snapshots");
    }

    @Test
    void combatGivesTheSameTransitionsHitsAndSnapshots() {
        assertThat(web.get("combat.seen"))
                .isEqualTo("ATTACK CANCELLED CHAINED COOLDOWN HIT IDLE INTERRUPTED REQUESTED STARTED TIMER WINDUP");
        assertThat(web.get("combat.failures")).isEqualTo("BUSY CLEARED NO_HIT REFUSED REPLACED STUNNED UNUSED_BUTTON");
        assertSame("combat.history");
        assertSame("combat.snapshots");
    }

    @Test
    void cullingGivesTheSameListsAndBatchesAsTheJvmAndTheOneObjectDecision() {
        assertThat(web.get("culling.seen")).isEqualTo("CAMERA CULLED SHADOW_ONLY");
        assertSame("culling.lists");
        assertThat(web).containsEntry("culling.disagreements", "0");
    }

    @Test
    void occlusionGivesTheSameDepthsAndLists() {
        assertThat(Integer.parseInt(web.get("occlusion.hidden"))).isGreaterThan(1_000);
        assertSame("occlusion.hidden");
        assertSame("occlusion.depths");
        assertSame("occlusion.lists");
    }

    @Test
    void camerasOfEveryKindHaveTheSameEyeAxisAndFrustum() {
        assertSame("culling.cameras");
    }

    @Test
    void levelsByScreenHeightAreTheSame() {
        assertThat(web.get("screenHeight.seen")).isEqualTo("level0 level1 level2");
        assertSame("screenHeight.levels");
    }

    @Test
    void explainGivesTheSameReasons() {
        assertThat(web.get("explain.seen").split(" "))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(CullReason.values()).map(CullReason::name).toList());
        assertSame("explain.reasons");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cascades", "sunMaps", "lamps", "faces"})
    void shadowOcclusionRemovesTheSameCastersAndFaces(String kind) {
        assertThat(Integer.parseInt(web.get("shadowOcclusion." + kind + ".saved")))
                .isGreaterThan(100);
        assertSame("shadowOcclusion." + kind);
    }

    @ParameterizedTest
    @ValueSource(strings = {"inside", "heightMap", "voxels"})
    void eachFactoryMakesTheSameOccluder(String factory) {
        assertSame(factory + ".polygons");
        assertSameTally(factory + ".depths");
    }

    @Test
    void theRocksBecomeBoxes() {
        // The four meshes have over 1,000 triangles, and a rock's boxes at most 96 faces.
        assertThat(Integer.parseInt(web.get("inside.polygons"))).isBetween(4 * 6, 4 * 96);
    }

    @ParameterizedTest
    @ValueSource(strings = {"search.box", "search.sphere", "search.ray", "sortAxis"})
    void searchesAndTheSortAxisGiveTheSameResultsInTheSameOrder(String name) {
        assertSameTally(name);
    }

    @Test
    void matricesAndOriginShiftsGiveTheSameBounds() {
        assertSame("culling.bounds");
        assertSame("crowd.bounds");
        assertThat(jvm).containsEntry("culling.wrongBounds", "0");
        assertThat(web).containsEntry("culling.wrongBounds", "0");
    }

    @Test
    void lightsLevelsAndOrdersGiveTheSameLists() {
        assertThat(web.get("culling.lit.seen")).isEqualTo("drawn empty level0 level1 level2 skipped");
        assertSame("culling.lit.lists");
    }

    @Test
    void cascadesHaveTheSameDepthsMatricesAndVolumes() {
        assertThat(Integer.parseInt(web.get("cascades.pulled"))).isBetween(100, 1_100);
        assertSame("cascades.fits");
        assertSame("shadowOcclusion.fits");
    }

    @Test
    void aCascadesListDiffersOnlyByBoxesThatGrazeAPlane() {
        assertThat(Integer.parseInt(web.get("cascades.compared"))).isGreaterThan(10_000);
        assertSame("cascades.lists");
    }

    @Test
    void aBoxThatGrazesAPlaneMayFallOnTheOtherSide() {
        assertDifferent("grazing.rounded.culled");
    }

    @Test
    void aBoxInsideByAMillionthIsNeverCulled() {
        assertThat(web).containsEntry("grazing.inside.culled", "0").containsEntry("grazing.inside.disagreements", "0");
    }

    @Test
    void cullEqualsTheDecisionOnGrazingBoxesOnlyIfTheirBoundsAreTrueFloats() {
        assertThat(web).containsEntry("grazing.rounded.disagreements", "0");
        assertThat(jvm).containsEntry("grazing.unrounded.disagreements", "0");
        assertDifferent("grazing.unrounded.disagreements");
    }

    @Test
    void aSlopeExactlyAtItsLimitFallsOnTheSameSide() {
        assertSame("slopesAtTheLimit");
    }

    @Test
    void aChargeIsTheSameLiveAndRestored() {
        assertThat(Double.parseDouble(web.get("charge.live"))).isEqualTo((double) (1f / 3));
        assertThat(Double.parseDouble(web.get("charge.restored"))).isEqualTo((double) (1f / 3));
        assertSame("charge.live");
        assertSame("charge.restored");
    }

    private static void assertSame(String name) {
        assertThat(web.get(name)).as(name).isNotNull().isEqualTo(jvm.get(name));
    }

    private static void assertSameTally(String name) {
        assertThat(Integer.parseInt(web.get(name + ".count"))).as(name).isGreaterThan(500);
        assertSame(name);
    }

    private static void assertDifferent(String name) {
        assertThat(web.get(name)).as(name).isNotEqualTo(jvm.get(name));
    }
}
