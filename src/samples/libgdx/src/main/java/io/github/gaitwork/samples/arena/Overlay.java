package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.culling.DrawLists;
import java.util.Locale;

/** The keys, the two machines' states, the draw counts, and each dummy's damage. */
final class Overlay implements Disposable {
    private static final int MARGIN = 12;
    private static final int ROW = 20;
    private static final int WIDTH = 240;

    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();
    private final Texture shade;
    private final Vector3 point = new Vector3();
    private int width;
    private int height;

    Overlay() {
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.drawPixel(0, 0, 0x141c2ac8);
        shade = new Texture(pixel);
        pixel.dispose();
    }

    void resize(int width, int height) {
        this.width = width;
        this.height = height;
        batch.getProjectionMatrix().setToOrtho2D(0, 0, width, height);
    }

    void draw(Arena arena) {
        batch.begin();
        arena.level.dummies.forEach(dummy -> damage(dummy, arena.camera));
        panel(MARGIN, Controls.HELP);
        panel(width - WIDTH - MARGIN, status(arena));
        batch.end();
    }

    private static String[] status(Arena arena) {
        MeleeMachine melee = arena.sword.melee;
        DrawLists lists = arena.culler.lists;
        int props = arena.props.scene.size();
        String[] cascades = new String[Culler.CASCADES];
        for (int i = 0; i < cascades.length; i++) {
            cascades[i] = count(lists.cascade(i).size());
        }
        return new String[] {
            "Character",
            arena.player.locomotion.state().name(),
            "Melee",
            melee.state() + (melee.ready() ? "" : " " + melee.move().name()),
            "Culling",
            arena.culler.frozen ? "FROZEN" : "live",
            "Props",
            count(props),
            "On screen",
            count(lists.camera().size()),
            arena.culler.frozen ? "Shadow only (violet)" : "Shadow only",
            count(lists.shadowOnly().size()),
            "Culled",
            count(props - lists.camera().size() - lists.shadowOnly().size()),
            "Cascades",
            String.join(" / ", cascades)
        };
    }

    private static String count(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** {@code cells} holds a label and a value for each row. */
    private void panel(int x, String[] cells) {
        int rows = cells.length / 2;
        int top = height - MARGIN;
        batch.draw(shade, x, top - rows * ROW - MARGIN, WIDTH, rows * ROW + MARGIN);
        for (int row = 0; row < rows; row++) {
            int y = top - ROW / 2 - row * ROW;
            font.setColor(Color.GOLD);
            font.draw(batch, cells[2 * row], x + MARGIN, y);
            font.setColor(Color.WHITE);
            font.draw(batch, cells[2 * row + 1], x, y, WIDTH - MARGIN, Align.right, false);
        }
    }

    private void damage(Dummy dummy, FollowCamera camera) {
        camera.lens.project(point.set(dummy.feet).add(0, 2.3f, 0), 0, 0, width, height);
        if (dummy.damage > 0 && point.z > 0 && point.z < 1) {
            batch.draw(shade, point.x - ROW, point.y, 2 * ROW, ROW);
            font.setColor(Color.WHITE);
            font.draw(batch, count(Math.round(dummy.damage)), point.x, point.y + 16, 0, Align.center, false);
        }
    }

    @Override
    public void dispose() {
        shade.dispose();
        font.dispose();
        batch.dispose();
    }
}
