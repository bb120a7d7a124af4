package org.tercet.format.internal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;
import org.tercet.number.Octets;

/** Writes ECParameters (SEC 1, appendix C.2), SubjectPublicKeyInfo (RFC 5480) and PrivateKeyInfo (RFC 5958). */
public final class KeyEncodings {
    static final String EC_PUBLIC_KEY = "1.2.840.10045.2.1";
    static final String PRIME_FIELD = "1.2.840.10045.1.1";
    static final int PARAMETERS_TAG = 0;
    static final int PUBLIC_KEY_TAG = 1;

    private static final byte[] NOTHING = {};

    private KeyEncodings() {}

    /** An OID if the curve has one, else its short Weierstrass form in full. */
    public static byte[] parameters(Curve curve) {
        Optional<String> oid = curve.oid();
        if (oid.isPresent()) {
            return DerWriter.oid(oid.get());
        }
        return DerWriter.sequence(
                DerWriter.integer(1),
                DerWriter.sequence(DerWriter.oid(PRIME_FIELD), DerWriter.integer(curve.p())),
                DerWriter.sequence(
                        DerWriter.octets(Octets.fromVarTime(curve.weierstrassA(), curve.fieldBytes())),
                        DerWriter.octets(Octets.fromVarTime(curve.weierstrassB(), curve.fieldBytes()))),
                DerWriter.octets(curve.generator().encode()),
                DerWriter.integer(curve.order()),
                DerWriter.integer(curve.cofactor()));
    }

    public static byte[] spki(Curve curve, byte[] point) {
        return DerWriter.sequence(algorithm(curve), DerWriter.bits(point));
    }

    /** With a point this is what OpenSSL writes, and without one what the JDK writes. */
    public static byte[] pkcs8(Curve curve, byte[] scalar, byte @Nullable [] point) {
        return pkcs8(curve, scalar, NOTHING, point);
    }

    /** With the curve repeated inside, so that the inner key can stand alone. This is what BouncyCastle writes. */
    public static byte[] pkcs8WithInnerCurve(Curve curve, byte[] scalar, byte[] point) {
        return pkcs8(curve, scalar, DerWriter.explicit(PARAMETERS_TAG, parameters(curve)), point);
    }

    private static byte[] pkcs8(Curve curve, byte[] scalar, byte[] innerCurve, byte @Nullable [] point) {
        byte[] sec1 = DerWriter.sequence(
                DerWriter.integer(1),
                DerWriter.octets(scalar),
                innerCurve,
                point == null ? NOTHING : DerWriter.explicit(PUBLIC_KEY_TAG, DerWriter.bits(point)));
        return DerWriter.sequence(DerWriter.integer(0), algorithm(curve), DerWriter.octets(sec1));
    }

    private static byte[] algorithm(Curve curve) {
        return DerWriter.sequence(DerWriter.oid(EC_PUBLIC_KEY), parameters(curve));
    }
}
