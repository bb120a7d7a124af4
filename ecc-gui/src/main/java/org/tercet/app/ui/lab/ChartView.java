package org.tercet.app.ui.lab;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.jfree.chart.JFreeChart;
import org.jspecify.annotations.Nullable;
import org.tercet.app.ui.widget.Widgets;

/** Paints a chart at the screen's own resolution, and builds it anew when the theme changes. */
final class ChartView extends JPanel {
    private @Nullable Supplier<JFreeChart> builder;
    private @Nullable JFreeChart chart;

    ChartView(String name) {
        Widgets.named(this, name);
        setOpaque(false);
    }

    void show(Supplier<JFreeChart> next) {
        builder = next;
        chart = null;
        repaint();
    }

    void clear() {
        builder = null;
        repaint();
    }

    @Override
    public void updateUI() {
        super.updateUI();
        chart = null;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (builder != null) {
            if (chart == null) {
                chart = builder.get();
            }
            Graphics2D g = (Graphics2D) graphics.create();
            chart.draw(g, new Rectangle(getSize()));
            g.dispose();
        }
    }
}
