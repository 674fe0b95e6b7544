package io.github.gaitwork.demo;

import java.awt.Color;
import java.util.List;

/** What the colours mean, in every panel of the picture. */
final class Palette {
    static final Color CAMERA = new Color(0x4cc2ff);
    static final Color SHADOW_ONLY = new Color(0xe8a04a);
    static final Color HIDDEN = new Color(0xf2567a);
    static final Color DROPPED = new Color(0xd957d9);
    static final Color CULLED = new Color(0x4b525d);
    static final Color LIGHT = new Color(0xffe066);
    static final List<Color> LEVELS = List.of(new Color(0x5fe0b0), new Color(0x5b9bff), new Color(0xb58cff));
    static final List<Color> CASCADES =
            List.of(new Color(0xffffff), new Color(0xc792ff), new Color(0x6ee7a0), new Color(0xf4f07a));

    private Palette() {}

    static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) (255 * opacity));
    }

    /** The share runs from 0, which gives {@code from}, to 1. */
    static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) (from.getRed() + share * (to.getRed() - from.getRed())),
                (int) (from.getGreen() + share * (to.getGreen() - from.getGreen())),
                (int) (from.getBlue() + share * (to.getBlue() - from.getBlue())));
    }
}
