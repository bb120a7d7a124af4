package org.tercet.scheme;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * Schnorr signatures on secp256k1 (BIP-340), as Taproot and Nostr use them. A signature has 64 bytes. Only the x of a
 * public key counts, so a key and its negative verify alike. A key on another curve throws
 * {@link InvalidInputException}.
 */
public final class Bip340 {
    private static final int BYTES = 32;

    private static final Curve CURVE = Curve.named("secp256k1");
    private static final Setting SETTING = Setting.on(CURVE);
    private static final byte[] AUX = tag("BIP0340/aux");
    private static final byte[] NONCE = tag("BIP0340/nonce");
    private static final byte[] CHALLENGE = tag("BIP0340/challenge");

    private Bip340() {}

    /** Returns the 32 bytes of the key's x. */
    public static byte[] encodeKey(EcPublicKey key) {
        return SETTING.pointOf(key).encodeX();
    }

    /**
     * Returns the key with this x and an even y.
     *
     * @throws InvalidInputException if the bytes are not 32, or are the x of no point
     */
    public static EcPublicKey decodeKey(byte[] x) {
        requireLength(x, "A BIP-340 public key");
        try {
            return EcPublicKey.decode(CURVE, Bytes.compressedPoint(x, 0));
        } catch (InvalidInputException e) {
            throw new InvalidInputException("The BIP-340 public key is not the x of a point.");
        }
    }

    /** Decodes keys as {@link #decodeKey} does, with their square roots in the lanes. A bad one gives nothing. */
    public static List<Optional<EcPublicKey>> decodeAllKeys(List<byte[]> xs) {
        Bulk<Optional<byte[]>> compressed = Bulk.of(xs, x -> Optional.of(Bytes.compressedPoint(x, 0)));
        return Bulk.answers(
                compressed,
                Optional.empty(),
                block -> CURVE.decodeAllPoints(block).stream()
                        .map(point -> point.map(EcPublicKey::of))
                        .toList());
    }

    /** Signs a message of any length, with a nonce that depends on the key, the message and fresh randomness. */
    public static byte[] sign(EcPrivateKey key, byte[] message) {
        byte[] auxiliary = new byte[BYTES];
        SETTING.random().nextBytes(auxiliary);
        return sign(key, message, auxiliary);
    }

    /**
     * Signs with 32 auxiliary bytes in place of the fresh randomness. They need be neither secret nor new.
     *
     * @throws InvalidInputException if there are more or fewer
     */
    public static byte[] sign(EcPrivateKey key, byte[] message, byte[] auxiliary) {
        requireLength(auxiliary, "The auxiliary randomness");
        // The nonce and the challenge must come from the same bytes: one nonce with two challenges gives the key away.
        byte[] copy = message.clone();
        Point p = key.publicKey().point();
        Scalar d = Signs.negatedIf(SETTING.scalarOf(key), Signs.oddBit(p));
        byte[] masked = d.toBytes();
        byte[] mask = hash(AUX, auxiliary);
        for (int i = 0; i < BYTES; i++) {
            masked[i] ^= mask[i];
        }
        Scalar k = Scalar.reduce(CURVE, hash(NONCE, masked, p.encodeX(), copy));
        Arrays.fill(masked, (byte) 0);
        // A k of zero, which nobody can find, gives the identity, and that throws when asked for its x.
        Point noncePoint = SETTING.timesGenerator(k);
        byte[] r = noncePoint.encodeX();
        Scalar s = Signs.negatedIf(k, Signs.oddBit(noncePoint))
                .add(challenge(r, p, copy).multiply(d));
        return Bytes.concat(r, s.toBytes());
    }

    /** Tells whether the key's owner signed the message. A malformed signature does not verify, and throws nothing. */
    public static boolean verify(EcPublicKey key, byte[] message, byte[] signature) {
        Claim claim = claim(key, message, signature).orElse(null);
        return claim != null && claim.isMetBy(Multiplier.tuned().sumVarTime(claim.s(), claim.v(), claim.p()));
    }

    /**
     * Verifies each message against the key and the signature at its index. They share an inversion and the {@link
     * org.tercet.curve.Lanes}, and still each gets its own verdict.
     *
     * @return what {@link #verify} would answer, for each index, and false for a key on another curve
     * @throws IllegalArgumentException if the lists differ in length
     */
    public static List<Boolean> verifyAll(List<EcPublicKey> keys, List<byte[]> messages, List<byte[]> signatures) {
        return Bulk.answers(Bulk.of(keys, messages, signatures, Bip340::claim), false, Bip340::allHold);
    }

    private static List<Boolean> allHold(List<Claim> claims) {
        List<Point> sums = Multiplier.tuned()
                .sumAllVarTime(
                        claims.stream().map(Claim::s).toList(),
                        claims.stream().map(Claim::v).toList(),
                        claims.stream().map(Claim::p).toList());
        return IntStream.range(0, claims.size())
                .mapToObj(i -> claims.get(i).isMetBy(sums.get(i)))
                .toList();
    }

    /** That s·G + v·P has the x in r, and an even y. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Claim(byte[] r, Scalar s, Scalar v, Point p) {
        boolean isMetBy(Point sum) {
            return !sum.isInfinity() && Signs.oddBit(sum) == 0 && Arrays.equals(sum.encodeX(), r);
        }
    }

    private static Optional<Claim> claim(EcPublicKey key, byte[] message, byte[] signature) {
        Point p = SETTING.pointOf(key);
        if (signature.length != 2 * BYTES) {
            return Optional.empty();
        }
        byte[] r = Arrays.copyOf(signature, BYTES);
        byte[] encodedS = Arrays.copyOfRange(signature, BYTES, 2 * BYTES);
        Scalar s = Scalar.reduce(CURVE, encodedS);
        if (!Arrays.equals(s.toBytes(), encodedS)) {
            return Optional.empty();
        }
        // R = s·G − e·P for the P with an even y. Negating e rather than P keeps a prepared key's table.
        Scalar e = challenge(r, p, message);
        return Optional.of(new Claim(r, s, Signs.oddBit(p) == 0 ? e.negate() : e, SETTING.cached(p)));
    }

    private static Scalar challenge(byte[] r, Point p, byte[] message) {
        return Scalar.reduce(CURVE, hash(CHALLENGE, r, p.encodeX(), message));
    }

    private static byte[] tag(String name) {
        byte[] digest = Hash.SHA_256.digest(Bytes.ascii(name));
        return Bytes.concat(digest, digest);
    }

    private static byte[] hash(byte[]... parts) {
        MessageDigest digest = Hash.SHA_256.newDigest();
        for (byte[] part : parts) {
            digest.update(part);
        }
        return digest.digest();
    }

    private static void requireLength(byte[] bytes, String what) {
        if (bytes.length != BYTES) {
            throw new InvalidInputException(what + " has " + BYTES + " bytes, but this has " + bytes.length + ".");
        }
    }
}
