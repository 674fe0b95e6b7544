package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Vec3;

/** Lays out the keys, the status, health and stamina, each dummy's damage, what is under the mouse, and the occlusion buffer. */
final class Overlay implements Disposable {
    private static final float LABEL_DISTANCE = 25;

    boolean showsBuffer;

    private final Pen pen = new Pen();
    private final OcclusionPicture picture = new OcclusionPicture();
    private final Vector3 point = new Vector3();
    private final Inspector inspector = new Inspector();

    void draw(Arena arena) {
        int width = Gdx.graphics.getWidth();
        int height = Gdx.graphics.getHeight();
        if (arena.camera.lens.viewportWidth == 0 || arena.camera.lens.viewportHeight == 0) {
            // A minimised window has no point for the mouse to be over, and no pixel in its occlusion buffer.
            return;
        }
        pen.batch.getProjectionMatrix().setToOrtho2D(0, 0, width, height);
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glDisable(GL20.GL_CULL_FACE);
        pen.batch.begin();
        for (Dummy dummy : arena.level.dummies) {
            if (dummy.damage > 0 && findHead(dummy, arena)) {
                pen.tag(point.x, point.y, Integer.toString(Math.round(dummy.damage)));
            }
        }
        if (findHead(arena.knight.fighter, arena)) {
            pen.bar(Color.SCARLET, arena.knight.fighter.health / Fighter.FULL_HEALTH, point.x, point.y, 60);
        }
        Fighter player = arena.player.fighter;
        pen.bar(Color.SCARLET, player.health / Fighter.FULL_HEALTH, width / 2f, 34, 260);
        pen.bar(Color.LIME, player.stamina.left / Stamina.FULL, width / 2f, 18, 260);
        pen.panel(Pen.MARGIN, Pen.MARGIN + Pen.panelHeight(Controls.HELP), Controls.HELP);
        pen.panel(Pen.MARGIN, height - Pen.MARGIN, inspector.underMouse(arena));
        pen.crosshair(Gdx.input.getX(), height - Gdx.input.getY());
        int right = width - Pen.PANEL_WIDTH - Pen.MARGIN;
        pen.panel(right, height - Pen.MARGIN, Status.of(arena));
        if (showsBuffer) {
            float tall = Pen.PANEL_WIDTH * height / (float) width;
            pen.batch.draw(picture.of(arena.culler.lists.occlusion()), right, Pen.MARGIN, Pen.PANEL_WIDTH, tall);
        }
        pen.batch.end();
    }

    /** Sets {@code point} to the screen above a target, and returns whether it is near, ahead and not behind a wall. */
    private boolean findHead(Target target, Arena arena) {
        Camera lens = arena.camera.lens;
        point.set(target.feet()).add(0, 2.3f, 0);
        Aabb label = Aabb.fromCenterAndHalfSize(new Vec3(point.x, point.y, point.z), new Vec3(0.1f, 0.1f, 0.1f));
        boolean seen = point.dst(lens.position) < LABEL_DISTANCE
                && !arena.culler.lists.occlusion().hides(label);
        lens.project(point, 0, 0, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        return seen && point.z > 0 && point.z < 1;
    }

    @Override
    public void dispose() {
        picture.dispose();
        pen.dispose();
    }
}
