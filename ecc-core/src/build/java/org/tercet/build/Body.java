package org.tercet.build;

import java.math.BigInteger;

/**
 * The straight-line body of one generated method. Every step writes a line of Java and works out the range of its
 * result, so no code can be written without its proof.
 */
final class Body {
    private static final int DOUBLE_PRECISION = 53;

    /** An integer in {@code range}, of which the {@code long} called {@code name} holds the low 64 bits. */
    record Word(String name, Range range) {}

    /** An integer in {@code range}, from which the {@code double} called {@code name} differs by at most {@code error}. */
    record Estimate(String name, Range range, BigInteger error) {}

    static final Word ZERO = constant(BigInteger.ZERO);

    private final Listing listing = new Listing();

    static Word constant(BigInteger value) {
        return new Word("(" + value.longValueExact() + "L)", Range.of(value));
    }

    /** Sums, products and low bits survive wrapping. Everything else needs the whole value in its long. */
    static Word exact(Word word) {
        BoundException.prove(word.range().magnitude().bitLength() < Long.SIZE, "a value fits in a long");
        return word;
    }

    /** Names an expression whose range the caller has argued for. */
    Word word(String expression, Range range) {
        return new Word(listing.name("long", expression), range);
    }

    Word add(Word a, Word b) {
        if (a.equals(ZERO) || b.equals(ZERO)) {
            return a.equals(ZERO) ? b : a;
        }
        return word(a.name() + " + " + b.name(), a.range().plus(b.range()));
    }

    Word subtract(Word a, Word b) {
        return word(a.name() + " - " + b.name(), a.range().minus(b.range()));
    }

    Word multiply(Word a, Word b) {
        return word(a.name() + " * " + b.name(), a.range().times(b.range()));
    }

    Word scale(Word a, BigInteger factor) {
        return factor.equals(BigInteger.ONE) ? a : multiply(a, constant(factor));
    }

    /** sum + factor·a. */
    Word addMultiple(Word sum, Word a, BigInteger factor) {
        if (factor.signum() == 0) {
            return sum;
        }
        Word multiple = scale(a, factor.abs());
        return factor.signum() > 0 ? add(sum, multiple) : subtract(sum, multiple);
    }

    Word shiftRight(Word a, int bits) {
        return word(exact(a).name() + " >> " + bits, a.range().shiftRight(bits));
    }

    Word lowBits(Word a, int bits) {
        BigInteger mask = Range.twoTo(bits).subtract(BigInteger.ONE);
        return word(a.name() + " & 0x" + mask.toString(16) + "L", new Range(BigInteger.ZERO, mask));
    }

    Estimate estimate(Word a) {
        return rounded("(double) " + exact(a).name(), a.range(), BigInteger.ZERO);
    }

    Estimate add(Estimate a, Estimate b) {
        return rounded(
                a.name() + " + " + b.name(),
                a.range().plus(b.range()),
                a.error().add(b.error()));
    }

    Estimate subtract(Estimate a, Estimate b) {
        return rounded(
                a.name() + " - " + b.name(),
                a.range().minus(b.range()),
                a.error().add(b.error()));
    }

    Estimate multiply(Estimate a, Estimate b) {
        BigInteger inherited = a.error()
                .multiply(b.range().magnitude().add(b.error()))
                .add(b.error().multiply(a.range().magnitude()));
        return rounded(a.name() + " * " + b.name(), a.range().times(b.range()), inherited);
    }

    Estimate scale(Estimate a, BigInteger factor) {
        if (factor.equals(BigInteger.ONE)) {
            return a;
        }
        Estimate product = multiply(a, estimate(constant(factor)));
        // A power of two changes only the exponent, so nothing is rounded.
        return factor.bitCount() == 1
                ? new Estimate(product.name(), product.range(), a.error().multiply(factor))
                : product;
    }

    /** Has everything so far worked out before what follows. */
    void fence(Fence fence, Word word, Estimate estimate) {
        listing.fence(fence, word.name(), estimate.name());
    }

    void store(String target, Word word) {
        listing.store(target, exact(word).name());
    }

    @Override
    public String toString() {
        return listing.toString();
    }

    /** IEEE 754 rounds to nearest: an integer below 2^53 is kept, and a larger one moves by half a last place. */
    private Estimate rounded(String expression, Range range, BigInteger inherited) {
        int excessBits = range.magnitude().add(inherited).bitLength() - DOUBLE_PRECISION;
        BigInteger rounding = excessBits > 0 ? Range.twoTo(excessBits - 1) : BigInteger.ZERO;
        return new Estimate(listing.name("double", expression), range, inherited.add(rounding));
    }
}
