package org.tercet.app.ui.lab;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.jfree.chart.JFreeChart;
import org.jspecify.annotations.Nullable;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Widgets;

/** Paints a chart at the screen's own resolution, and builds it anew when the theme changes. */
final class ChartView extends JPanel {
    private static final int TRIAL_SIZE = 300;

    private @Nullable Supplier<JFreeChart> builder;
    private @Nullable JFreeChart chart;

    ChartView(String name) {
        Widgets.named(this, name);
        setOpaque(false);
    }

    void show(Supplier<JFreeChart> next) {
        builder = next;
        // Drawing it once loads the chart library's many classes, which would otherwise stall the event thread.
        Background.run(
                () -> {
                    JFreeChart built = next.get();
                    built.createBufferedImage(TRIAL_SIZE, TRIAL_SIZE);
                    return built;
                },
                built -> setChart(next.equals(builder) ? built : chart),
                failure -> {
                    throw new IllegalStateException("the chart cannot be drawn", failure);
                });
    }

    void clear() {
        builder = null;
        setChart(null);
    }

    private void setChart(@Nullable JFreeChart built) {
        chart = built;
        repaint();
    }

    @Override
    public void updateUI() {
        super.updateUI();
        if (builder != null) {
            chart = builder.get();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (chart != null) {
            Graphics2D g = (Graphics2D) graphics.create();
            chart.draw(g, new Rectangle(getSize()));
            g.dispose();
        }
    }
}
