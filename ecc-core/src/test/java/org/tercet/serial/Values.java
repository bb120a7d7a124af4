package org.tercet.serial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.tercet.Form;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Ecies;
import org.tercet.scheme.Ecnr;
import org.tercet.scheme.ElGamal;
import org.tercet.scheme.Hash;
import org.tercet.scheme.HashToCurve;
import org.tercet.scheme.Hpke;
import org.tercet.scheme.RecoverableEcdsa;
import org.tercet.scheme.SignatureFormat;

/** One fixed value of every kind, with every option away from its default. The stored sample holds the same. */
final class Values {
    static final Curve P256 = Curve.named("P-256");
    static final byte[] SECRET = "thirty-two bytes that are public".getBytes(UTF_8);
    static final EcPrivateKey KEY = EcPrivateKey.fromBytes(P256, SECRET);

    /** y² = x³ + x + 1 mod 23 has 28 points, so most of them are outside this subgroup of 7. */
    static final Curve OWN = Curve.of(new CurveParameters(
            "textbook", Form.WEIERSTRASS, big(23), big(1), big(1), big(17), big(3), big(7), big(4)));

    private Values() {}

    static Map<String, Object> all() {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("named curve", Curve.defaultCurve());
        all.put("own curve", OWN);
        all.put("parameters", OWN.parameters());
        all.put("point", KEY.publicKey().point());
        all.put("infinity", P256.infinity());
        all.put("scalar", KEY.scalar());
        all.put("EC private", KEY);
        all.put("EC public", KEY.publicKey());
        all.put("own private", EcPrivateKey.fromBytes(OWN, new byte[] {3}));
        all.put("own public", EcPrivateKey.fromBytes(OWN, new byte[] {3}).publicKey());
        all.put("Ed25519 private", Ed25519PrivateKey.fromBytes(SECRET));
        all.put("Ed25519 public", Ed25519PrivateKey.fromBytes(SECRET).publicKey());
        all.put("X25519 private", X25519PrivateKey.fromBytes(SECRET));
        all.put("X25519 public", X25519PrivateKey.fromBytes(SECRET).publicKey());
        all.put(
                "Ecdsa",
                Ecdsa.on(P256)
                        .withHash(Hash.SHA_384)
                        .withFormat(SignatureFormat.FIXED_WIDTH)
                        .deterministic()
                        .lowS());
        all.put("plain Ecdsa", Ecdsa.on(P256));
        all.put(
                "RecoverableEcdsa",
                RecoverableEcdsa.on(P256).withHash(Hash.SHA_512).deterministic());
        all.put("Ecnr", Ecnr.on(P256).withHash(Hash.SHA_1).withFormat(SignatureFormat.FIXED_WIDTH));
        all.put(
                "Ecies",
                Ecies.on(P256)
                        .withHash(Hash.SHA_384)
                        .withParameters(new byte[] {1}, new byte[] {2}, 256)
                        .withCompressedPoint()
                        .withAesCbc(192, Arrays.copyOf(SECRET, 16)));
        all.put("plain Ecies", Ecies.on(P256));
        all.put("ElGamal", ElGamal.on(P256));
        all.put("Hpke", Hpke.on(P256).withHash(Hash.SHA_512).withAead(Hpke.Aead.AES_128_GCM));
        all.put("X25519 Hpke", Hpke.onX25519().withHash(Hash.SHA_384).withAead(Hpke.Aead.AES_256_GCM));
        all.put("HashToCurve", HashToCurve.on(P256, SECRET));
        all.put("oversize HashToCurve", HashToCurve.on(P256, new byte[300]));
        identity(all, "EC", Identity.of(KEY));
        identity(all, "X25519", Identity.of(X25519PrivateKey.fromBytes(SECRET)));
        identity(
                all,
                "post-quantum",
                Identity.parse("AGE-SECRET-KEY-PQ-10UA4WPUQZUR7PJTFNMMRG7927UPWG648P0ZTMC7553ET852DH5NS0JLQDL"));
        all.put("passphrase identity", Identity.ofPassphrase("pässwörd".toCharArray()));
        all.put("passphrase recipient", Recipient.ofPassphrase("pässwörd".toCharArray(), 3));
        return all;
    }

    private static void identity(Map<String, Object> all, String name, Identity identity) {
        all.put(name + " identity", identity);
        all.put(name + " recipient", identity.recipient());
    }

    static BigInteger big(long value) {
        return BigInteger.valueOf(value);
    }

    static byte[] write(Object value) throws IOException {
        return write(value, UnaryOperator.identity());
    }

    /** Passes each object of the stream through the forger. */
    static byte[] write(Object value, UnaryOperator<Object> forger) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object object) {
                return forger.apply(object);
            }
        }) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    static Object read(byte[] stream) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(stream))) {
            return in.readObject();
        }
    }
}
