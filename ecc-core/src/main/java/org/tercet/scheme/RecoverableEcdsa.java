package org.tercet.scheme;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.number.Octets;
import org.tercet.serial.SerialForm;

/**
 * ECDSA signatures from which the signer's public key can be recovered (SEC 1, section 4.1.6), as Ethereum and
 * Bitcoin's signed messages use them. It takes digests, since those systems have hashes of their own.
 *
 * <p>A signature is r, a low s and one byte of recovery id: 65 bytes on secp256k1. Bit 0 of the id is the parity of
 * the y of the point that gave r, and bit 1 is set if its x is r + n. Without that byte it is a signature for
 * {@link Ecdsa} in {@link SignatureFormat#FIXED_WIDTH}.
 */
@DefaultSerializer(JavaSerializer.class)
public final class RecoverableEcdsa implements Serializable {
    private static final int ODD_Y = 1;
    private static final int X_ABOVE_ORDER = 2;

    private final Curve curve;
    private final Ecdsa ecdsa;

    private RecoverableEcdsa(Curve curve, Ecdsa ecdsa) {
        this.curve = curve;
        this.ecdsa = ecdsa;
    }

    /**
     * Returns the scheme with {@link Ecdsa#on hedged nonces}, for digests as long as {@link Hash#forCurve the curve's}.
     *
     * @throws InvalidInputException if p is above 2n, which only a user's own curve can have
     */
    public static RecoverableEcdsa on(Curve curve) {
        if (curve.p().compareTo(curve.order().shiftLeft(1)) > 0) {
            throw new InvalidInputException("The order of the curve " + curve
                    + " is under half its prime, so a recovery id cannot name a point.");
        }
        return new RecoverableEcdsa(curve, Ecdsa.on(curve).lowS());
    }

    /** Returns a copy that takes digests as long as those of {@code other}, and uses it for RFC 6979. */
    public RecoverableEcdsa withHash(Hash other) {
        return new RecoverableEcdsa(curve, ecdsa.withHash(other));
    }

    /** Returns a copy that hedges its nonces with {@code random}, unless it is deterministic. */
    public RecoverableEcdsa withRandom(SecureRandom random) {
        return new RecoverableEcdsa(curve, ecdsa.withRandom(random));
    }

    /** Returns a copy that follows RFC 6979, and so gives the same bytes as libsecp256k1. */
    public RecoverableEcdsa deterministic() {
        return new RecoverableEcdsa(curve, ecdsa.deterministic());
    }

    /** Signs a digest, as {@link Ecdsa#signDigest} does, and adds the recovery id. */
    public byte[] signDigest(EcPrivateKey key, byte[] digest) {
        Ecdsa.Signed signed = ecdsa.signed(key, digest);
        Point point = signed.noncePoint();
        // Negating s makes it the signature of the negated point.
        int id = (Signs.oddBit(point) ^ signed.negated())
                | (Scalar.fromBytes(curve, point.encodeX()).isEmpty() ? X_ABOVE_ORDER : 0);
        return Bytes.concat(signed.r().toBytes(), signed.s().toBytes(), new byte[] {(byte) id});
    }

    /**
     * Returns the key under which the signature holds for the digest, if there is one. Nearly any digest gives some
     * key, so compare the result with the one that you expect. A high s is accepted, as by libsecp256k1.
     *
     * @throws InvalidInputException if the digest or the signature has the wrong length, or the id is not from 0 to 3
     */
    public Optional<EcPublicKey> recoverDigest(byte[] digest, byte[] signature) {
        Claim claim = claim(digest, signature).orElse(null);
        return claim == null ? Optional.empty() : recoverEach(List.of(claim)).get(0);
    }

    /**
     * Recovers a key from each digest and the signature at its index. They share their inversions and the {@link
     * org.tercet.curve.Lanes}.
     *
     * @return what {@link #recoverDigest} would, for each index, and nothing where it would throw
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Optional<EcPublicKey>> recoverAllDigests(List<byte[]> digests, List<byte[]> signatures) {
        return Bulk.answers(Bulk.of(digests, signatures, this::claim), Optional.empty(), this::recoverEach);
    }

    /** That somebody signed e with (r, s), where r came from this compressed point R. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Claim(Scalar e, Scalar r, Scalar s, byte[] noncePoint) {}

    private Optional<Claim> claim(byte[] digest, byte[] signature) {
        int id = idOf(signature);
        Scalar e = ecdsa.toScalar(digest);
        SignatureFormat.Pair pair =
                SignatureFormat.FIXED_WIDTH.inRange(curve, Arrays.copyOf(signature, signature.length - 1));
        if (pair == null) {
            return Optional.empty();
        }
        BigInteger x = pair.r().toBigIntegerVarTime().add((id & X_ABOVE_ORDER) == 0 ? BigInteger.ZERO : curve.order());
        if (x.compareTo(curve.p()) >= 0) {
            return Optional.empty();
        }
        byte[] noncePoint = Bytes.compressedPoint(Octets.fromVarTime(x, curve.fieldBytes()), id & ODD_Y);
        return Optional.of(new Claim(e, pair.r(), pair.s(), noncePoint));
    }

    /** Q = (s·R − e·G)/r. */
    private List<Optional<EcPublicKey>> recoverEach(List<Claim> claims) {
        List<Optional<Point>> points =
                curve.decodeAllPoints(claims.stream().map(Claim::noncePoint).toList());
        List<Scalar> inverses = Scalar.invertAll(claims.stream().map(Claim::r).toList());
        List<Scalar> u = new ArrayList<>(claims.size());
        List<Scalar> v = new ArrayList<>(claims.size());
        for (int i = 0; i < claims.size(); i++) {
            if (points.get(i).isPresent()) {
                u.add(claims.get(i).e().negate().multiply(inverses.get(i)));
                v.add(claims.get(i).s().multiply(inverses.get(i)));
            }
        }
        Iterator<Point> sum = Multiplier.tuned()
                .sumAllVarTime(u, v, points.stream().flatMap(Optional::stream).toList())
                .iterator();
        List<Optional<EcPublicKey>> keys = new ArrayList<>(claims.size());
        for (Optional<Point> point : points) {
            Point q = point.isPresent() ? sum.next() : curve.infinity();
            keys.add(q.isInfinity() ? Optional.empty() : Optional.of(EcPublicKey.of(q)));
        }
        return keys;
    }

    private int idOf(byte[] signature) {
        int length = 2 * curve.scalarBytes() + 1;
        if (signature.length != length) {
            throw new InvalidInputException("A signature with a recovery id on " + curve + " has " + length
                    + " bytes, but this has " + signature.length + ".");
        }
        int id = signature[length - 1] & 0xff;
        if (id > (ODD_Y | X_ABOVE_ORDER)) {
            throw new InvalidInputException("The recovery id, the signature's last byte, must be from 0 to 3, but is "
                    + id + ". Ethereum's v is the id plus 27, or plus 35 and twice the chain's id.");
        }
        return id;
    }

    private Object writeReplace() throws NotSerializableException {
        return ecdsa.serialForm("RecoverableEcdsa");
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
