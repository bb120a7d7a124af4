package org.tercet.format.internal;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PublicKey;

/** Turns WebAuthn's COSE keys (RFC 9053, section 7) and Windows's CNG blobs into the usual structures. */
final class PlatformKeys {
    /**
     * The canonical CBOR of a COSE key, which WebAuthn requires, in hex: a map of the type, perhaps the algorithm, the
     * curve, and then x and for an EC key y, each a byte string with its length in one byte.
     */
    private static final Pattern COSE =
            Pattern.compile("a[3-5]010(?<type>[12])(?:03(?:2.|38..))?20(?<curve>0.)2158(?<length>..)(?<rest>.*)");

    private static final Pattern COSE_RSA = Pattern.compile("a4010303(?:38..|39....)2059");

    /** BCRYPT_ECCKEY_BLOB: a magic word, the width of the numbers, x, y, and in a private key d. */
    private static final Pattern CNG = Pattern.compile("(?s)(?:EC[SK][1-6]|EC[DK][PV])(?<width>[\\x14-\\x42])\0\0\0");

    private static final int CNG_HEADER_BYTES = 8;
    private static final int MAX_BYTES = 1024;
    private static final HexFormat HEX = HexFormat.of();

    private PlatformKeys() {}

    static Optional<KeyBlock> find(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            return Optional.empty();
        }
        String hex = HEX.formatHex(bytes);
        if (COSE_RSA.matcher(hex).lookingAt()) {
            throw KeyStructures.foreignKey("RSA");
        }
        Matcher cose = COSE.matcher(hex);
        if (cose.matches()) {
            return Optional.of(KeyBlock.ofDer(CanonicalKeys.toSpki(fromCose(cose))));
        }
        Matcher cng = CNG.matcher(new String(bytes, StandardCharsets.ISO_8859_1));
        return cng.lookingAt() ? Optional.of(fromCng(bytes, cng.group("width").charAt(0))) : Optional.empty();
    }

    private static AnyPublicKey fromCose(Matcher cose) {
        String coordinate = "(.{" + 2 * HexFormat.fromHexDigits(cose.group("length")) + "})";
        boolean isEc = cose.group("type").equals("2");
        Matcher xy = Pattern.compile(isEc ? coordinate + "2258" + cose.group("length") + coordinate : coordinate)
                .matcher(cose.group("rest"));
        if (!xy.matches()) {
            throw new InvalidInputException("The COSE key is truncated, or holds more than a public point.");
        }
        byte[] point = HEX.parseHex(isEc ? "04" + xy.group(1) + xy.group(2) : xy.group(1));
        return switch (HexFormat.fromHexDigits(cose.group("curve"))) {
            case 1 -> EcPublicKey.decode(Curve.named("P-256"), point);
            case 2 -> EcPublicKey.decode(Curve.named("P-384"), point);
            case 3 -> EcPublicKey.decode(Curve.named("P-521"), point);
            case 4 -> X25519PublicKey.decode(point);
            case 5 -> throw KeyStructures.foreignKey("X448");
            case 6 -> Ed25519PublicKey.decode(point);
            case 7 -> throw KeyStructures.foreignKey("Ed448");
            case 8 -> EcPublicKey.decode(Curve.named("secp256k1"), point);
            default -> throw new InvalidInputException("The COSE key is on an unknown curve.");
        };
    }

    /** The generic magic words name no curve, so the point has to. */
    private static KeyBlock fromCng(byte[] blob, int width) {
        byte[] numbers = Arrays.copyOfRange(blob, CNG_HEADER_BYTES, blob.length);
        try {
            if (numbers.length == 2 * width) {
                return KeyBlock.ofDer(CanonicalKeys.toSpki(RawKeys.publicKey(numbers, null)));
            } else if (numbers.length == 3 * width) {
                return KeyBlock.ofDer(CanonicalKeys.toPkcs8(RawKeys.privateKey(numbers, null)));
            }
        } catch (InvalidInputException e) {
            throw new InvalidInputException("The Windows CNG key is damaged, or on an unknown curve.", e);
        }
        throw new InvalidInputException("The Windows CNG key is truncated, or other data follows it.");
    }
}
