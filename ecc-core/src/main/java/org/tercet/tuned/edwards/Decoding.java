package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;
import static org.tercet.tuned.edwards.Field25519.product;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.LaneField;

/** Follows RFC 8032, section 5.1.3: x is a root of u/v. Nearly all of the work is one power, which lanes can share. */
final class Decoding {
    private static final long[] ROOT_OF_MINUS_ONE =
            Field25519.constant("2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0");

    private final byte[] encoded;
    private final long[] y;
    private final long[] u;
    private final long[] v;

    private Decoding(byte[] encoded) {
        this.encoded = encoded;
        this.y = Field25519.decode(encoded);
        this.u = product(y, y);
        this.v = product(u, EdwardsPoint.D);
        FIELD.subtract(u, u, FIELD.one()); // u = y² − 1
        FIELD.add(v, v, FIELD.one()); // v = d·y² + 1
    }

    /** Returns null unless the 32 bytes are the one encoding of a point. */
    static @Nullable EdwardsPoint pointVarTime(byte[] encoded) {
        Decoding decoding = new Decoding(encoded);
        return decoding.finishVarTime(Field25519.rootPower(FIELD, product(decoding.u, decoding.v)));
    }

    /** The same for one encoding in each lane. */
    static @Nullable EdwardsPoint[] pointsVarTime(LaneField lanes, List<byte[]> encodings) {
        Decoding[] decodings = new Decoding[lanes.lanes()];
        long[] products = lanes.element();
        for (int lane = 0; lane < decodings.length; lane++) {
            decodings[lane] = new Decoding(encodings.get(lane));
            lanes.put(products, lane, product(decodings[lane].u, decodings[lane].v));
        }
        long[] powers = Field25519.rootPower(lanes, products);
        @Nullable EdwardsPoint[] points = new EdwardsPoint[decodings.length];
        for (int lane = 0; lane < decodings.length; lane++) {
            points[lane] = decodings[lane].finishVarTime(lanes.get(powers, lane));
        }
        return points;
    }

    private @Nullable EdwardsPoint finishVarTime(long[] power) {
        // If u/v has a root, it is this one, or this one times the root of −1.
        long[] root = product(u, power);
        if (!solvesVarTime(root)) {
            FIELD.multiply(root, root, ROOT_OF_MINUS_ONE);
            if (!solvesVarTime(root)) {
                return null;
            }
        }
        int sign = (encoded[Field25519.BYTES - 1] >> 7) & 1;
        FIELD.negateIf(root, -(Field25519.sign(root) ^ sign));
        // A y that is not below p, or an odd x that is zero, does not encode back.
        return Arrays.equals(EdwardsPoint.encode(root, y), encoded) ? new EdwardsPoint(root, y) : null;
    }

    /** Tells whether v·root² = u. */
    private boolean solvesVarTime(long[] root) {
        long[] difference = product(product(root, root), v);
        FIELD.subtract(difference, difference, u);
        return FIELD.zeroMask(difference) != 0;
    }
}
