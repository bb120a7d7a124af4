package org.tercet.app.lab;

import java.math.BigInteger;
import java.util.List;

/** A point of a {@link SmallCurve}, in its native coordinates. */
public record SmallPoint(int x, int y) {
    public static final SmallPoint INFINITY = new SmallPoint(-1, -1);

    public boolean isInfinity() {
        return x < 0;
    }

    /** x and y, or nothing for infinity. */
    public List<BigInteger> coordinates() {
        return isInfinity() ? List.of() : List.of(BigInteger.valueOf(x), BigInteger.valueOf(y));
    }

    @Override
    public String toString() {
        return Notation.point(coordinates());
    }
}
