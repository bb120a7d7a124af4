package org.tercet.app.ui.lab;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.app.lab.RealCurve;
import org.tercet.app.lab.RealCurve.RealPoint;
import org.tercet.app.lab.SmallCurve;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.study.PointOperation;

/** The same equation over the real numbers, with the same kind of sum drawn on it. */
final class RealPlot extends Plot {
    private static final double MARGIN = 10;
    private static final int SAMPLES = 2000;

    private @Nullable RealCurve curve;
    private List<RealCurve.Line> lines = List.of();
    private PointOperation operation = PointOperation.ADD;

    RealPlot() {
        Widgets.named(this, "The real curve");
        setToolTipText("The same rule, on points picked for the picture. The axes have different scales.");
    }

    void show(SmallCurve small, PointOperation shown) {
        curve = new RealCurve(small);
        operation = shown;
        lines = curve.example(shown);
        repaint();
    }

    @Override
    void draw(Graphics2D g) {
        if (curve == null) {
            return;
        }
        RealCurve real = curve;
        drawTitle(g, "The same rule over the reals");
        g.clip(new Rectangle2D.Double(0, TITLE - MARGIN / 2, width(), height()));
        g.setColor(Palette.LINE.color());
        g.draw(new Line2D.Double(at(real, real.left(), 0), at(real, real.right(), 0)));
        g.draw(new Line2D.Double(at(real, 0, -real.top()), at(real, 0, real.top())));
        g.setColor(Palette.MUTED.color());
        g.setStroke(new BasicStroke(1.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(half(real, 1));
        g.draw(half(real, -1));
        for (int i = 0; i < lines.size(); i++) {
            RealCurve.Line line = lines.get(i);
            useLinePen(g, i == lines.size() - 1);
            g.draw(new Line2D.Double(on(real, line, real.left()), on(real, line, real.right())));
        }
        for (int i = 0; i < lines.size(); i++) {
            RealPoint sum = lines.get(i).sum();
            drawReflection(g, at(real, sum.x(), -sum.y()), at(real, sum));
            drawMark(g, at(real, sum), operation == PointOperation.ADD ? "P + Q" : (i + 2) + "P", Palette.GOOD);
        }
        if (!lines.isEmpty()) {
            drawMark(g, at(real, lines.get(0).from()), "P", Palette.ACCENT);
            if (operation == PointOperation.ADD) {
                drawMark(g, at(real, lines.get(0).to()), "Q", Palette.ACCENT);
            }
        }
    }

    /** The upper or lower half. Each piece starts and ends on the x-axis, where it meets its mirror image. */
    private Path2D half(RealCurve real, int sign) {
        Path2D path = new Path2D.Double();
        boolean inside = false;
        for (int i = 0; i <= SAMPLES; i++) {
            double x = real.left() + (real.right() - real.left()) * i / SAMPLES;
            Point2D next = at(real, x, sign * Math.sqrt(Math.max(0, real.square(x))));
            if (i > 0 && (inside || real.square(x) >= 0)) {
                path.lineTo(next.getX(), next.getY());
            } else {
                path.moveTo(next.getX(), next.getY());
            }
            inside = real.square(x) >= 0;
        }
        return path;
    }

    private Point2D on(RealCurve real, RealCurve.Line line, double x) {
        return at(real, x, line.from().y() + line.slope() * (x - line.from().x()));
    }

    private Point2D at(RealCurve real, RealPoint point) {
        return at(real, point.x(), point.y());
    }

    private Point2D at(RealCurve real, double x, double y) {
        return new Point2D.Double(
                MARGIN + (x - real.left()) / (real.right() - real.left()) * (width() - 2 * MARGIN),
                TITLE + (real.top() - y) / (2 * real.top()) * (height() - TITLE - MARGIN));
    }
}
