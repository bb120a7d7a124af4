package org.tercet.build;

import java.math.BigInteger;
import java.util.Arrays;
import org.tercet.build.Body.Word;
import org.tercet.build.Column.Halves;

/** Sums products of field elements, and reduces the sum to one word per limb, not yet carried. */
final class Products {
    private final Body body;
    private final Layout layout;
    private final int limbs;
    private final Column[] columns;

    Products(Body body, Layout layout) {
        this.body = body;
        this.layout = layout;
        this.limbs = layout.limbs();
        this.columns = new Column[2 * limbs - 1];
        Arrays.setAll(columns, k -> new Column(body, Fence.after(k, layout.reduction())));
    }

    /** Adds coefficient·left·right. A square needs each pair of limbs only once. */
    void add(BigInteger coefficient, Word[] left, Word[] right) {
        boolean square = Arrays.equals(left, right);
        for (int i = 0; i < limbs; i++) {
            for (int j = square ? i : 0; j < limbs; j++) {
                int k = i + j;
                int doublings = layout.offset(i) + layout.offset(j) - layout.offset(k) + (square && i != j ? 1 : 0);
                if (k >= limbs && layout.reduction() == Layout.Reduction.WRAP) {
                    columns[k - limbs].add(left[i], coefficient.shiftLeft(doublings), right[j], overflow());
                } else {
                    columns[k].add(left[i], coefficient.shiftLeft(doublings), right[j], BigInteger.ONE);
                }
            }
        }
    }

    Word[] reduce() {
        return switch (layout.reduction()) {
            case WRAP -> wrap();
            case FOLD -> fold();
            case MONTGOMERY -> montgomery();
        };
    }

    /** What a unit just above the top limb is worth, mod p. */
    private BigInteger overflow() {
        return Range.twoTo(layout.offset(limbs)).mod(layout.p());
    }

    private Word[] wrap() {
        BoundException.prove(overflow().bitLength() < Short.SIZE, "p is just below a power of two");
        Word[] words = join(0, limbs, Body.ZERO);
        words[0] = body.addMultiple(words[0], words[limbs], overflow());
        return Arrays.copyOf(words, limbs);
    }

    /** Works downwards, since folding a word changes only columns that lie further down. */
    private Word[] fold() {
        BigInteger[] worth = layout.signedLimbs(overflow());
        BoundException.prove(worth[layout.top()].signum() == 0, "a folded word lands below the columns it came from");
        Word low = Body.ZERO;
        for (int k = columns.length; k >= limbs; k--) {
            Halves below = columns[k - 1].split(layout.width(k - 1));
            Word word = body.add(low, below.high());
            for (int j = 0; j < limbs; j++) {
                columns[k - limbs + j].add(word, worth[j]);
            }
            low = below.low();
        }
        Word[] words = join(0, layout.top(), Body.ZERO);
        words[layout.top()] = body.add(words[layout.top()], low);
        return words;
    }

    private Word[] montgomery() {
        int width = layout.width(0);
        BigInteger[] p = layout.signedLimbs(layout.p());
        BigInteger negatedInverse = layout.p().negate().modInverse(Range.twoTo(width));
        // With p = −1 mod 2^width the quotient is the column's own low bits, which the carry drops anyway.
        boolean endsInOnes = negatedInverse.equals(BigInteger.ONE);
        // The next quotient waits for this one's share in its column, and shifts give that sooner than doubles.
        boolean shiftsSuffice = endsInOnes && p[1].signum() > 0 && p[1].bitCount() == 1;
        Word carry = Body.ZERO;
        Word secondCarry = Body.ZERO;
        for (int k = 0; k < limbs; k++) {
            Word quotient = body.lowBits(body.scale(body.add(columns[k].wrapped(), carry), negatedInverse), width);
            for (int j = shiftsSuffice ? 2 : endsInOnes ? 1 : 0; j < limbs; j++) {
                columns[k + j].add(quotient, p[j]);
            }
            Halves cleared = columns[k].split(width);
            carry = body.add(
                    body.add(cleared.high(), secondCarry), body.shiftRight(body.add(cleared.low(), carry), width));
            if (shiftsSuffice) {
                carry = body.add(carry, body.lowBits(body.scale(quotient, p[1]), width));
                secondCarry = body.shiftRight(quotient, width - p[1].getLowestSetBit());
            }
        }
        Word[] words = join(limbs, columns.length, carry);
        words[1] = body.add(words[1], secondCarry);
        return words;
    }

    /** Splits columns and adds each high half to the next low half. The result has one more word than columns. */
    private Word[] join(int from, int to, Word carryIn) {
        Word[] words = new Word[to - from + 1];
        Word carry = carryIn;
        for (int k = from; k < to; k++) {
            Halves halves = columns[k].split(layout.width(k));
            words[k - from] = body.add(halves.low(), carry);
            carry = halves.high();
        }
        words[to - from] = carry;
        return words;
    }
}
