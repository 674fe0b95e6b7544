package io.github.gaitwork.demo;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.MultipleGradientPaint.CycleMethod;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** An image to draw on, in pixels. Where Java can load no font, as on many servers, text is left out. */
final class Canvas {
    static final Color PAPER = new Color(0x14171c);
    static final Color PANEL = new Color(0x1c2027);
    static final Color INK = new Color(0xe8eaed);
    static final Color FAINT_INK = new Color(0x98a0ab);

    final BufferedImage image;
    final boolean hasFont;
    private final Graphics2D pen;

    Canvas(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        hasFont = loadFont();
        fill(new Rectangle2D.Double(0, 0, width, height), PAPER);
    }

    private boolean loadFont() {
        try {
            pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 14));
            pen.drawString("?", 0, 0);
            return true;
        } catch (RuntimeException | LinkageError | InternalError noFont) {
            // Which of them it is depends on the JDK, and on whether fonts, fontconfig or FreeType is missing.
            return false;
        }
    }

    void fill(Shape shape, Color color) {
        pen.setColor(color);
        pen.fill(shape);
    }

    /** Fades from the colour at the centre to nothing at the rim. */
    void glow(Ellipse2D circle, Color color) {
        Color[] colors = {color, Palette.faded(color, 0)};
        pen.setPaint(new RadialGradientPaint(circle.getBounds2D(), new float[] {0, 1}, colors, CycleMethod.NO_CYCLE));
        pen.fill(circle);
    }

    void paste(BufferedImage source, Rectangle2D area) {
        pen.drawImage(
                source, (int) area.getX(), (int) area.getY(), (int) area.getWidth(), (int) area.getHeight(), null);
    }

    void outline(Shape shape, Color color, float width) {
        pen.setColor(color);
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(shape);
    }

    void clipped(Shape area, Runnable drawing) {
        pen.setClip(area);
        drawing.run();
        pen.setClip(null);
    }

    /** Returns where the text ends. */
    double text(String text, double x, double baseline, Color color) {
        if (hasFont) {
            pen.setColor(color);
            pen.drawString(text, (float) x, (float) baseline);
        }
        return x + width(text);
    }

    double width(String text) {
        return hasFont ? pen.getFontMetrics().stringWidth(text) : 0;
    }

    /** One entry of a legend. Returns where the next can begin. */
    double key(String text, double x, double baseline, Color color) {
        fill(new Rectangle2D.Double(x, baseline - 11, 12, 12), color);
        return text(text, x + 18, baseline, INK) + 22;
    }
}
