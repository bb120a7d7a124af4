package org.tercet.format.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;

/** Reads ECParameters of SEC 1, appendix C.2: an OID if the curve has one, else its short Weierstrass form in full. */
final class CurveEncoding {
    private CurveEncoding() {}

    /**
     * Reads the parameters in a field of {@code parent}. Explicit ones never make a new curve: whoever writes the file
     * could choose a generator for which he knows the private key of any point.
     */
    static Curve decode(Der parent, int index, @Nullable Curve supplied) {
        if (parent.has(index, Der.OID)) {
            String oid = parent.oid(index);
            return Curve.find(oid)
                    .orElseThrow(() -> new InvalidInputException("The key is on a curve that is not supported (OID "
                            + oid + "). The named curves are " + Curve.all() + "."));
        }
        if (index == parent.size() || parent.has(index, Der.NULL)) {
            return unstated(supplied);
        }
        Der explicit = parent.sequence(index);
        if (!explicit.sequence(1).oid(0).equals(KeyEncodings.PRIME_FIELD)) {
            throw new InvalidInputException("The key is on a curve over a binary field, which is not supported.");
        }
        List<Curve> candidates = new ArrayList<>(Curve.all());
        if (supplied != null) {
            candidates.add(0, supplied);
        }
        for (Curve candidate : candidates) {
            if (describes(explicit, candidate)) {
                return candidate;
            }
        }
        throw new InvalidInputException(
                supplied == null || supplied.isNamed()
                        ? "The key's explicit parameters match no named curve. If you trust that curve, give its"
                                + " curve file too."
                        : "The key's explicit parameters match neither " + supplied + " nor a named curve.");
    }

    /** The curve of a key that does not say. */
    static Curve unstated(@Nullable Curve supplied) {
        if (supplied == null) {
            throw new InvalidInputException("The key does not say which curve it is on. Give the curve too.");
        }
        return supplied;
    }

    private static boolean describes(Der explicit, Curve curve) {
        Der coefficients = explicit.sequence(2);
        byte[] generator = Points.withoutHybridForm(explicit.octets(3));
        return explicit.sequence(1).integer(1).equals(curve.p())
                && new BigInteger(1, coefficients.octets(0)).equals(curve.weierstrassA())
                && new BigInteger(1, coefficients.octets(1)).equals(curve.weierstrassB())
                && (Arrays.equals(generator, curve.generator().encode())
                        || Arrays.equals(generator, curve.generator().encodeCompressed()))
                && explicit.integer(4).equals(curve.order())
                && (!explicit.has(5, Der.INTEGER) || explicit.integer(5).equals(curve.cofactor()));
    }
}
