package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.IntArray;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Culling;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.MaterialType;
import java.util.ArrayList;
import java.util.List;

/** Everything that can be drawn, by id, and the culling scene that mirrors it. */
final class Props {
    private static final Aabb SHAPE_BOUNDS = new Aabb(-0.5f, -0.5f, -0.5f, 0.5f, 0.5f, 0.5f);
    private static final Aabb UNBOUNDED = new Aabb(Float.NaN, Float.NaN, Float.NaN, Float.NaN, Float.NaN, Float.NaN);

    final CullingScene scene = new CullingScene();
    final List<Prop> byId = new ArrayList<>();

    /** Each prop's {@link Shape#batch}. */
    final IntArray batchOfId = new IntArray();

    /** The transform that gives a shape this centre and size. */
    static Matrix4 box(float x, float y, float z, float width, float height, float depth) {
        return new Matrix4().setToTranslationAndScaling(x, y, z, width, height, depth);
    }

    Prop add(Shape shape, Color color, Matrix4 transform) {
        Prop prop = new Prop(byId.size(), color, transform, transform.cpy());
        byId.add(prop);
        batchOfId.add(shape.batch());
        scene.put(prop.id(), bounds(prop), Culling.castsShadow(MaterialType.PBR, false, color.a));
        return prop;
    }

    void moved(Prop prop) {
        scene.move(prop.id(), bounds(prop));
    }

    /** For the player and the ground, which must stay in sight while culling is frozen. */
    void neverCull(Prop prop, boolean castsShadow) {
        scene.put(prop.id(), UNBOUNDED, castsShadow);
    }

    private static Aabb bounds(Prop prop) {
        return SHAPE_BOUNDS.transform(Mat4.fromColumnMajor(prop.transform().val));
    }
}
