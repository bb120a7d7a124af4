package org.tercet.scheme;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.internal.EcdsaEquations;
import org.tercet.scheme.internal.EcdsaEquations.Factors;
import org.tercet.serial.SerialForm;

/**
 * ECDSA signatures (FIPS 186-5; SEC 1, section 4.1).
 *
 * <pre>{@code
 * Ecdsa ecdsa = Ecdsa.on(key.curve());
 * byte[] signature = ecdsa.sign(key, message);
 * boolean genuine = ecdsa.verify(key.publicKey(), message, signature);
 * }</pre>
 *
 * <p>A malformed signature does not verify, and throws nothing. As in all of ECDSA, anyone can turn a valid (r, s) into
 * the valid (r, n - s), so a signature is no unique name for a message, unless you ask for {@link #lowS}. On
 * secp256k1, signing always gives the low s.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Ecdsa implements Serializable {
    /** On a toy curve every nonce may give r = 0 or s = 0. On a real one, the first never does. */
    private static final int MAX_NONCES = 1000;

    /** The chains that use this curve refuse a high s. */
    private static final Curve SECP256K1 = Curve.named("secp256k1");

    private final Setting setting;
    private final Hash hash;
    private final SignatureFormat format;
    private final boolean deterministic;
    private final boolean lowS;

    private Ecdsa(Setting setting, Hash hash, SignatureFormat format, boolean deterministic, boolean lowS) {
        this.setting = setting;
        this.hash = Objects.requireNonNull(hash, "hash");
        this.format = Objects.requireNonNull(format, "format");
        this.deterministic = deterministic;
        this.lowS = lowS;
    }

    /**
     * Returns ECDSA with {@link Hash#forCurve the curve's hash}, DER signatures and hedged nonces: each depends on the
     * key, the message and fresh randomness, so a failed random source does not give the key away.
     */
    public static Ecdsa on(Curve curve) {
        return new Ecdsa(Setting.on(curve), Hash.forCurve(curve), SignatureFormat.DER, false, false);
    }

    /** Returns a copy that hashes messages with {@code other}, and takes digests of its length. */
    public Ecdsa withHash(Hash other) {
        return new Ecdsa(setting, other, format, deterministic, lowS);
    }

    /** Returns a copy that writes and reads signatures in the given format, and no other. */
    public Ecdsa withFormat(SignatureFormat other) {
        return new Ecdsa(setting, hash, other, deterministic, lowS);
    }

    /** Returns a copy that runs on the given engine. */
    public Ecdsa withMultiplier(Multiplier multiplier) {
        return new Ecdsa(setting.with(multiplier), hash, format, deterministic, lowS);
    }

    /** Returns a copy that hedges its nonces with {@code random}, unless it is deterministic. */
    public Ecdsa withRandom(SecureRandom random) {
        return new Ecdsa(setting.with(random), hash, format, deterministic, lowS);
    }

    /** Returns a copy that follows RFC 6979: the same key and message always give the same signature. */
    public Ecdsa deterministic() {
        return new Ecdsa(setting, hash, format, true, lowS);
    }

    /**
     * Returns a copy that signs with the lower of s and n - s, and does not verify the higher, as Bitcoin and Ethereum
     * require. Only the key's owner can then make a second signature of a message.
     */
    public Ecdsa lowS() {
        return new Ecdsa(setting, hash, format, deterministic, true);
    }

    /**
     * Returns somebody else's signature with the lower of s and n - s, so that {@link #lowS} can accept it.
     *
     * @throws InvalidInputException if it is no signature on this curve in this format
     */
    public byte[] toLowS(byte[] signature) {
        SignatureFormat.Pair pair = format.require(setting.curve(), signature);
        return format.encode(pair.r(), Signs.negatedIf(pair.s(), Signs.highBit(pair.s())));
    }

    /** Returns the hash that is applied to messages. */
    public Hash hash() {
        return hash;
    }

    /** Signs a message. */
    public byte[] sign(EcPrivateKey key, byte[] message) {
        return signDigest(key, hash.digest(message));
    }

    /** Signs the rest of a stream, in constant memory, and leaves it open. */
    public byte[] sign(EcPrivateKey key, InputStream message) throws IOException {
        setting.requireCurve(key.curve(), "private key");
        return signDigest(key, hash.digest(message));
    }

    /**
     * Signs a digest that the caller has computed. Bits beyond the length of the curve's order are not signed.
     *
     * @throws InvalidInputException unless it has the length of {@link #hash the hash}
     */
    public byte[] signDigest(EcPrivateKey key, byte[] digest) {
        return encode(signed(key, digest));
    }

    /** A signature, the point k·G that gave its r, and 1 if s was negated to make it low. */
    record Signed(Scalar r, Scalar s, Point noncePoint, int negated) {}

    Signed signed(EcPrivateKey key, byte[] digest) {
        Signing signing = signing(key, digest);
        return signed(signing.d(), signing.e(), signing.nonces());
    }

    /**
     * Signs each message with the key at its index, as {@link #sign} would. They share their inversions and the {@link
     * org.tercet.curve.Lanes}. A key on another curve fails its own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> signAll(List<EcPrivateKey> keys, List<byte[]> messages) {
        MessageDigest hashing = hash.newDigest();
        return signEach(Bulk.of(keys, messages, (key, message) -> signing(key, hashing.digest(message))));
    }

    /**
     * As {@link #signAll}, for digests. One of the wrong length fails its own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> signAllDigests(List<EcPrivateKey> keys, List<byte[]> digests) {
        return signEach(Bulk.of(keys, digests, this::signing));
    }

    private List<Outcome<byte[]>> signEach(Bulk<Signing> signings) {
        return signings.outcomes(this::firstNonces, (signing, nonce) -> {
            Signed signed = withNonce(nonce.inverse(), nonce.point(), signing.d(), signing.e());
            return encode(signed != null ? signed : signed(signing.d(), signing.e(), signing.nonces()));
        });
    }

    private record Signing(Scalar d, Scalar e, Nonces nonces) {}

    /** 1/k and k·G. */
    private record Nonce(Scalar inverse, Point point) {}

    private Signing signing(EcPrivateKey key, byte[] digest) {
        Scalar d = setting.scalarOf(key);
        Scalar e = toScalar(digest);
        Nonces nonces = deterministic
                ? new DeterministicNonces(hash, d, e)
                : new HedgedNonces(HedgedNonces.Purpose.ECDSA, d, e, setting.random());
        return new Signing(d, e, nonces);
    }

    private List<Nonce> firstNonces(List<Signing> signings) {
        List<Scalar> k =
                signings.stream().map(signing -> signing.nonces().next()).toList();
        List<Scalar> inverses = Scalar.invertAll(k);
        List<Point> points = setting.multiplier()
                .multiplyAll(Collections.nCopies(k.size(), setting.curve().generator()), k);
        List<Nonce> nonces = new ArrayList<>(k.size());
        for (int i = 0; i < k.size(); i++) {
            nonces.add(new Nonce(inverses.get(i), points.get(i)));
        }
        return nonces;
    }

    byte[] sign(Scalar d, Scalar e, Nonces nonces) {
        return encode(signed(d, e, nonces));
    }

    private Signed signed(Scalar d, Scalar e, Nonces nonces) {
        for (int attempt = 0; attempt < MAX_NONCES; attempt++) {
            Scalar k = nonces.next();
            Signed signed = withNonce(k.invert(), setting.timesGenerator(k), d, e);
            if (signed != null) {
                return signed;
            }
        }
        throw new InvalidInputException("The curve " + setting.curve()
                + " is too small to sign this message: every nonce gives r = 0 or s = 0.");
    }

    /** Returns null if r or s is zero, and another nonce is needed. */
    private @Nullable Signed withNonce(Scalar inverseOfK, Point noncePoint, Scalar d, Scalar e) {
        Scalar r = EcdsaEquations.r(noncePoint);
        Scalar s = EcdsaEquations.s(inverseOfK, e, r, d);
        if (r.isZero() || s.isZero()) {
            return null;
        }
        if (!lowS && !setting.curve().equals(SECP256K1)) {
            return new Signed(r, s, noncePoint, 0);
        }
        int high = Signs.highBit(s);
        return new Signed(r, Signs.negatedIf(s, high), noncePoint, high);
    }

    private byte[] encode(Signed signed) {
        return format.encode(signed.r(), signed.s());
    }

    /** Tells whether the key's owner signed the message. */
    public boolean verify(EcPublicKey key, byte[] message, byte[] signature) {
        return verifyDigest(key, hash.digest(message), signature);
    }

    /** Tells whether the key's owner signed the rest of a stream, which is read in constant memory and left open. */
    public boolean verify(EcPublicKey key, InputStream message, byte[] signature) throws IOException {
        setting.requireCurve(key.curve(), "public key");
        return verifyDigest(key, hash.digest(message), signature);
    }

    /**
     * Tells whether the key's owner signed a digest. Compute the digest yourself: anyone can make up a digest together
     * with a signature for it.
     *
     * @throws InvalidInputException unless it has the length of {@link #hash the hash}
     */
    public boolean verifyDigest(EcPublicKey key, byte[] digest, byte[] signature) {
        Optional<Claim> claim = claim(key, digest, signature);
        return claim.isPresent() && holds(claim.get());
    }

    /**
     * Verifies each message against the key and the signature at its index. They share one inversion and
     * the {@link org.tercet.curve.Lanes}, and still each gets its own verdict.
     *
     * @return what {@link #verify} would answer, for each index, and false for a key on another curve
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Boolean> verifyAll(List<EcPublicKey> keys, List<byte[]> messages, List<byte[]> signatures) {
        MessageDigest hashing = hash.newDigest();
        Bulk<Optional<Claim>> claims = Bulk.of(
                keys,
                messages,
                signatures,
                (key, message, signature) -> claim(key, hashing.digest(message), signature));
        return Bulk.answers(claims, false, this::allHold);
    }

    /**
     * As {@link #verifyAll}, for digests that you have computed yourself. One of the wrong length does not verify.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Boolean> verifyAllDigests(List<EcPublicKey> keys, List<byte[]> digests, List<byte[]> signatures) {
        return Bulk.answers(Bulk.of(keys, digests, signatures, this::claim), false, this::allHold);
    }

    private List<Boolean> allHold(List<Claim> claims) {
        Iterator<Scalar> inverses =
                Scalar.invertAll(claims.stream().map(Claim::s).toList()).iterator();
        List<Scalar> u = new ArrayList<>(claims.size());
        List<Scalar> v = new ArrayList<>(claims.size());
        for (Claim claim : claims) {
            Factors factors = EcdsaEquations.factors(inverses.next(), claim.e(), claim.r());
            u.add(factors.u1());
            v.add(factors.u2());
        }
        return setting.multiplier()
                .sumsHaveXVarTime(
                        u,
                        v,
                        claims.stream().map(claim -> setting.cached(claim.q())).toList(),
                        claims.stream().map(Claim::r).toList());
    }

    /** That the owner of q signed e with (r, s), both of which are in [1, n - 1]. */
    private record Claim(Point q, Scalar e, Scalar r, Scalar s) {}

    private Optional<Claim> claim(EcPublicKey key, byte[] digest, byte[] signature) {
        Point q = setting.pointOf(key);
        Scalar e = toScalar(digest);
        SignatureFormat.Pair pair = format.inRange(setting.curve(), signature);
        return pair == null || (lowS && Signs.highBit(pair.s()) == 1)
                ? Optional.empty()
                : Optional.of(new Claim(q, e, pair.r(), pair.s()));
    }

    private boolean holds(Claim claim) {
        Factors factors = EcdsaEquations.factors(claim.s().invert(), claim.e(), claim.r());
        return setting.multiplier().sumHasXVarTime(factors.u1(), factors.u2(), setting.cached(claim.q()), claim.r());
    }

    Scalar toScalar(byte[] digest) {
        if (digest.length != hash.length()) {
            throw new InvalidInputException("A digest of " + hash + " has " + hash.length() + " bytes, but this has "
                    + digest.length + ": hash the message first, or choose its hash with withHash.");
        }
        return EcdsaEquations.e(setting.curve(), digest);
    }

    SchemeForm serialForm(String kind) throws NotSerializableException {
        return new SchemeForm(kind, SchemeForm.curveOf(setting), hash, format, deterministic, lowS);
    }

    private Object writeReplace() throws NotSerializableException {
        return serialForm("Ecdsa");
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
