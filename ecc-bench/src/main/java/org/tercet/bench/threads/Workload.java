package org.tercet.bench.threads;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;

/** Seeded points and full-length scalars, the same for every benchmark on a curve. */
record Workload(List<Point> points, List<Scalar> scalars) {
    static final int SIZE = 32;

    static Workload on(String curveName) {
        return Fixtures.once(List.of(Workload.class, curveName), () -> {
            Curve curve = Curve.named(curveName);
            Random random = new Random(1);
            List<Point> points = new ArrayList<>();
            List<Scalar> scalars = new ArrayList<>();
            for (int i = 0; i < SIZE; i++) {
                points.add(curve.generator().multiply(scalar(curve, random)));
                scalars.add(scalar(curve, random));
            }
            return new Workload(List.copyOf(points), List.copyOf(scalars));
        });
    }

    private static Scalar scalar(Curve curve, Random random) {
        return Scalar.ofVarTime(curve, new BigInteger(curve.order().bitLength() + Long.SIZE, random));
    }
}
