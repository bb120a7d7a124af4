package org.tercet.app.ui.theme;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.AbstractButton;
import javax.swing.Icon;

/** Line icons, drawn on a grid of 24 so that they are sharp at any scale. */
public enum Glyph {
    MESSAGES,
    LOCK,
    SIGNATURE,
    KEY,
    FLASK,
    MOON,
    SUN,
    FILE,
    FOLDER,
    MORE,
    SLIDERS,
    PLUS,
    CROSS,
    SEARCH,
    CHECK,
    ALERT,
    INFO,
    CURVE;

    private static final float GRID = 24;

    /** An icon in the given colour, or in the accent colour while it is on a selected button. */
    public Icon icon(int size, Palette palette) {
        return new FlatAbstractIcon(size, size, null) {
            @Override
            protected void paintIcon(Component owner, Graphics2D g) {
                boolean selected = owner instanceof AbstractButton button && button.isSelected();
                g.setColor((selected ? Palette.ACCENT : palette).color());
                draw(g, size);
            }
        };
    }

    /** Draws in the current colour, from the origin. */
    void draw(Graphics2D g, float size) {
        g.scale(size / GRID, size / GRID);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setStroke(new BasicStroke(1.7f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(outline());
    }

    private Shape outline() {
        return switch (this) {
            case MESSAGES ->
                join(line(3, 4, 21, 4, 21, 17, 11, 17, 6, 21, 6, 17, 3, 17, 3, 4), line(8, 10.5, 16, 10.5));
            case LOCK ->
                join(
                        new RoundRectangle2D.Double(4.5, 10.5, 15, 10.5, 4, 4),
                        new Arc2D.Double(7.5, 3, 9, 9, 0, 180, Arc2D.OPEN),
                        line(7.5, 7.5, 7.5, 10.5),
                        line(16.5, 7.5, 16.5, 10.5),
                        line(12, 14.5, 12, 17));
            case SIGNATURE -> join(line(4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20), line(14, 20.5, 21, 20.5));
            case KEY -> join(circle(8, 16, 4.5), line(11.3, 12.7, 20, 4), line(17, 7, 20, 10), line(14, 10, 16, 12));
            case FLASK ->
                join(line(9.5, 3, 9.5, 9.5, 4, 21, 20, 21, 14.5, 9.5, 14.5, 3), line(8, 3, 16, 3), line(7, 15, 17, 15));
            case MOON -> moon();
            case SUN -> sun();
            case FILE -> join(line(5, 3, 14, 3, 19, 8, 19, 21, 5, 21, 5, 3), line(14, 3, 14, 8, 19, 8));
            case FOLDER -> line(3, 5, 9.5, 5, 12, 8, 21, 8, 21, 19.5, 3, 19.5, 3, 5);
            case MORE -> join(circle(5, 12, 0.8), circle(12, 12, 0.8), circle(19, 12, 0.8));
            case SLIDERS ->
                join(
                        line(3, 7.5, 12, 7.5),
                        circle(15, 7.5, 3),
                        line(18, 7.5, 21, 7.5),
                        line(3, 16.5, 6, 16.5),
                        circle(9, 16.5, 3),
                        line(12, 16.5, 21, 16.5));
            case PLUS -> join(line(12, 5, 12, 19), line(5, 12, 19, 12));
            case CROSS -> join(line(7, 7, 17, 17), line(17, 7, 7, 17));
            case SEARCH -> join(circle(10.5, 10.5, 6.5), line(15.5, 15.5, 20.5, 20.5));
            case CHECK -> join(circle(12, 12, 9.5), line(7.5, 12.5, 10.5, 15.5, 16.5, 9));
            case ALERT -> join(line(12, 3, 22, 20.5, 2, 20.5, 12, 3), line(12, 9.5, 12, 14), circle(12, 17.2, 0.2));
            case INFO -> join(circle(12, 12, 9.5), line(12, 11, 12, 17), circle(12, 7.5, 0.2));
            case CURVE -> curve();
        };
    }

    private static Shape moon() {
        Area moon = new Area(circle(12, 12, 8.5));
        moon.subtract(new Area(circle(17, 7.5, 7)));
        return moon;
    }

    private static Shape sun() {
        Path2D sun = new Path2D.Double(circle(12, 12, 4));
        for (int ray = 0; ray < 8; ray++) {
            double x = Math.cos(ray * Math.PI / 4);
            double y = Math.sin(ray * Math.PI / 4);
            sun.append(line(12 + 7.5 * x, 12 + 7.5 * y, 12 + 9.5 * x, 12 + 9.5 * y), false);
        }
        return sun;
    }

    private static Shape curve() {
        Path2D curve = new Path2D.Double();
        curve.moveTo(20, 2.5);
        curve.curveTo(17.5, 7, 16, 9, 13.5, 9);
        curve.curveTo(11, 9, 10, 6.5, 7.5, 6.5);
        curve.curveTo(2.5, 6.5, 2.5, 17.5, 7.5, 17.5);
        curve.curveTo(10, 17.5, 11, 15, 13.5, 15);
        curve.curveTo(16, 15, 17.5, 17, 20, 21.5);
        return curve;
    }

    private static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Shape line(double... coordinates) {
        Path2D path = new Path2D.Double();
        path.moveTo(coordinates[0], coordinates[1]);
        for (int i = 2; i < coordinates.length; i += 2) {
            path.lineTo(coordinates[i], coordinates[i + 1]);
        }
        return path;
    }

    private static Shape join(Shape... parts) {
        Path2D path = new Path2D.Double();
        for (Shape part : parts) {
            path.append(part, false);
        }
        return path;
    }
}
