package org.tercet.tuned.field;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A prime field on signed limbs in {@code long[]}. No branch or index depends on a value.
 *
 * <p>Every operation takes elements whose limbs are within the field's bounds and returns such an element, so callers
 * track no magnitudes. A value has several representations: compare by {@link #zeroMask}. A destination may be an
 * operand. A field is immutable, and its four basic operations allocate nothing.
 */
public abstract class LimbField {
    private final Modulus modulus;
    private final int[] offsets;
    private final int elementLength;
    private final int subtractions;
    private final boolean montgomery;
    private final long[] radixSquaredWords;
    private final long[] radixSquared;
    private final long[] rawOne;
    private final long[] one;

    /**
     * @param offsets the weight of each limb as an exponent, and that of R last
     * @param largest a bound on the number that the limbs spell, which is never below −p
     */
    LimbField(Modulus modulus, int[] offsets, int elementLength, boolean montgomery, BigInteger largest) {
        this.modulus = modulus;
        this.offsets = offsets;
        this.elementLength = elementLength;
        this.subtractions = largest.divide(modulus.value()).intValueExact();
        this.montgomery = montgomery;
        this.radixSquaredWords = modulus.ofVarTime(BigInteger.ONE.shiftLeft(montgomery ? 2 * offsets[limbs()] : 0));
        this.radixSquared = new long[elementLength];
        this.rawOne = new long[elementLength];
        unpack(radixSquared, radixSquaredWords);
        rawOne[0] = 1;
        this.one = new long[elementLength];
        unpack(one, modulus.ofVarTime(BigInteger.ONE.shiftLeft(montgomery ? offsets[limbs()] : 0)));
    }

    /** For a field that holds the same limbs, several elements side by side. */
    LimbField(LimbField narrow, int lanes) {
        this.modulus = narrow.modulus;
        this.offsets = narrow.offsets;
        this.elementLength = narrow.elementLength * lanes;
        this.subtractions = narrow.subtractions;
        this.montgomery = narrow.montgomery;
        this.radixSquaredWords = narrow.radixSquaredWords;
        this.radixSquared = narrow.radixSquared;
        this.rawOne = narrow.rawOne;
        this.one = narrow.one;
    }

    /** Returns the generated field for the prime of a named curve. */
    public static Optional<FusedField> generated(BigInteger p) {
        return GeneratedFields.find(p.toString(16));
    }

    /** Returns a slower field that works for any odd prime. */
    public static LimbField generic(BigInteger p) {
        return new MontgomeryField(new Modulus(p));
    }

    public abstract void add(long[] out, long[] a, long[] b);

    public abstract void subtract(long[] out, long[] a, long[] b);

    public abstract void multiply(long[] out, long[] a, long[] b);

    public abstract void square(long[] out, long[] a);

    /** Sets out to 1/a, or to zero for zero. */
    public void invert(long[] out, long[] a) {
        unpack(out, modulus.divide(radixSquaredWords, pack(a)));
    }

    /** Inverts non-zero elements for one inversion and three products each (Montgomery's trick). */
    public final List<long[]> invertAll(List<long[]> elements) {
        long[][] inverses = new long[elements.size()][];
        long[] product = one();
        for (int i = 0; i < inverses.length; i++) {
            inverses[i] = product.clone();
            multiply(product, product, elements.get(i));
        }
        invert(product, product);
        for (int i = inverses.length - 1; i >= 0; i--) {
            multiply(inverses[i], inverses[i], product);
            multiply(product, product, elements.get(i));
        }
        return Arrays.asList(inverses);
    }

    /** All ones if a is zero mod p. */
    public final long zeroMask(long[] a) {
        return Words.zeroMask(pack(a));
    }

    public final Modulus modulus() {
        return modulus;
    }

    public final int limbs() {
        return offsets.length - 1;
    }

    /** Returns a new element, equal to zero. */
    public final long[] element() {
        return new long[elementLength];
    }

    /** Returns a new element, equal to one. */
    public final long[] one() {
        return inEveryLane(one).clone();
    }

    /** Returns a constant of the scalar field as an operand of this one. The caller must not change it. */
    public long[] inEveryLane(long[] constant) {
        return constant;
    }

    public final long[] elementVarTime(BigInteger value) {
        return fromWords(modulus.ofVarTime(value));
    }

    /** Reads a big-endian number below p. */
    public final long[] decode(byte[] from, int offset) {
        return fromWords(modulus.read(from, offset));
    }

    /** Writes the one value from 0 to p − 1, big-endian at full width. */
    public final void encode(long[] a, byte[] to, int offset) {
        long[] plain = a;
        if (montgomery) {
            plain = element();
            multiply(plain, a, rawOne);
        }
        Words.write(pack(plain), to, offset, offset + modulus.bytes());
    }

    final int offset(int limb) {
        return offsets[limb];
    }

    /** Converts reduced {@link Words}. */
    public final long[] fromWords(long[] words) {
        long[] element = element();
        unpack(element, words);
        if (montgomery) {
            multiply(element, element, radixSquared);
        }
        return element;
    }

    private void requireOneLane() {
        if (elementLength != rawOne.length) {
            throw new UnsupportedOperationException("Lanes are converted and compared by their scalar field.");
        }
    }

    private void unpack(long[] out, long[] words) {
        requireOneLane();
        for (int i = 0; i < limbs(); i++) {
            out[i] = Words.bits(words, offsets[i], offsets[i + 1] - offsets[i]);
        }
    }

    /** Returns the number that the limbs spell, fully reduced. */
    private long[] pack(long[] a) {
        requireOneLane();
        long[] words = new long[modulus.length()];
        for (int i = 0; i < limbs(); i++) {
            int word = offsets[i] / Words.BITS;
            int shift = offsets[i] % Words.BITS;
            if (word == words.length - 1) {
                words[word] += a[i] << shift;
            } else {
                words[word] += (a[i] << shift) & Words.MASK;
                words[word + 1] += a[i] >> (Words.BITS - shift);
            }
        }
        modulus.addMultiple(words, 0);
        modulus.addMultiple(words, -Words.signMask(words));
        for (int i = 0; i < subtractions; i++) {
            modulus.subtractIfLarge(words);
        }
        return words;
    }
}
