package org.tercet.tuned.edwards;

import org.tercet.tuned.field.LaneSupport;

/** Multiples of B, the base point of both Ed25519 and X25519. No branch or index depends on the scalar. */
public final class BasePoint {
    private BasePoint() {}

    /** Returns k·B as Ed25519 encodes it. */
    public static byte[] edwardsMultiple(long[] k) {
        return multiple(k).encode();
    }

    /** Returns k·B as X25519 encodes it. */
    public static byte[] montgomeryMultiple(long[] k) {
        return multiple(k).encodeMontgomery();
    }

    static EdwardsPoint multiple(long[] k) {
        return LaneSupport.isAllowed() ? SingleCalls.BASE.run(k) : table().multiply(k);
    }

    private static EdwardsPoint point() {
        return new EdwardsPoint(
                Field25519.constant("216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a"),
                Field25519.constant("6666666666666666666666666666666666666666666666666666666666666658"));
    }

    static EdwardsPoint afterDoublings(int count) {
        EdwardsPoint base = point();
        for (int i = 0; i < count; i++) {
            base.twice();
        }
        return base;
    }

    static WindowTable table() {
        return Holder.TABLE;
    }

    /** A holder, so that a program which only verifies or agrees never builds the table. */
    private static final class Holder {
        static final WindowTable TABLE = new WindowTable(point());
    }
}
