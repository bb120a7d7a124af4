package org.tercet.app.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tercet.Form;
import org.tercet.study.PointOperation;

/**
 * A small curve's equation over the real numbers, where chords and tangents can be seen. Its points are not those of
 * the finite curve, so it picks its own for the picture.
 */
public final class RealCurve {
    private static final int SAMPLES = 4000;
    private static final int CANDIDATES = 40;

    // The curve is y² = x³ + c2·x² + c1·x + c0.
    private final double c2;
    private final double c1;
    private final double c0;
    private final double left;
    private final double right;
    private final double top;

    /** A point with real coordinates. */
    public record RealPoint(double x, double y) {}

    /** A chord or tangent through two points. It meets the curve again at the mirror image of their sum. */
    public record Line(RealPoint from, RealPoint to, double slope, RealPoint sum) {}

    public RealCurve(SmallCurve curve) {
        double a = curve.signed(curve.a());
        boolean weierstrass = curve.form() == Form.WEIERSTRASS;
        c2 = weierstrass ? 0 : 3 * a;
        c1 = weierstrass ? a : 6 * a;
        c0 = weierstrass ? curve.signed(curve.b()) : 3 * a;
        // Fujiwara's bound: every root is within this of zero.
        double reach = 2 * Math.max(Math.abs(c2), Math.max(Math.sqrt(Math.abs(c1)), Math.cbrt(Math.abs(c0))));
        double first = between(-reach, reach, SAMPLES)
                .filter(x -> square(x) >= 0)
                .min()
                .orElse(0);
        double last =
                between(-reach, reach, SAMPLES).filter(x -> square(x) < 0).max().orElse(0);
        double span = Math.max(last - first, 0.7 * reach);
        left = first - 0.25 * span;
        right = last + (last - first > 0.3 * reach ? 0.6 : 2.2) * span;
        top = 1.05
                * Math.sqrt(
                        between(left, right, SAMPLES).map(this::square).max().orElse(1));
    }

    public double left() {
        return left;
    }

    public double right() {
        return right;
    }

    /** The picture reaches from −top to top. */
    public double top() {
        return top;
    }

    /** y² at this x. The curve has no point where it is negative. */
    public double square(double x) {
        return ((x + c2) * x + c1) * x + c0;
    }

    /** The lines of an operation, on points that lie well apart in the picture; none if no such points fit. */
    public List<Line> example(PointOperation operation) {
        List<RealPoint> upper = between(left, right, CANDIDATES)
                .filter(x -> square(x) > 0)
                .mapToObj(x -> new RealPoint(x, Math.sqrt(square(x))))
                .toList();
        List<Line> best = List.of();
        double bestRoom = 0;
        for (RealPoint p : upper) {
            for (RealPoint q : operation == PointOperation.ADD ? upper : List.of(p)) {
                for (RealPoint other : List.of(q, new RealPoint(q.x(), -q.y()))) {
                    List<Line> lines = lines(operation, p, other);
                    double room = room(lines, operation == PointOperation.ADD ? List.of(p, other) : List.of(p));
                    if (room > bestRoom) {
                        best = lines;
                        bestRoom = room;
                    }
                }
            }
        }
        return best;
    }

    private List<Line> lines(PointOperation operation, RealPoint p, RealPoint q) {
        Line tangent = line(p, p, ((3 * p.x() + 2 * c2) * p.x() + c1) / (2 * p.y()));
        return switch (operation) {
            case ADD -> List.of(chord(p, q));
            case DOUBLE -> List.of(tangent);
            case TRIPLE -> List.of(tangent, chord(tangent.sum(), p));
        };
    }

    private Line chord(RealPoint s, RealPoint t) {
        return line(s, t, (t.y() - s.y()) / (t.x() - s.x()));
    }

    private Line line(RealPoint s, RealPoint t, double slope) {
        double x = slope * slope - c2 - s.x() - t.x();
        return new Line(s, t, slope, new RealPoint(x, slope * (s.x() - x) - s.y()));
    }

    /** The least distance between two points or from one to the edge, in a picture of size 1. NaN if a line is vertical. */
    private double room(List<Line> lines, List<RealPoint> given) {
        List<RealPoint> points = new ArrayList<>(given);
        for (Line line : lines) {
            points.add(line.sum());
            points.add(new RealPoint(line.sum().x(), -line.sum().y()));
        }
        double room = 1;
        for (int i = 0; i < points.size(); i++) {
            RealPoint point = points.get(i);
            room = Math.min(room, 2 * (right - point.x()) / (right - left));
            for (RealPoint other : points.subList(0, i)) {
                room = Math.min(
                        room,
                        Math.hypot((point.x() - other.x()) / (right - left), (point.y() - other.y()) / (2 * top)));
            }
        }
        return room;
    }

    private static DoubleStream between(double from, double to, int steps) {
        return IntStream.rangeClosed(0, steps).mapToDouble(i -> from + (to - from) * i / steps);
    }
}
