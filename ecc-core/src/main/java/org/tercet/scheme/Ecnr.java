package org.tercet.scheme;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.serial.SerialForm;

/**
 * Nyberg-Rueppel signatures with appendix (IEEE 1363), compatible with BouncyCastle's {@code SHA224withECNR} and its
 * siblings. Nonces are hedged as in {@link Ecdsa}, which is the better choice unless a peer requires ECNR.
 *
 * <p>ECNR does not shorten the digest, so the hash must be shorter than the curve's order n. The one exception is
 * SHA-224 on P-224, where n is within 2<sup>113</sup> of 2<sup>224</sup>: finding a digest that does not fit is about
 * as hard as breaking the curve, and the only shorter hash is SHA-1.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Ecnr implements Serializable {
    private static final List<Hash> LONGEST_FIRST =
            List.of(Hash.SHA_512, Hash.SHA_384, Hash.SHA_256, Hash.SHA_224, Hash.SHA_1);
    private static final BigInteger LEAST_ORDER_FOR_SHA_224 =
            BigInteger.ONE.shiftLeft(224).subtract(BigInteger.ONE.shiftLeft(113));

    private final Setting setting;
    private final Hash hash;
    private final SignatureFormat format;

    private Ecnr(Setting setting, Hash hash, SignatureFormat format) {
        this.setting = setting;
        this.hash = hash;
        this.format = Objects.requireNonNull(format, "format");
    }

    /**
     * Returns ECNR with DER signatures and the longest hash that fits: SHA-224 on 3dik-255 and P-256, and SHA-1 on the
     * weak curves.
     *
     * @throws InvalidInputException if the curve is too small for any hash
     */
    public static Ecnr on(Curve curve) {
        return new Ecnr(Setting.on(curve), longestHashFor(curve), SignatureFormat.DER);
    }

    /**
     * Returns a copy that hashes messages with {@code other}.
     *
     * @throws InvalidInputException if its digests do not fit below the curve's order
     */
    public Ecnr withHash(Hash other) {
        Curve curve = setting.curve();
        if (!fits(other, curve)) {
            throw new InvalidInputException("ECNR needs a digest shorter than the order of " + curve.name() + " ("
                    + curve.order().bitLength() + " bits), and " + other + " is not: use " + longestHashFor(curve)
                    + ".");
        }
        return new Ecnr(setting, other, format);
    }

    /** Returns a copy that writes and reads signatures in the given format, and no other. */
    public Ecnr withFormat(SignatureFormat other) {
        return new Ecnr(setting, hash, other);
    }

    /** Returns a copy that runs on the given engine. */
    public Ecnr withMultiplier(Multiplier multiplier) {
        return new Ecnr(setting.with(multiplier), hash, format);
    }

    /** Returns a copy that hedges its nonces with {@code random}. */
    public Ecnr withRandom(SecureRandom random) {
        return new Ecnr(setting.with(random), hash, format);
    }

    /** Returns the hash that is applied to messages. */
    public Hash hash() {
        return hash;
    }

    /** Signs a message. */
    public byte[] sign(EcPrivateKey key, byte[] message) {
        return signDigest(setting.scalarOf(key), hash.digest(message));
    }

    /** Signs the rest of a stream, in constant memory, and leaves it open. */
    public byte[] sign(EcPrivateKey key, InputStream message) throws IOException {
        return signDigest(setting.scalarOf(key), hash.digest(message));
    }

    /** Tells whether the key's owner signed the message. A malformed signature does not verify. */
    public boolean verify(EcPublicKey key, byte[] message, byte[] signature) {
        return verifyDigest(setting.pointOf(key), hash.digest(message), signature);
    }

    /** Tells whether the key's owner signed the rest of a stream, which is read in constant memory and left open. */
    public boolean verify(EcPublicKey key, InputStream message, byte[] signature) throws IOException {
        return verifyDigest(setting.pointOf(key), hash.digest(message), signature);
    }

    private byte[] signDigest(Scalar d, byte[] digest) {
        Scalar e = Scalar.reduce(setting.curve(), digest);
        Nonces nonces = new HedgedNonces(HedgedNonces.Purpose.ECNR, d, e, setting.random());
        while (true) {
            Scalar k = nonces.next();
            Scalar r = Scalar.reduce(setting.curve(), setting.timesGenerator(k).encodeX())
                    .add(e);
            if (!r.isZero()) {
                return format.encode(r, k.subtract(r.multiply(d)));
            }
        }
    }

    private boolean verifyDigest(Point q, byte[] digest, byte[] signature) {
        Curve curve = setting.curve();
        SignatureFormat.Numbers numbers = format.decode(curve, signature);
        if (numbers == null) {
            return false;
        }
        Scalar r = Scalar.fromBytes(curve, numbers.r).orElse(null);
        // Unlike r, and unlike ECDSA's s, this s may be zero. It is below n if reducing leaves it as it was.
        Scalar s = Scalar.reduce(curve, numbers.s);
        return r != null
                && Arrays.equals(s.toBytes(), numbers.s)
                && setting.multiplier()
                        .sumHasXVarTime(s, r, setting.cached(q), r.subtract(Scalar.reduce(curve, digest)));
    }

    private static Hash longestHashFor(Curve curve) {
        for (Hash candidate : LONGEST_FIRST) {
            if (fits(candidate, curve)) {
                return candidate;
            }
        }
        throw new InvalidInputException("ECNR needs a curve whose order has more than 160 bits, and that of "
                + curve.name() + " has " + curve.order().bitLength() + ".");
    }

    private static boolean fits(Hash hash, Curve curve) {
        return hash == Hash.SHA_224
                ? curve.order().compareTo(LEAST_ORDER_FOR_SHA_224) >= 0
                : 8 * hash.length() < curve.order().bitLength();
    }

    private Object writeReplace() throws NotSerializableException {
        return new SchemeForm("Ecnr", SchemeForm.curveOf(setting), hash, format);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
