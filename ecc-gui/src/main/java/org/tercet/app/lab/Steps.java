package org.tercet.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.tercet.InvalidInputException;
import org.tercet.app.lab.Stage.Value;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Ecies;
import org.tercet.scheme.ElGamal;
import org.tercet.scheme.SignatureFormat;

/**
 * The library's schemes, cut into recorded stages. The sender's half gives the parts that travel and the receiver's
 * half takes them, so an experiment on one machine and an exchange between two run the same code.
 */
final class Steps {
    private final Curve curve;
    private final Recorder recorder;

    Steps(Curve curve, Recorder recorder) {
        this.curve = curve;
        this.recorder = recorder;
    }

    /** The key is shown whole, so it must serve this one experiment only. */
    EcPrivateKey generateKey() {
        return recorder.stage(
                "Keys",
                "A single-use private key d at random, and the public key Q = d·G",
                () -> EcPrivateKey.generate(curve, new SecureRandom(), recorder),
                key -> List.of(
                        Values.number("d", key.scalar().toBigIntegerVarTime()),
                        Values.point("Q", key.publicKey().point())));
    }

    EcPublicKey readPeerKey(byte[] encoded) {
        return recorder.stage(
                "The peer's key",
                "Made for this exchange alone, and checked to be on the curve",
                () -> EcPublicKey.decode(curve, encoded),
                key -> List.of(Values.point("Q", key.point())));
    }

    List<byte[]> encrypt(LabScheme scheme, EcPublicKey recipient, String text) {
        return scheme == LabScheme.ELGAMAL ? encryptPoints(recipient, text) : encryptBytes(recipient, text);
    }

    String decrypt(LabScheme scheme, EcPrivateKey key, List<byte[]> parts) {
        return scheme == LabScheme.ELGAMAL ? decryptPoints(key, parts) : decryptBytes(key, parts);
    }

    private List<byte[]> encryptPoints(EcPublicKey recipient, String text) {
        ElGamal elGamal = ElGamal.on(curve).withMultiplier(recorder);
        List<Point> points = recorder.stage(
                "Encoding",
                "Each " + elGamal.blockBytes() + " bytes of text become a point M, by Koblitz's method",
                () -> elGamal.encodeVarTime(text),
                Values::points);
        List<ElGamal.Pair> pairs = recorder.expecting(2L * points.size())
                .stage(
                        "Encryption",
                        "C1 = k·G and C2 = M + k·Q, with a fresh k for every point",
                        () -> elGamal.encrypt(recipient, points),
                        Values::pairs);
        return pairs.stream()
                .flatMap(pair -> Stream.of(pair.c1().encode(), pair.c2().encode()))
                .toList();
    }

    private String decryptPoints(EcPrivateKey key, List<byte[]> parts) {
        ElGamal elGamal = ElGamal.on(curve).withMultiplier(recorder);
        if (parts.size() % 2 != 0 || parts.size() / 2 > Experiment.maxPairs(elGamal)) {
            throw new InvalidInputException("The peer sent a wrong number of cipher points.");
        }
        List<ElGamal.Pair> pairs = new ArrayList<>();
        for (int i = 0; i < parts.size(); i += 2) {
            pairs.add(new ElGamal.Pair(cipherPoint(parts.get(i)), cipherPoint(parts.get(i + 1))));
        }
        List<Point> points = recorder.expecting(pairs.size())
                .stage("Decryption", "M = C2 − d·C1", () -> elGamal.decrypt(key, pairs), Values::points);
        return recorder.stage(
                "Decoding", "Each point gives its bytes back", () -> elGamal.decodeTextVarTime(points), Steps::text);
    }

    /** On a toy curve M + k·Q can well be the identity, which is no valid key and so is not decoded as one. */
    private Point cipherPoint(byte[] encoded) {
        return Arrays.equals(encoded, curve.infinity().encode()) ? curve.infinity() : curve.decodePoint(encoded);
    }

