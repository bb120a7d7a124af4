package org.tercet.bench.timing;

import java.math.BigInteger;
import java.util.Optional;
import java.util.Random;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;

/** The classes of input. Each fixed one is compared with the random one. */
enum Input {
    RANDOM("random"),
    TYPICAL("one ordinary key and point"),
    /** Nearly every limb and digit is zero, which also tries the floating-point unit on zeros and small numbers. */
    TINY("key 1, point with a tiny x"),
    DENSE("key of all one bits, point with x just below p");

    final String title;

    Input(String title) {
        this.title = title;
    }

    BigInteger key(Curve curve, Random random) {
        BigInteger n = curve.order();
        return switch (this) {
            case RANDOM, TYPICAL ->
                new BigInteger(2 * n.bitLength(), random)
                        .mod(n.subtract(BigInteger.ONE))
                        .add(BigInteger.ONE);
            case TINY -> BigInteger.ONE;
            case DENSE -> BigInteger.ONE.shiftLeft(n.bitLength() - 1).subtract(BigInteger.ONE);
        };
    }

    Point point(Curve curve, Random random) {
        BigInteger x = switch (this) {
            case RANDOM, TYPICAL -> key(curve, random);
            case TINY -> BigInteger.ZERO;
            case DENSE -> BigInteger.ONE.negate();
        };
        BigInteger step = BigInteger.valueOf(this == DENSE ? -1 : 1);
        for (; ; x = x.add(step)) {
            Optional<Point> point = curve.liftXVarTime(x.mod(curve.p()), false);
            if (point.isPresent()) {
                return point.get();
            }
        }
    }
}
