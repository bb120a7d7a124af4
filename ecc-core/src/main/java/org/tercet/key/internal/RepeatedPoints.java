package org.tercet.key.internal;

import java.math.BigInteger;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;

/** The points of public keys in the {@link KeyCache}, under their compressed encodings. Never pass a secret point. */
public final class RepeatedPoints {
    private RepeatedPoints() {}

    /** Counts one use of a key's point, and returns it with a table if it comes often. */
    @SuppressWarnings("ReferenceEquality") // A point that is prepared already returns itself.
    public static Point use(Point point) {
        Curve curve = point.curve();
        return !curve.isNamed() || point.prepare() == point
                ? point
                : KeyCache.SHARED.use(curve, point.encodeCompressed(), point, RepeatedPoints::withTable);
    }

    /** As {@link Curve#decodePoint}, but a compressed point that is in the cache needs no square root. */
    public static Point decode(Curve curve, byte[] encoded) {
        Point known =
                encoded.length == 1 + curve.fieldBytes() ? KeyCache.SHARED.find(curve, encoded, Point.class) : null;
        return known != null ? known : curve.decodePoint(encoded);
    }

    /** The first product builds the table. That must come before other threads see the point, or each would build it. */
    private static Point withTable(Point point) {
        Point prepared = point.prepare();
        prepared.multiply(Scalar.ofVarTime(point.curve(), BigInteger.ONE));
        return prepared;
    }
}
