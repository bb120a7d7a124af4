package org.tercet.scheme;

import java.io.NotSerializableException;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** DHKEM on any {@link Curve}, whose encapsulation is an uncompressed point. */
final class CurveDhkem extends Dhkem {
    private static final int UNREGISTERED_ID = 0xff00;
    private static final int CANDIDATES = 256;

    private final Setting setting;

    CurveDhkem(Setting setting) {
        super(idOf(setting.curve()), Hash.forCurve(setting.curve()));
        this.setting = setting;
    }

    private static int idOf(Curve curve) {
        return switch (curve.isNamed() ? curve.name() : "") {
            case "P-256" -> 0x0010;
            case "P-384" -> 0x0011;
            case "P-521" -> 0x0012;
            case "secp256k1" -> 0x0016;
            default -> UNREGISTERED_ID;
        };
    }

    @Override
    Dhkem with(Multiplier multiplier) {
        return new CurveDhkem(setting.with(multiplier));
    }

    @Override
    Dhkem with(SecureRandom random) {
        return new CurveDhkem(setting.with(random));
    }

    @Override
    int encapsulationLength() {
        return 1 + 2 * setting.curve().fieldBytes();
    }

    @Override
    AnyPrivateKey generate() {
        return EcPrivateKey.of(setting.randomScalar());
    }

    @Override
    AnyPrivateKey deriveKey(byte[] seed) {
        Curve curve = setting.curve();
        int length = curve.scalarBytes();
        byte[] key = extractSeed(seed, length, curve.name());
        LabeledKdf kdf = kdf();
        byte bitmask = (byte) (0xff >>> (8 * length - curve.order().bitLength()));
        for (int counter = 0; counter < CANDIDATES; counter++) {
            byte[] candidate = kdf.expand(key, "candidate", new byte[] {(byte) counter}, length);
            candidate[0] &= bitmask;
            Optional<Scalar> scalar = Scalar.fromBytes(curve, candidate);
            if (scalar.isPresent()) {
                return EcPrivateKey.of(scalar.get());
            }
        }
        throw new InvalidInputException("This seed gives no key on " + curve.name() + ".");
    }

    @Override
    AnyPrivateKey checked(AnyPrivateKey key) {
        scalar(key);
        return key;
    }

    @Override
    AnyPublicKey checked(AnyPublicKey key) {
        return EcPublicKey.of(setting.cached(point(key)));
    }

    @Override
    AnyPublicKey decode(byte[] encapsulation) {
        if (encapsulation.length != encapsulationLength()) {
            throw new InvalidInputException(
                    "An encapsulation on " + setting.curve().name() + " must be an uncompressed point of "
                            + encapsulationLength() + " bytes.");
        }
        return EcPublicKey.decode(setting.curve(), encapsulation);
    }

    @Override
    AnyPublicKey ephemeralKey(byte[] sealed) {
        return EcPublicKey.of(setting.ephemeralPoint(sealed, encapsulationLength()));
    }

    @Override
    byte[] encapsulation(AnyPrivateKey ephemeral) {
        return setting.timesGenerator(scalar(ephemeral)).encode();
    }

    @Override
    List<byte[]> encapsulations(List<AnyPrivateKey> ephemerals) {
        List<Point> generators =
                Collections.nCopies(ephemerals.size(), setting.curve().generator());
        return products(ephemerals, generators).stream().map(Point::encode).toList();
    }

    @Override
    byte[] agree(AnyPrivateKey own, AnyPublicKey peer) {
        return setting.agree(scalar(own), point(peer));
    }

    @Override
    List<Outcome<byte[]>> agreeAll(List<AnyPrivateKey> own, List<AnyPublicKey> peers) {
        return products(own, peers.stream().map(this::point).toList()).stream()
                .map(product -> Outcome.of(product::encodeX))
                .toList();
    }

    private List<Point> products(List<AnyPrivateKey> keys, List<Point> points) {
        return setting.multiplier()
                .multiplyAll(points, keys.stream().map(this::scalar).toList());
    }

    private Scalar scalar(AnyPrivateKey key) {
        if (key instanceof EcPrivateKey ec) {
            return setting.scalarOf(ec);
        }
        throw wrongType(key.algorithm(), setting.curve().name());
    }

    private Point point(AnyPublicKey key) {
        if (key instanceof EcPublicKey ec) {
            return setting.pointOf(ec);
        }
        throw wrongType(key.algorithm(), setting.curve().name());
    }

    @Override
    SchemeForm serialForm(Hash kdf, Hpke.Aead aead) throws NotSerializableException {
        return new SchemeForm("Hpke", SchemeForm.curveOf(setting), kdf, aead);
    }
}
