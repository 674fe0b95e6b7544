package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the code in README.md. */
class ReadmeTest {
    @Test
    void aLateJumpIsForgiven() {
        LocomotionMachine legs = new LocomotionMachine(LocomotionRules.humanoid(60));
        Sensors sensors = new Sensors();

        legs.step(sensors.grounded(true), 1);
        legs.step(sensors.grounded(false), 1); // ran off the ledge
        legs.pressJump(); // a little late
        CharacterState state = legs.step(sensors, 1); // AIRBORNE
        boolean jumped = legs.happened(LocomotionEvent.JUMPED); // true: coyote time

        assertThat(state).isEqualTo(CharacterState.AIRBORNE);
        assertThat(jumped).isTrue();
    }

    @Test
    void aSwingHitsATargetOnce() {
        Move slash = Move.of("slash", 6, 3, 9); // windup, attack, cooldown
        Weapon sword = Weapon.builder("sword").opener(0, slash).inputBuffer(8).build();
        MeleeMachine arms = new MeleeMachine(sword);

        arms.press();
        arms.advance(6); // ATTACK
        boolean first = arms.tryHit(42); // true: damage target 42
        boolean again = arms.tryHit(42); // false: once a swing
        arms.freeze(4); // hit-stop

        assertThat(arms.state()).isEqualTo(MeleeState.ATTACK);
        assertThat(List.of(first, again)).containsExactly(true, false);
        assertThat(arms.freezeLeft()).isEqualTo(4);
    }

    @Test
    void aCasterOverheadIsDrawnForItsShadow() {
        CullingScene scene = new CullingScene();
        scene.put(0, new Aabb(-1, -1, -11, 1, 1, -9), true); // ahead
        scene.put(1, new Aabb(-1, 40, -11, 1, 42, -9), true); // overhead

        DepthRange depth = DepthRange.MINUS_ONE_TO_ONE; // OpenGL
        Mat4 view = Mat4.lookAt(new Vec3(0, 0, 0), new Vec3(0, 0, -1), new Vec3(0, 1, 0));
        Mat4 projection = Mat4.perspective(1, 16 / 9f, 0.1f, 500, depth);
        CullingCamera camera = CullingCamera.of(view, projection, depth, 1920, 1080);

        DrawLists lists = new DrawLists();
        Vec3 sunlight = new Vec3(0, -1, 0);
        scene.cull(
                CullingView.of(camera)
                        .withSun(sunlight, ShadowCascades.builder().build()),
                lists);
        // lists.camera() is [0], and lists.shadowOnly() is [1]

        assertThat(lists.camera().toArray()).containsExactly(0);
        assertThat(lists.shadowOnly().toArray()).containsExactly(1);
        Cascade over = lists.cascades().stream()
                .filter(cascade -> cascade.far() >= 10)
                .findFirst()
                .orElseThrow();
        assertThat(Frustum.fromMatrix(over.viewProjection(), depth).contains(new Vec3(0, 42, -10)))
                .isTrue();
    }
}
