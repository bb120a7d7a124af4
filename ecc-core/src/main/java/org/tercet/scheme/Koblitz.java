package org.tercet.scheme;

import java.math.BigInteger;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;

/**
 * Koblitz's embedding of a number m in a curve: the first point whose native x is one of mK, mK + 1, ..., mK + K - 1.
 * Half of all x belong to a point, so it fails with chance 2^-K. The time taken depends on m.
 */
final class Koblitz {
    private Koblitz() {}

    /** Of the two points with that x, returns the one whose y is odd. */
    static Point encodeVarTime(Curve curve, BigInteger m, int tries) {
        BigInteger first = m.multiply(BigInteger.valueOf(tries));
        if (m.signum() < 0 || first.add(BigInteger.valueOf(tries)).compareTo(curve.p()) >= 0) {
            throw new InvalidInputException("The number does not fit in a point of " + curve.name() + ".");
        }
        for (int j = 0; j < tries; j++) {
            Optional<Point> point = curve.liftXVarTime(first.add(BigInteger.valueOf(j)), true);
            if (point.isPresent()) {
                return point.get();
            }
        }
        throw new InvalidInputException("No point of " + curve.name() + " encodes this block.");
    }

    static BigInteger decodeVarTime(Point point, int tries) {
        return point.x().divide(BigInteger.valueOf(tries));
    }
}
