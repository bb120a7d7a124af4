package org.tercet.app.ui.theme;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;

/** The program's icon, for title bars and task bars. */
public final class Logo {
    private static final Color BLUE = new Color(0x2B5FD3);

    private Logo() {}

    public static List<Image> images() {
        return List.of(image(32), image(128));
    }

    private static Image image(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setColor(BLUE);
        g.fillRoundRect(0, 0, size, size, size / 3, size / 3);
        g.setColor(Color.WHITE);
        g.translate(size / 8, size / 8);
        Glyph.CURVE.draw(g, size * 0.75f);
        g.dispose();
        return image;
    }
}
