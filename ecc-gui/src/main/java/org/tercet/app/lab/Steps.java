package org.tercet.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tercet.InvalidInputException;
import org.tercet.app.lab.Stage.Value;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecies;
import org.tercet.scheme.ElGamal;

/**
 * The schemes, cut into recorded stages. The sender's half gives the parts that are sent and the receiver's
 * half takes them, so an experiment on one machine and an exchange between two run the same code.
 */
public final class Steps {
    static final String KEYS_RULE = "A private key d for this run alone, and the public key Q = d·G";
    static final String ENCRYPTION_RULE = "C1 = k·G and C2 = M + k·Q";
    static final String DECRYPTION_RULE = "M = C2 − d·C1, since d·C1 = d·k·G = k·Q";

    private static final byte UNCOMPRESSED = 4;

    private final Curve curve;
    private final Recorder recorder;
    private final Secrets secrets;

    /** One point under ElGamal. */
    private record Masked(Scalar k, Point c1, Point mask, Point c2) {}

    private record Unmasked(ElGamal.Pair pair, Point mask, Point message) {}

    public Steps(Curve curve, Recorder recorder, Secrets secrets) {
        this.curve = curve;
        this.recorder = recorder;
        this.secrets = secrets;
    }

    /** The key is shown whole, so it must serve this one experiment only. */
    public EcPrivateKey generateKey() {
        Scalar d = Scalar.ofVarTime(curve, secrets.privateKey(curve.order()));
        recorder.stage(
                "Keys",
                KEYS_RULE,
                () -> recorder.multiply(curve.generator(), d),
                q -> List.of(Values.number("d", d), Values.point("Q", q)));
        return EcPrivateKey.of(d);
    }

    public EcPublicKey readPeerKey(byte[] encoded) {
        return recorder.stage(
                "The peer's key",
                "Made for this exchange alone, and checked to be on the curve",
                () -> EcPublicKey.decode(curve, encoded),
                key -> List.of(Values.point("Q", key.point())));
    }

    public List<byte[]> encrypt(Experiment experiment, EcPublicKey recipient) {
        return experiment.scheme() == LabScheme.ELGAMAL
                ? encryptPoints(recipient, experiment.text(), experiment.byCharacter())
                : encryptBytes(recipient, experiment.text());
    }

    public String decrypt(LabScheme scheme, EcPrivateKey key, List<byte[]> parts) {
        return scheme == LabScheme.ELGAMAL ? decryptPoints(key, parts) : decryptBytes(key, parts);
    }

    private List<byte[]> encryptPoints(EcPublicKey recipient, String text, boolean byCharacter) {
        ElGamal elGamal = ElGamal.on(curve);
        List<Point> points = recorder.stage(
                "Encoding",
                (byCharacter ? "Each character becomes" : "Each " + elGamal.blockBytes() + " bytes of text become")
                        + " a point M, by Koblitz's method: in base 256, x is 1, the bytes, and the first digit that"
                        + " puts it on the curve",
                () -> byCharacter ? elGamal.encodeCharactersVarTime(text) : elGamal.encodeVarTime(text),
                encoded -> Values.numbered(encoded, point -> List.of(Values.point("M", point))));
        List<Masked> pairs = recorder.expecting(2L * points.size())
                .stage(
                        "Encryption",
                        ENCRYPTION_RULE
                                + (secrets.k() == null
                                        ? ", with a fresh k for every point"
                                        : ", with one k for all points, as in the paper: equal points give equal C2"),
                        () -> points.stream()
                                .map(point -> mask(point, recipient.point()))
                                .toList(),
                        masked -> Values.numbered(
                                masked,
                                one -> List.of(
                                        Values.number("k", one.k()),
                                        Values.point("C1", one.c1()),
                                        Values.point("k·Q", one.mask()),
                                        Values.point("C2", one.c2()))));
        return pairs.stream()
                .flatMap(pair -> Stream.of(pair.c1().encode(), pair.c2().encode()))
                .toList();
    }

    private Masked mask(Point message, Point q) {
        Scalar k = nonce();
        Point mask = recorder.multiply(q, k);
        return new Masked(k, recorder.multiply(curve.generator(), k), mask, message.add(mask));
    }

    private Unmasked unmask(ElGamal.Pair pair, Scalar d) {
        Point mask = recorder.multiply(pair.c1(), d);
        return new Unmasked(pair, mask, pair.c2().subtract(mask));
    }

