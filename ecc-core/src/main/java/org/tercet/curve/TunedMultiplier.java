package org.tercet.curve;

import java.util.List;

/** Checks the operands and hands them to the tuned arithmetic of their curve. */
enum TunedMultiplier implements Multiplier {
    INSTANCE;

    @Override
    public Point multiply(Point point, Scalar k) {
        point.curve().requireSame(k.curve());
        return new Point(point.curve(), point.curve().tuned().multiplyVarTime(point.bytes(), k.toBigIntegerVarTime()));
    }

    static void requireSameSize(List<Point> points, List<Scalar> scalars) {
        if (points.size() != scalars.size()) {
            throw new IllegalArgumentException(
                    "There are " + points.size() + " points but " + scalars.size() + " scalars.");
        }
    }
}
