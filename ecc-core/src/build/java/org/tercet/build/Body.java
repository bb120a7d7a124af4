package org.tercet.build;

import java.math.BigInteger;
import org.tercet.build.Step.Kind;

/**
 * The straight-line body of one generated method. Every step adds a line to the listing and works out the range of its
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
    private final boolean forLanes;

    Body(boolean forLanes) {
        this.forLanes = forLanes;
    }

    Listing listing() {
        return listing;
    }

    static Word constant(BigInteger value) {
        return new Word("(" + value.longValueExact() + "L)", Range.of(value));
    }

    /** Sums, products and low bits survive wrapping. Everything else needs the whole value in its long. */
    static Word exact(Word word) {
        BoundException.prove(word.range().magnitude().bitLength() < Long.SIZE, "a value fits in a long");
        return word;
    }

    /** Gives a word a narrower range, which the caller has argued for. */
    static Word argued(Word word, Range range) {
        return new Word(word.name(), range);
    }

    Word load(String array, int limb, Range range) {
        return word(Kind.LOAD, range, array, "" + limb);
    }

    /** Puts a parameter that is zero or all ones in every lane. */
    Word broadcastMask(String parameter) {
        return word(Kind.BROADCAST, new Range(BigInteger.ONE.negate(), BigInteger.ZERO), parameter);
    }

    /** A step that treats lanes differently. Its result is too wide to be {@link #exact} until a range is argued. */
    Word wrapping(Kind kind, Word a, String operand) {
        return word(kind, Range.within(Range.twoTo(Long.SIZE)), a.name(), operand);
    }

    /** Negates a if the mask is all ones. */
    Word negateIf(Word a, Word mask) {
        Range range = Range.within(a.range().magnitude());
        return argued(subtract(word(Kind.XOR, range, a.name(), mask.name()), mask), range);
    }

    /** The bits of estimate + addend, less those of the addend. The caller argues for their range. */
    Word bitsGained(Estimate estimate, double addend, Range range) {
        String sum = listing.name("double", Kind.ADD, estimate.name(), Double.toHexString(addend));
        String bits = listing.name("long", Kind.RAW_BITS, sum);
        return word(Kind.SUBTRACT, range, bits, "(" + Double.doubleToRawLongBits(addend) + "L)");
    }

    Word add(Word a, Word b) {
        if (a.equals(ZERO) || b.equals(ZERO)) {
            return a.equals(ZERO) ? b : a;
        }
        return word(Kind.ADD, a.range().plus(b.range()), a.name(), b.name());
    }

    Word subtract(Word a, Word b) {
        return word(Kind.SUBTRACT, a.range().minus(b.range()), a.name(), b.name());
    }

    Word multiply(Word a, Word b) {
        Range range = a.range().times(b.range());
        BigInteger factor = b.range().low();
        if (forLanes && factor.signum() > 0 && factor.equals(b.range().high())) {
            // A vector unit multiplies longs slowly, and the JIT does not turn such products into shifts.
            int bottom = factor.getLowestSetBit();
            if (factor.bitCount() <= 2) {
                Word top = shiftLeft(a, factor.bitLength() - 1);
                return argued(factor.bitCount() == 1 ? top : add(top, shiftLeft(a, bottom)), range);
            }
            if (factor.add(Range.twoTo(bottom)).bitCount() == 1) {
                return argued(subtract(shiftLeft(a, factor.bitLength()), shiftLeft(a, bottom)), range);
            }
            if (factor.bitCount() == 3 && factor.bitLength() < Byte.SIZE) {
                return add(shiftLeft(a, factor.bitLength() - 1), scale(a, factor.clearBit(factor.bitLength() - 1)));
            }
        }
        return word(Kind.MULTIPLY, range, a.name(), b.name());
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

    Word shiftLeft(Word a, int bits) {
        BoundException.prove(bits < Long.SIZE, "a shift stays within a long");
        return bits == 0 ? a : word(Kind.SHIFT_LEFT, a.range().times(Range.of(Range.twoTo(bits))), a.name(), "" + bits);
    }

    Word shiftRight(Word a, int bits) {
        return word(Kind.SHIFT_RIGHT, a.range().shiftRight(bits), exact(a).name(), "" + bits);
    }

    Word lowBits(Word a, int bits) {
        BigInteger mask = Range.twoTo(bits).subtract(BigInteger.ONE);
        return word(
                Kind.AND,
                new Range(BigInteger.ZERO, mask),
                a.name(),
                constant(mask).name());
    }

    Estimate estimate(Word a) {
        BigInteger error = rounding(exact(a).range().magnitude());
        if (!Step.isName(a.name())) {
            return new Estimate("((double) " + a.name() + ")", a.range(), error);
        }
        BiasedConversion biased = BiasedConversion.covering(a.range());
        String name = listing.name("double", Kind.TO_DOUBLE, a.name(), "" + biased.base(), "" + biased.dropped());
        // The lanes choose their conversion at run time, so their proof covers both.
        return new Estimate(name, a.range(), forLanes ? error.max(biased.error()) : error);
    }

    Estimate add(Estimate a, Estimate b) {
        return rounded(Kind.ADD, a, b, a.range().plus(b.range()), a.error().add(b.error()));
    }

    Estimate subtract(Estimate a, Estimate b) {
        return rounded(
                Kind.SUBTRACT, a, b, a.range().minus(b.range()), a.error().add(b.error()));
    }

    Estimate multiply(Estimate a, Estimate b) {
        BigInteger inherited = a.error()
                .multiply(b.range().magnitude().add(b.error()))
                .add(b.error().multiply(a.range().magnitude()));
        return rounded(Kind.MULTIPLY, a, b, a.range().times(b.range()), inherited);
    }

    /** sum + a·b. The lanes leave out the product's rounding, so the bound for two roundings holds for them too. */
    Estimate addProduct(Estimate sum, Estimate a, Estimate b) {
        Estimate twoSteps = add(sum, multiply(a, b));
        if (!forLanes) {
            return twoSteps;
        }
        String name = listing.name("double", Kind.MULTIPLY_ADD, a.name(), b.name(), sum.name());
        return new Estimate(name, twoSteps.range(), twoSteps.error());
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

    void store(String array, int limb, Word word) {
        listing.store(array, limb, exact(word).name());
    }

    private Word word(Kind kind, Range range, String... operands) {
        return new Word(listing.name("long", kind, operands), range);
    }

    private Estimate rounded(Kind kind, Estimate a, Estimate b, Range range, BigInteger inherited) {
        BigInteger error = inherited.add(rounding(range.magnitude().add(inherited)));
        return new Estimate(listing.name("double", kind, a.name(), b.name()), range, error);
    }

    /** IEEE 754 rounds to nearest: an integer below 2^53 is kept, and a larger one moves by half a last place. */
    private static BigInteger rounding(BigInteger magnitude) {
        int excessBits = magnitude.bitLength() - DOUBLE_PRECISION;
        return excessBits > 0 ? Range.twoTo(excessBits - 1) : BigInteger.ZERO;
    }
}
