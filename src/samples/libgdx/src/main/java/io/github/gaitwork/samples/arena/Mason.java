package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Occluder;

/** Builds from boxes, and makes each a prop, a solid of the terrain or an occluder, as its kind needs. */
record Mason(Props props, Terrain terrain) {
    static final Color STONE = Color.valueOf("bdb6ac");
    static final Color BRICK = Color.valueOf("cf6a4c");
    static final Color WOOD = Color.valueOf("8f5f3a");
    static final Color IRON = Color.valueOf("34343c");

    private static final Color GRANITE = Color.valueOf("a3a2a6");

    /** Drawn, and nothing more. */
    Prop show(Shape shape, Color color, Aabb box) {
        float width = box.maxX() - box.minX();
        float height = box.maxY() - box.minY();
        float depth = box.maxZ() - box.minZ();
        return props.add(
                shape,
                color,
                Props.box(
                        box.minX() + width / 2, box.minY() + height / 2, box.minZ() + depth / 2, width, height, depth));
    }

    /** Drawn, and in the way of bodies and blades. */
    Prop solid(Shape shape, Color color, Aabb box) {
        terrain.add(box, 0);
        Prop prop = show(shape, color, box);
        props.scene.setLayers(prop.id(), Layers.WALLS);
        return prop;
    }

    /**
     * A slab of ground, which has nothing below it to shade. Unless it occludes, the space under it counts as visible,
     * and nearly every shadow reaches that space.
     */
    void ground(Color color, Aabb box) {
        Prop slab = solid(Shape.BOX, color, box);
        props.scene.put(slab.id(), box, false);
        props.scene.setLayers(slab.id(), Layers.WALLS | Layers.LANDMARKS);
        props.occlude(slab);
    }

    /** Sunk a little into the ground. Bodies collide with a box that is about as large as its bulk. */
    void boulder(Occluder occluder, float x, float z, float size, float degrees) {
        Matrix4 transform = Props.box(x, 0.2f * size, z, size, size, size).rotate(Vector3.Y, degrees);
        props.occlude(props.add(Shape.BOULDER, GRANITE, transform), occluder);
        float half = 0.38f * size;
        terrain.add(new Aabb(x - half, 0, z - half, x + half, 0.62f * size, z + half), 0);
    }

    /** Drawn, collided with, and large enough to be worth occluding with. */
    void wall(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        props.occlude(solid(Shape.WALL, STONE, new Aabb(minX, minY, minZ, maxX, maxY, maxZ)));
    }
}
