package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import io.github.gaitwork.culling.Aabb;

/** Builds from boxes, and enters each with the props, the terrain and the occluders as its kind needs. */
record Mason(Props props, Terrain terrain) {
    static final Color STONE = Color.valueOf("bdb6ac");
    static final Color BRICK = Color.valueOf("cf6a4c");
    static final Color WOOD = Color.valueOf("8f5f3a");
    static final Color IRON = Color.valueOf("34343c");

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

    /** A slab of ground. It has nothing below it to shade, so it casts no shadow. */
    void ground(Color color, Aabb box) {
        Prop slab = solid(Shape.BOX, color, box);
        props.scene.put(slab.id(), box, false);
        props.scene.setLayers(slab.id(), Layers.WALLS | Layers.LANDMARKS);
    }

    /** Drawn, collided with, and large enough to be worth occluding with. */
    void wall(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        props.occlude(solid(Shape.WALL, STONE, new Aabb(minX, minY, minZ, maxX, maxY, maxZ)));
    }
}
