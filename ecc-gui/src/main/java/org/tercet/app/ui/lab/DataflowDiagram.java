package org.tercet.app.ui.lab;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Comparator;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;
import org.jspecify.annotations.Nullable;
import org.tercet.app.ui.lab.DataflowLayout.Node;
import org.tercet.app.ui.lab.DataflowLayout.Role;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.parallel.Schedule;

/** Draws a schedule, with a line from each value to the steps that read it. One step at a time can be traced. */
final class DataflowDiagram extends JPanel implements Scrollable {
    private static final float FONT_SIZE = 11.5f;
    private static final FontRenderContext FRACTIONAL = new FontRenderContext(null, true, true);

    private @Nullable Schedule schedule;
    private String traced = "";

    DataflowDiagram() {
        Widgets.named(this, "Dataflow diagram");
        setFocusable(true);
        MouseAdapter pointer = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                float scale = UIScale.getUserScaleFactor();
                trace(nodes().stream()
                        .filter(node -> node.box().contains(event.getX() / scale, event.getY() / scale))
                        .map(Node::name)
                        .findFirst()
                        .orElse(""));
            }
        };
        addMouseMotionListener(pointer);
        Widgets.onKey(this, WHEN_FOCUSED, KeyStroke.getKeyStroke("LEFT"), () -> walk(0, -1));
        Widgets.onKey(this, WHEN_FOCUSED, KeyStroke.getKeyStroke("RIGHT"), () -> walk(0, 1));
        Widgets.onKey(this, WHEN_FOCUSED, KeyStroke.getKeyStroke("UP"), () -> walk(-1, 0));
        Widgets.onKey(this, WHEN_FOCUSED, KeyStroke.getKeyStroke("DOWN"), () -> walk(1, 0));
    }

    void show(Schedule next) {
        schedule = next;
        revalidate();
        repaint();
    }

    private Font font() {
        return getFont().deriveFont(FONT_SIZE);
    }

    private DataflowLayout place(Schedule shown, int available) {
        Font font = font();
        return new DataflowLayout(
                shown, text -> font.getStringBounds(text, FRACTIONAL).getWidth(), UIScale.unscale((float) available));
    }

    private List<Node> nodes() {
        return schedule == null ? List.of() : place(schedule, getWidth()).nodes();
    }

    private void trace(String name) {
        if (!traced.equals(name)) {
            traced = name;
            repaint();
        }
    }

    private void walk(int rows, int steps) {
        List<Node> nodes = nodes();
        int index = Math.max(0, nodes.stream().map(Node::name).toList().indexOf(traced));
        Node from = nodes.get(Math.floorMod(index + steps, nodes.size()));
        Node to = nodes.stream()
                .filter(node -> node.row() == from.row() + rows)
                .min(Comparator.comparingDouble(
                        node -> Math.abs(node.box().getCenterX() - from.box().getCenterX())))
                .orElse(from);
        trace(to.name());
        getAccessibleContext().setAccessibleDescription("Level " + to.row() + ": " + to.text());
        float scale = UIScale.getUserScaleFactor();
        Rectangle bounds = AffineTransform.getScaleInstance(scale, scale)
                .createTransformedShape(to.box())
                .getBounds();
        bounds.grow(bounds.height, 2 * bounds.height);
        scrollRectToVisible(bounds);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setColor(Palette.SURFACE.color());
        g.fillRect(0, 0, getWidth(), getHeight());
        if (schedule != null) {
            FlatUIUtils.setRenderingHints(g);
            g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            UIScale.scaleGraphics(g);
            g.setFont(font());
            DataflowLayout layout = place(schedule, getWidth());
            paintLanes(g, layout, schedule.width());
            paintEdges(g, layout, false);
            paintEdges(g, layout, true);
            layout.nodes().forEach(node -> paintNode(g, node));
        }
        g.dispose();
    }

    private void paintLanes(Graphics2D g, DataflowLayout layout, int lanes) {
        double left = DataflowLayout.MARGIN;
        double height = Math.max(layout.totalHeight(), UIScale.unscale(getHeight()));
        for (int i = 0; i < lanes; i++) {
            double lane = layout.laneWidth(i);
            g.setColor(ColorFunctions.fade(Palette.MUTED.color(), 0.07f));
            g.fill(new RoundRectangle2D.Double(left + 2, 4, lane - 4, height - 8, 10, 10));
            g.setColor(Palette.MUTED.color());
            paintCentred(g, "Thread " + (i + 1), left + lane / 2, DataflowLayout.HEADER * 0.65);
            left += lane;
        }
        for (int row = 1; row < layout.rows(); row++) {
            paintCentred(g, Integer.toString(row), DataflowLayout.MARGIN / 2, DataflowLayout.centreOfRow(row));
        }
    }

    private void paintEdges(Graphics2D g, DataflowLayout layout, boolean ofTraced) {
        g.setColor(ofTraced ? Palette.ACCENT.color() : ColorFunctions.fade(Palette.MUTED.color(), 0.38f));
        g.setStroke(new BasicStroke(ofTraced ? 2 : 1));
        for (Node node : layout.nodes()) {
            for (String operand : node.operands()) {
                if (ofTraced == (traced.equals(operand) || traced.equals(node.name()))) {
                    layout.named(operand).ifPresent(source -> g.draw(edge(source.box(), node.box())));
                }
            }
        }
    }

    private static CubicCurve2D edge(Rectangle2D from, Rectangle2D to) {
        double middle = (from.getMaxY() + to.getMinY()) / 2;
        return new CubicCurve2D.Double(
                from.getCenterX(),
                from.getMaxY(),
                from.getCenterX(),
                middle,
                to.getCenterX(),
                middle,
                to.getCenterX(),
                to.getMinY());
    }

    private void paintNode(Graphics2D g, Node node) {
        Rectangle2D box = node.box();
        double arc = node.role() == Role.INPUT ? box.getHeight() : 8;
        var shape = new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), arc, arc);
        boolean isTraced = traced.equals(node.name());
        g.setColor((node.role() == Role.PRODUCT ? Palette.SELECTED : Palette.SURFACE).color());
        g.fill(shape);
        if (isTraced || node.role() != Role.PRODUCT) {
            g.setColor((isTraced ? Palette.ACCENT : Palette.MUTED).color());
            g.setStroke(new BasicStroke(isTraced ? 2 : 0.8f));
            g.draw(shape);
        }
        g.setColor(Palette.TEXT.color());
        paintCentred(g, node.text(), box.getCenterX(), box.getCenterY());
    }

    private static void paintCentred(Graphics2D g, String text, double x, double y) {
        Rectangle2D bounds = g.getFont().getStringBounds(text, FRACTIONAL);
        g.drawString(text, (float) (x - bounds.getCenterX()), (float) (y - bounds.getCenterY()));
    }

    @Override
    public Dimension getPreferredSize() {
        if (schedule == null) {
            return new Dimension();
        }
        DataflowLayout tightest = place(schedule, 0);
        return UIScale.scale(new Dimension((int) tightest.totalWidth(), (int) tightest.totalHeight()));
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(20);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }
}