    private String decryptPoints(EcPrivateKey key, List<byte[]> parts) {
        ElGamal elGamal = ElGamal.on(curve);
        if (parts.size() % 2 != 0 || parts.size() / 2 > Experiment.maxPairs(elGamal)) {
            throw new InvalidInputException("The peer sent a wrong number of cipher points.");
        }
        List<ElGamal.Pair> pairs = new ArrayList<>();
        for (int i = 0; i < parts.size(); i += 2) {
            pairs.add(new ElGamal.Pair(cipherPoint(parts.get(i)), cipherPoint(parts.get(i + 1))));
        }
        List<Unmasked> points = recorder.expecting(pairs.size())
                .stage(
                        "Decryption",
                        DECRYPTION_RULE,
                        () -> pairs.stream()
                                .map(pair -> unmask(pair, key.scalar()))
                                .toList(),
                        unmasked -> Values.numbered(
                                unmasked,
                                one -> List.of(
                                        Values.point("C1", one.pair().c1()),
                                        Values.point("C2", one.pair().c2()),
                                        Values.point("d·C1", one.mask()),
                                        Values.point("M", one.message()))));
        return recorder.stage(
                "Decoding",
                "Each point gives its bytes back",
                () -> elGamal.decodeTextVarTime(
                        points.stream().map(Unmasked::message).toList()),
                Steps::text);
    }

    /** On a toy curve M + k·Q can well be the identity, which is no valid key and so is not decoded as one. */
    private Point cipherPoint(byte[] encoded) {
        return Arrays.equals(encoded, curve.infinity().encode()) ? curve.infinity() : curve.decodePoint(encoded);
    }

    private List<byte[]> encryptBytes(EcPublicKey recipient, String text) {
        byte[] message = encode(text);
        Scalar k = nonce();
        Map<Point, Point> products = new HashMap<>();
        Ecies ecies = eciesBy(k, products);
        return List.of(recorder.stage(
                "Encryption",
                "R = k·G; a key stream and a MAC key are derived from k·Q",
                () -> ecies.encrypt(recipient, message),
                ciphertext -> Values.concat(
                        List.of(
                                Values.number("k", k),
                                Values.point("k·Q", requireNonNull(products.get(recipient.point())))),
                        split(ciphertext, message.length))));
    }

    /** The three parts of an ECIES ciphertext. */
    private List<Value> split(byte[] ciphertext, int messageBytes) {
        int pointEnd = 1 + (ciphertext[0] == UNCOMPRESSED ? 2 : 1) * curve.fieldBytes();
        int tagStart = pointEnd + messageBytes;
        return List.of(
                Values.point("R", curve.decodePoint(Arrays.copyOf(ciphertext, pointEnd))),
                Values.bytes("Cipher", Arrays.copyOfRange(ciphertext, pointEnd, tagStart)),
                Values.bytes("Tag", Arrays.copyOfRange(ciphertext, tagStart, ciphertext.length)));
    }

    private String decryptBytes(EcPrivateKey key, List<byte[]> parts) {
        requireParts(parts, 1);
        Map<Point, Point> products = new HashMap<>();
        Ecies ecies = eciesBy(key.scalar(), products);
        byte[] message = recorder.stage(
                "Decryption",
                "The same keys come from d·R, and the tag is checked first",
                () -> ecies.decrypt(key, parts.get(0)),
                bytes -> Values.concat(
                        split(parts.get(0), bytes.length),
                        List.of(
                                Values.point("d·R", products.values().iterator().next()),
                                Values.bytes("Bytes", bytes))));
        return recorder.stage("Decoding", "The bytes, read as UTF-8", () -> decode(message), Steps::text);
    }

    /** ECIES that multiplies by this scalar in place of its own random one, and notes each product. */
    private Ecies eciesBy(Scalar scalar, Map<Point, Point> products) {
        return Ecies.on(curve).withMultiplier((point, drawn) -> {
            Point product = recorder.multiply(point, scalar);
            products.put(point, product);
            return product;
        });
    }

    public List<byte[]> sign(EcPrivateKey key, String text) {
        byte[] message = encode(text);
        return List.of(
                key.publicKey().encode(), message, new SignatureSteps(curve, recorder).sign(key, message, secrets));
    }

    public String verify(List<byte[]> parts) {
        requireParts(parts, 3);
        EcPublicKey signer = EcPublicKey.decode(curve, parts.get(0));
        String text = decode(parts.get(1));
        new SignatureSteps(curve, recorder).verify(signer, parts.get(1), parts.get(2));
        return text;
    }

    private Scalar nonce() {
        return Scalar.ofVarTime(curve, secrets.nonce(curve.order()));
    }

    private byte[] encode(String text) {
        return recorder.stage(
                "Encoding",
                "The text, as UTF-8",
                () -> text.getBytes(UTF_8),
                bytes -> List.of(Values.bytes("Bytes", bytes)));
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
}
