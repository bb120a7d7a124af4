package org.tercet.scheme;

import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;

/** The hashing in DHKEM (RFC 9180, section 4.1), for any curve. {@link Hpke} does the multiplications. */
final class Dhkem {
    private static final int UNREGISTERED_ID = 0xff00;
    private static final int CANDIDATES = 256;

    private final Curve curve;
    private final int id;

    Dhkem(Curve curve) {
        this.curve = curve;
        this.id = curve.isNamed() ? registeredId(curve.name()) : UNREGISTERED_ID;
    }

    private static int registeredId(String curveName) {
        return switch (curveName) {
            case "P-256" -> 0x0010;
            case "P-384" -> 0x0011;
            case "P-521" -> 0x0012;
            case "secp256k1" -> 0x0016;
            default -> UNREGISTERED_ID;
        };
    }

    int id() {
        return id;
    }

    /** ExtractAndExpand: turns the Diffie-Hellman results and the public keys into the shared secret. */
    byte[] sharedSecret(byte[] agreed, byte[] publicKeys) {
        LabeledKdf kdf = kdf();
        byte[] key = kdf.extract(Bytes.EMPTY, "eae_prk", agreed);
        return kdf.expand(key, "shared_secret", publicKeys, Hash.forCurve(curve).length());
    }

    /** DeriveKeyPair, section 7.1.3. */
    Scalar deriveKey(byte[] seed) {
        int length = curve.scalarBytes();
        if (seed.length < length) {
            throw new InvalidInputException("A seed for a key on " + curve.name() + " needs at least " + length
                    + " bytes, but this has " + seed.length + ".");
        }
        LabeledKdf kdf = kdf();
        byte[] key = kdf.extract(Bytes.EMPTY, "dkp_prk", seed);
        byte bitmask = (byte) (0xff >>> (8 * length - curve.order().bitLength()));
        for (int counter = 0; counter < CANDIDATES; counter++) {
            byte[] candidate = kdf.expand(key, "candidate", new byte[] {(byte) counter}, length);
            candidate[0] &= bitmask;
            Optional<Scalar> scalar = Scalar.fromBytes(curve, candidate);
            if (scalar.isPresent()) {
                return scalar.get();
            }
        }
        throw new InvalidInputException("This seed gives no key on " + curve.name() + ".");
    }

    private LabeledKdf kdf() {
        return new LabeledKdf(Hash.forCurve(curve), Bytes.concat(Bytes.ascii("KEM"), Bytes.uint16(id)));
    }
}
