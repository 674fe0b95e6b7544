package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Matrix4;

/**
 * One instance of a shape.
 *
 * @param rest the transform that it was made with
 * @param transform the one that it is drawn with
 */
record Prop(int id, Shape shape, Color color, Matrix4 rest, Matrix4 transform) {}
