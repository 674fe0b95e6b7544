package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Matrix4;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Culling;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.MaterialType;
import io.github.gaitwork.culling.Occluder;
import java.util.ArrayList;
import java.util.List;

/** Everything that can be drawn, by id, and the culling scene that holds their boxes and occluders. */
final class Props {
    static final Aabb SHAPE_BOUNDS = new Aabb(-0.5f, -0.5f, -0.5f, 0.5f, 0.5f, 0.5f);
    private static final Occluder CUBE = Occluder.box(SHAPE_BOUNDS);

    final CullingScene scene = new CullingScene();
    final List<Prop> byId = new ArrayList<>();

    /** The transform that gives a shape this centre and size. */
    static Matrix4 box(float x, float y, float z, float width, float height, float depth) {
        return new Matrix4().setToTranslationAndScaling(x, y, z, width, height, depth);
    }

    Prop add(Shape shape, Color color, Matrix4 transform) {
        Prop prop = new Prop(byId.size(), shape, color, transform, transform.cpy());
        byId.add(prop);
        Aabb bounds = SHAPE_BOUNDS.transform(Mat4.fromColumnMajor(transform.val));
        scene.put(prop.id(), bounds, Culling.castsShadow(MaterialType.PBR, false, color.a));
        return prop;
    }

    /** Lets an opaque box hide what is behind it. */
    void occlude(Prop box) {
        occlude(box, CUBE);
    }

    /** Under the prop's own matrix, an occluder that fits inside the shape cannot outgrow the prop. */
    void occlude(Prop prop, Occluder occluder) {
        scene.setOccluder(prop.id(), occluder, Mat4.fromColumnMajor(prop.transform().val));
    }

    /** Carries a part and its occluder along with the thing that it belongs to, and makes no garbage. */
    void pose(Prop part, Matrix4 parent) {
        float[] model = part.transform().set(parent).mul(part.rest()).val;
        scene.move(part.id(), SHAPE_BOUNDS, model, 0);
    }
}
