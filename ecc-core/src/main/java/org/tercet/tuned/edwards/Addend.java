package org.tercet.tuned.edwards;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The point (X : Y : Z : T), kept as the four factors that {@link EdwardsPoint#add} needs of it. Any multiple of all
 * four serves as well. Tables scale them so that the last is one, which saves a product.
 */
final class Addend {
    final long[] yPlusX;
    final long[] yMinusX;
    final long[] twoDT;

    /** Null stands for one. */
    final long @Nullable [] twoZ;

    Addend(long[] yPlusX, long[] yMinusX, long[] twoDT, long @Nullable [] twoZ) {
        this.yPlusX = yPlusX;
        this.yMinusX = yMinusX;
        this.twoDT = twoDT;
        this.twoZ = twoZ;
    }

    /** Writes the three factors of a scaled addend in a row, with no negative limb. */
    void packVarTime(long[] words, int at) {
        int next = at;
        for (long[] element : List.of(yPlusX, yMinusX, twoDT)) {
            long signs = 0;
            for (long limb : element) {
                signs |= limb;
            }
            long[] limbs = signs < 0 ? Field25519.decode(Field25519.encode(element)) : element;
            System.arraycopy(limbs, 0, words, next, limbs.length);
            next += limbs.length;
        }
    }
}
