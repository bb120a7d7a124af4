package org.tercet.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.format.internal.Der;
import org.tercet.text.ArmorReader;
import org.tercet.text.BareBytes;
import org.tercet.text.SmallFile;
import org.tercet.text.Text;

/** Finds what a key file holds, from its bytes alone, or says what the file is instead. */
final class KeyScanner {
    /** A SEQUENCE that begins with a version or an algorithm. */
    private static final Pattern START_OF_KEY = Pattern.compile("30(?:[0-7].|81..|82....)(?:02010[013]|30..06)");

    private KeyScanner() {}

    /** Returns at least one block. */
    static List<KeyBlock> scan(byte[] file, @Nullable Curve supplied) {
        List<KeyBlock> blocks = selfDescribing(SmallFile.checkSize(file, "key file"));
        if (!blocks.isEmpty()) {
            return blocks;
        }
        String text = Text.mend(file).strip();
        Optional<String> hex = BareBytes.hexDigits(text);
        if (hex.isPresent()) {
            return List.of(fromHex(hex.get(), supplied));
        }
        blocks = BareBytes.base64(text)
                .map(bytes -> fromBase64(bytes, text, supplied))
                .orElse(List.of());
        // Wallets write base58. On other curves, unpadded base64 is common and base58 is not used.
        if (supplied != null
                && supplied.name().equals("secp256k1")
                && blocks.stream().allMatch(KeyScanner::isBareNumber)) {
            BareBytes.refuseBase58(text, bytes -> bytes.length == supplied.scalarBytes());
        }
        if (blocks.isEmpty()) {
            throw OtherFiles.refusal(file, text, supplied);
        }
        return blocks;
    }

    private static boolean isBareNumber(KeyBlock block) {
        return block.kind() == KeyBlock.Kind.RAW && !RawKeys.looksLikePoint(block.bytes());
    }

    /** Secret stores keep whole files in base64, PEM included. A sentence is base64 too, but has spaces. */
    private static List<KeyBlock> fromBase64(byte[] bytes, String text, @Nullable Curve supplied) {
        boolean raw = RawKeys.fits(bytes, supplied)
                && text.lines().noneMatch(line -> line.split("#", -1)[0].strip().contains(" "));
        List<KeyBlock> blocks = raw && bytes[0] == Der.SEQUENCE && !isDer(bytes) ? List.of() : selfDescribing(bytes);
        return blocks.isEmpty() && raw ? List.of(new KeyBlock(KeyBlock.Kind.RAW, bytes)) : blocks;
    }

    private static List<KeyBlock> selfDescribing(byte[] bytes) {
        if (Der.startsLikeKey(bytes)) {
            return List.of(KeyBlock.ofDer(bytes));
        }
        Optional<KeyBlock> platformKey = PlatformKeys.find(bytes);
        if (platformKey.isPresent()) {
            return List.of(platformKey.get());
        }
        if (RawKeys.looksLikePoint(bytes)) {
            return List.of(new KeyBlock(KeyBlock.Kind.RAW, bytes));
        }
        try {
            return armored(new ArmorReader(new ByteArrayInputStream(bytes)));
        } catch (IOException e) {
            throw new UncheckedIOException("Reading from memory failed", e);
        }
    }

    private static KeyBlock fromHex(String digits, @Nullable Curve supplied) {
        boolean odd = digits.length() % 2 != 0;
        byte[] bytes = HexFormat.of().parseHex(odd ? "0" + digits : digits);
        if (isDer(bytes)) {
            return KeyBlock.ofDer(bytes);
        }
        // A whole 521-bit number takes an odd number of digits, and its first is 0 or 1.
        boolean shortOfOrder =
                supplied != null && 4 * digits.length() < supplied.order().bitLength();
        if (odd && (bytes[0] > 1 || shortOfOrder)) {
            throw new InvalidInputException("The hex key has an odd number of digits, " + digits.length()
                    + ". If it lost its leading zero, put a 0 in front. Otherwise it is truncated.");
        }
        return PlatformKeys.find(bytes).orElseGet(() -> new KeyBlock(KeyBlock.Kind.RAW, bytes));
    }

    /** A scalar may start like DER by chance, but hardly also go on like a key, whole or cut off. */
    private static boolean isDer(byte[] bytes) {
        return Der.startsLikeKey(bytes)
                && (Der.declaredLength(bytes) == bytes.length
                        || START_OF_KEY.matcher(HexFormat.of().formatHex(bytes)).lookingAt());
    }

    private static List<KeyBlock> armored(ArmorReader armor) throws IOException {
        List<KeyBlock> blocks = new ArrayList<>();
        String otherLabel = "";
        while (armor.next()) {
            if (holdsKey(armor.label())) {
                Optional<String> header = armor.encryptionHeader();
                byte[] body = armor.body().readAllBytes();
                blocks.add(header.isPresent() ? KeyBlock.encryptedPem(header.get(), body) : KeyBlock.ofDer(body));
            } else if (otherLabel.isEmpty() || armor.label().endsWith("KEY")) {
                otherLabel = armor.label();
            }
        }
        if (blocks.isEmpty() && !otherLabel.isEmpty()) {
            throw OtherFiles.refusal(otherLabel);
        }
        return blocks;
    }

    private static boolean holdsKey(String label) {
        return switch (label.replace(" ", "")) {
            case "PRIVATEKEY", "ECPRIVATEKEY", "ECDSAPRIVATEKEY", "ENCRYPTEDPRIVATEKEY", "PKCS12" -> true;
            case "PUBLICKEY", "ECPUBLICKEY", "ECDSAPUBLICKEY" -> true;
            case "CERTIFICATE", "X509CERTIFICATE", "CERTIFICATEREQUEST", "NEWCERTIFICATEREQUEST" -> true;
            default -> false;
        };
    }
}
