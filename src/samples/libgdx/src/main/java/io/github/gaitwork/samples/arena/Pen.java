package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import java.util.List;

/** Flat drawing for the overlay, in window units from the bottom left. */
final class Pen implements Disposable {
    static final int MARGIN = 12;
    static final int PANEL_WIDTH = 280;

    private static final int ROW = 20;
    private static final Color SHADE = Color.valueOf("141c2adc");

    final SpriteBatch batch = new SpriteBatch();

    private final BitmapFont font = new BitmapFont();
    private final Texture white;

    Pen() {
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.drawPixel(0, 0, 0xffffffff);
        white = new Texture(pixel);
        pixel.dispose();
    }

    static int panelHeight(List<String> cells) {
        return cells.size() / 2 * ROW + MARGIN;
    }

    /** {@code cells} holds a label and a value for each row. */
    void panel(float x, float top, List<String> cells) {
        fill(SHADE, x, top - panelHeight(cells), PANEL_WIDTH, panelHeight(cells));
        for (int row = 0; row < cells.size() / 2; row++) {
            float y = top - ROW * (row + 0.5f);
            font.setColor(Color.GOLD);
            font.draw(batch, cells.get(2 * row), x + MARGIN, y);
            font.setColor(Color.WHITE);
            font.draw(batch, cells.get(2 * row + 1), x, y, PANEL_WIDTH - MARGIN, Align.right, false);
        }
    }

    void tag(float centerX, float y, String text) {
        fill(SHADE, centerX - ROW, y, 2 * ROW, ROW);
        font.setColor(Color.WHITE);
        font.draw(batch, text, centerX, y + 16, 0, Align.center, false);
    }

    void bar(Color color, float share, float centerX, float y, float width) {
        fill(SHADE, centerX - width / 2 - 2, y - 2, width + 4, 12);
        fill(color, centerX - width / 2, y, share * width, 8);
    }

    void crosshair(float x, float y) {
        fill(SHADE, x - 9, y - 1, 18, 2);
        fill(SHADE, x - 1, y - 9, 2, 18);
    }

    private void fill(Color color, float x, float y, float width, float height) {
        batch.setColor(color);
        batch.draw(white, x, y, width, height);
        batch.setColor(Color.WHITE);
    }

    @Override
    public void dispose() {
        white.dispose();
        font.dispose();
        batch.dispose();
    }
}