    private List<byte[]> encryptBytes(EcPublicKey recipient, String text) {
        byte[] message = encode(text);
        Ecies ecies = Ecies.on(curve).withMultiplier(recorder);
        return List.of(recorder.stage(
                "Encryption",
                "R = k·G; a key stream and a MAC key are derived from k·Q",
                () -> ecies.encrypt(recipient, message),
                ciphertext -> {
                    int pointEnd = recipient.encode().length;
                    int tagStart = pointEnd + message.length;
                    return List.of(
                            Values.point("R", curve.decodePoint(Arrays.copyOf(ciphertext, pointEnd))),
                            Values.bytes("Cipher", Arrays.copyOfRange(ciphertext, pointEnd, tagStart)),
                            Values.bytes("Tag", Arrays.copyOfRange(ciphertext, tagStart, ciphertext.length)));
                }));
    }

    private String decryptBytes(EcPrivateKey key, List<byte[]> parts) {
        requireParts(parts, 1);
        Ecies ecies = Ecies.on(curve).withMultiplier(recorder);
        byte[] message = recorder.stage(
                "Decryption",
                "The same keys come from d·R, and the tag is checked first",
                () -> ecies.decrypt(key, parts.get(0)),
                Steps::bytes);
        return recorder.stage("Decoding", "The bytes, read as UTF-8", () -> decode(message), Steps::text);
    }

    List<byte[]> sign(EcPrivateKey key, String text) {
        byte[] message = encode(text);
        Ecdsa ecdsa = ecdsa();
        byte[] digest = hash(ecdsa, message);
        byte[] signature = recorder.stage(
                "Signing",
                "r is the Weierstrass x of k·G, and s = (e + r·d) / k, both mod n",
                () -> ecdsa.signDigest(key, digest),
                Steps::signature);
        return List.of(key.publicKey().encode(), message, signature);
    }

    String verify(List<byte[]> parts) {
        requireParts(parts, 3);
        EcPublicKey signer = EcPublicKey.decode(curve, parts.get(0));
        String text = decode(parts.get(1));
        Ecdsa ecdsa = ecdsa();
        boolean valid = recorder.stage(
                "Verification",
                "The Weierstrass x of (e/s)·G + (r/s)·Q must be r mod n",
                () -> ecdsa.verify(signer, parts.get(1), parts.get(2)),
                verdict -> List.of(
                        new Value("Result", verdict ? "valid" : "not valid"),
                        new Value("Text", text),
                        Values.point("Q", signer.point()),
                        Values.bytes("r ‖ s", parts.get(2))));
        if (!valid) {
            throw new InvalidInputException("The signature is not valid.");
        }
        return text;
    }

    private Ecdsa ecdsa() {
        return Ecdsa.on(curve).withFormat(SignatureFormat.FIXED_WIDTH).withMultiplier(recorder);
    }

    private byte[] encode(String text) {
        return recorder.stage("Encoding", "The text, as UTF-8", () -> text.getBytes(UTF_8), Steps::bytes);
    }

    private byte[] hash(Ecdsa ecdsa, byte[] message) {
        return recorder.stage(
                "Hashing",
                "e is the " + ecdsa.hash().newDigest().getAlgorithm() + " of the bytes, cut to the length of n",
                () -> ecdsa.hash().newDigest().digest(message),
                digest -> List.of(Values.bytes("Hash", digest)));
    }

    private static String decode(byte[] message) {
        Experiment.requireShort(message.length);
        return new String(message, UTF_8);
    }

    private static void requireParts(List<byte[]> parts, int count) {
        if (parts.size() != count) {
            throw new InvalidInputException("What the peer sent does not fit the agreed scheme.");
        }
    }

    private static List<Value> text(String text) {
        return List.of(new Value("Text", text));
    }

    private static List<Value> bytes(byte[] bytes) {
        return List.of(Values.bytes("Bytes", bytes));
    }

    private static List<Value> signature(byte[] signature) {
        int half = signature.length / 2;
        return List.of(
                Values.number("r", new BigInteger(1, signature, 0, half)),
                Values.number("s", new BigInteger(1, signature, half, half)));
    }
}
