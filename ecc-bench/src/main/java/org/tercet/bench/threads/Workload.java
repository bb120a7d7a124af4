package org.tercet.bench.threads;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;

/** Seeded points and full-length scalars, the same for every benchmark on a curve. */
record Workload(List<Point> points, List<Scalar> scalars) {
    static final int POINTS = 17;

    static Workload on(String curveName) {
        return Fixtures.once(List.of(Workload.class, curveName), () -> {
            Curve curve = Curve.named(curveName);
            Random random = new Random(1);
            Point first = curve.generator().multiply(scalar(curve, random));
            return new Workload(
                    Stream.iterate(first, point -> point.add(point).add(first))
                            .limit(POINTS)
                            .toList(),
                    Stream.generate(() -> scalar(curve, random))
                            .limit(Fixtures.SCALARS)
                            .toList());
        });
    }

    private static Scalar scalar(Curve curve, Random random) {
        return Scalar.ofVarTime(curve, new BigInteger(curve.order().bitLength() + Long.SIZE, random));
    }
}
