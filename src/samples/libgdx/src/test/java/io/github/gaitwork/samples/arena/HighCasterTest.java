package io.github.gaitwork.samples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Vec3;
import org.junit.jupiter.api.Test;

/** Casters that lie far towards the sun from a cascade's slice cast their shadows, with no depth clamp. */
class HighCasterTest {
    private static final Vector3 GROUND = new Vector3(1, 0, 7);

    @Test
    void aCasterHighAboveTheMapShadesTheGround() {
        Vec3 sun = SunShadows.SUNLIGHT;
        Vector3 at = GROUND.cpy().mulAdd(new Vector3(sun.x(), sun.y(), sun.z()), 300 / sun.y());
        assertShades(Props.box(at.x, at.y, at.z, 2, 2, 2));
    }

    @Test
    void aRoofThatReachesFarTowardsTheSunLetsNoneThrough() {
        assertShades(Props.box(GROUND.x + 140, 4, GROUND.z - 140, 300, 0.2f, 300));
    }

    private static void assertShades(Matrix4 caster) {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            frames.aim(GROUND.x, 3, GROUND.z + 3, 0, -45);
            int sunny = frames.redAt(frames.culled(), GROUND);

            // The door is far from here, so one of its planks can stand in for the caster.
            Prop plank = arena.level.door.planks.get(0);
            plank.rest().idt();
            arena.props.pose(plank, caster);
            int shaded = frames.redAt(frames.culled(), GROUND);

            assertThat(arena.culler.lists.cascades().get(0).depthBias() * SunShadows.SETTINGS.mapSize())
                    .as("the slice's share of the map's depth")
                    .isLessThanOrEqualTo(0.5f);
            assertThat(shaded).isLessThan(sunny * 2 / 3);
        });
    }
}
