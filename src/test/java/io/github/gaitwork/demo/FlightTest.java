package io.github.gaitwork.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlightTest {
    private static final Flight CITY = new Flight(City.generate());

    @Test
    void theCameraKeepsToTheMiddleOfTheStreets() {
        assertThat(CITY.poses).allSatisfy(pose -> {
            Vec3 eye = pose.eye();
            assertThat(CITY.world.objects())
                    .noneMatch(object -> object.bounds().minX() - 1 < eye.x()
                            && eye.x() < object.bounds().maxX() + 1
                            && object.bounds().minZ() - 1 < eye.z()
                            && eye.z() < object.bounds().maxZ() + 1);
        });
    }

    @Test
    void theBuildingsHideMostOfTheFrustumAndNothingThatARaySees() {
        Frame frame = CITY.frame(100);
        assertThat(frame.hiddenCount()).isGreaterThan(frame.drawn().length);
        BoxImage everything = new BoxImage(CITY, frame.pose(), IntStream.of(frame.inFrustum()));
        int[] seen = IntStream.range(0, Camera.WIDTH * Camera.HEIGHT)
                .map(pixel -> everything.id(pixel % Camera.WIDTH, pixel / Camera.WIDTH))
                .filter(id -> id != BoxImage.NOTHING)
                .distinct()
                .toArray();
        assertThat(seen).hasSizeGreaterThan(50);
        assertThat(frame.drawn()).contains(seen);
    }

    @Test
    void shadowOcclusionDropsMostOfTheCitysShadowDraws() {
        Frame frame = CITY.frame(100);
        assertThat(frame.maps().draws()).isBetween(1, frame.allMaps().draws() / 2);
        assertThat(IntStream.range(0, CITY.world.objects().size()).filter(frame::isDropped))
                .hasSize(frame.droppedCount());
    }

    @Test
    void theCrossCheckNoticesListsThatMissedTheOcclusion() {
        Frame right = CITY.frame(0);
        Frame wrong =
                new Frame(0, CITY.world, right.pose(), right.unoccluded(), right.allShadows(), right.unoccluded());
        assertThat(CrossCheck.disagreements(CITY.world, right)).isZero();
        assertThat(CrossCheck.disagreements(CITY.world, wrong))
                .isEqualTo(right.hiddenCount())
                .isPositive();
    }

    @ParameterizedTest
    @CsvSource({"0, 1e-6", "0, 1e9", "0, 1e30", "-1e9, 1", "1e9, 1e9"})
    void occludersNeedNotMatchTheSceneInSizeOrPlace(float place, float halfSize) {
        SceneObject point = new SceneObject(new Aabb(place, place, place, place, place, place), true, 0);
        Occluder ground = Occluder.box(new Aabb(-halfSize, -halfSize, -halfSize, halfSize, 0, halfSize));
        Flight flight = new Flight(World.of("point", List.of(point), List.of(ground)));
        assertThat(CrossCheck.disagreements(flight.world, flight.frame(0))).isZero();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "in the air, 50, 30, 2",
        "under the ground, 50, -30, 2",
        "in a room, 0, 7, 2",
        "inside the roof, 0, 10.5, 13",
        "beyond the ground, 500, 7, 7"
    })
    void aCameraStandsOnAFloor(String where, float x, float y, float expectedY) {
        Occluder ground = Occluder.mesh(new float[] {-100, 0, -100, 0, 0, 200, 100, 0, -100}, new int[] {0, 1, 2});
        Occluder roof = Occluder.box(new Aabb(-10, 10, -10, 10, 11, 10));
        Vec3 eye = new Floors(List.of(ground, roof), 2).stand(new Vec3(x, y, 0));
        assertThat(eye.y()).as(where).isCloseTo(expectedY, within(0.05f));
    }
}
