package io.github.gaitwork.samples.engines

import io.github.gaitwork.combat.MeleeMachine
import io.github.gaitwork.combat.MeleeState
import io.github.gaitwork.combat.Move
import io.github.gaitwork.combat.Weapon
import io.github.gaitwork.culling.Aabb
import io.github.gaitwork.culling.Frustum
import io.github.gaitwork.culling.Plane
import io.github.gaitwork.locomotion.CharacterState
import io.github.gaitwork.locomotion.LocomotionMachine
import io.github.gaitwork.locomotion.LocomotionRules
import io.github.gaitwork.locomotion.Sensors
import java.time.Duration
import kotlin.reflect.KType
import kotlin.reflect.typeOf
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

/**
 * Unannotated Java gives Kotlin a platform type, `T!`, which compiles wherever `T` does. So only the type that the
 * compiler inferred can show that the annotations are there.
 */
class KotlinTest {
    @Test
    fun `every package has non-null types`() {
        val machine = LocomotionMachine(LocomotionRules.humanoid(60))
        val state = machine.step(Sensors(), 1) // CharacterState, not CharacterState!
        assertThat(state).isEqualTo(CharacterState.GROUNDED)

        assertThat(resultOf { state }).isEqualTo(typeOf<CharacterState>())
        assertThat(resultOf { MeleeMachine(Weapon.of(Move.of("jab", 1, 1, 1))).state() }).isEqualTo(typeOf<MeleeState>())
        assertThat(resultOf { Frustum.of(listOf()).planes()[0] }).isEqualTo(typeOf<Plane>())
        assertThat(parameterOf(Aabb.EMPTY::union)).isEqualTo(typeOf<Aabb>())
    }

    @Test
    fun `the same checks tell unannotated Java apart`() {
        assertThat(resultOf { Duration.ofDays(1) }).isNotEqualTo(typeOf<Duration>())
        assertThat(parameterOf(Duration.ZERO::compareTo)).isNotEqualTo(typeOf<Duration>())
    }

    private inline fun <reified T> resultOf(call: () -> T): KType = typeOf<T>()

    private inline fun <reified T> parameterOf(call: (T) -> Any?): KType = typeOf<T>()
}
