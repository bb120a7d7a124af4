package org.tercet.app.ui.widget;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.tercet.app.ui.theme.Palette;

/** Shows where a drop would go. */
public final class DropHighlight {
    private DropHighlight() {}

    /** Veils a part of what the owner has painted, with a frame around it and the words in its middle. */
    public static void paint(JComponent owner, Graphics graphics, Rectangle area, String words) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        float margin = UIScale.scale(6f);
        Shape frame = new RoundRectangle2D.Float(
                area.x + margin,
                area.y + margin,
                area.width - 2 * margin,
                area.height - 2 * margin,
                3 * margin,
                3 * margin);
        g.setColor(ColorFunctions.fade(Palette.SELECTED.color(), 0.92f));
        g.fill(frame);
        g.setColor(Palette.ACCENT.color());
        g.setStroke(new BasicStroke(UIScale.scale(2f)));
        g.draw(frame);
        g.setFont(UIManager.getFont("h3.font"));
        g.clip(frame);
        int left = (int) Math.max(
                area.x + 3 * margin, area.getCenterX() - g.getFontMetrics().stringWidth(words) / 2.0);
        FlatUIUtils.drawString(owner, g, words, left, (int) area.getCenterY());
        g.dispose();
    }
}
