package io.github.gaitwork.demo;

import java.awt.Color;
import java.awt.geom.Rectangle2D;

/** A rectangle of the picture, with a title above it and a legend below. */
final class Panel {
    /** What the title and the legend add to the height. */
    static final int CAPTIONS = 84;

    final Canvas canvas;
    final Rectangle2D area;
    private double legendEnd;

    /** One of {@code columns} equal panels across the picture. */
    Panel(Canvas canvas, int column, int columns, int top, int height) {
        this.canvas = canvas;
        int step = (Picture.WIDTH - Picture.MARGIN) / columns;
        area = new Rectangle2D.Double(Picture.MARGIN + column * step, top + 44, step - Picture.MARGIN, height);
        legendEnd = area.getX();
        canvas.fill(area, Canvas.PANEL);
    }

    void title(String title) {
        canvas.text(title, area.getX(), area.getY() - 12, Canvas.INK);
    }

    void key(String label, long count, Color color) {
        key(Report.format("%s: %,d", label, count), color);
    }

    void key(String label, Color color) {
        legendEnd = canvas.key(label, legendEnd, area.getMaxY() + 24, color);
    }

    void note(String text) {
        legendEnd = canvas.text(text, legendEnd, area.getMaxY() + 24, Canvas.FAINT_INK) + 12;
    }
}
