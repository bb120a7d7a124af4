package org.tercet.format.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.text.ArmorReader;
import org.tercet.text.BareBytes;

/** Finds what a key file holds, from its bytes alone, or says what the file is instead. */
final class KeyScanner {
    /** A SEQUENCE that begins with a version or an algorithm. */
    private static final Pattern START_OF_KEY = Pattern.compile("30(?:[0-7].|81..|82....)(?:02010[013]|30..06)");

    private static final String RSA_LABEL = "RSA PRIVATE KEY";

    private KeyScanner() {}

    /** A block between BEGIN and END lines. Its header is empty unless OpenSSL's old encryption covers it. */
    record Armored(String label, String header, ByteBuffer body) {
        static Armored read(ArmorReader armor) throws IOException {
            String header = armor.encryptionHeader().orElse("");
            return new Armored(
                    armor.label(), header, ByteBuffer.wrap(armor.body().readAllBytes()));
        }

        byte[] bytes() {
            byte[] bytes = new byte[body.capacity()];
            body.get(0, bytes);
            return bytes;
        }

        KeyBlock toKeyBlock() {
            if (label.equals(RSA_LABEL)) {
                return new KeyBlock(KeyBlock.Kind.RSA, bytes(), header);
            } else if (!holdsKey(label)) {
                throw OtherFiles.refusal(label);
            }
            return header.isEmpty()
                    ? KeyBlock.ofDer(bytes())
                    : new KeyBlock(KeyBlock.Kind.ENCRYPTED_PEM, bytes(), header);
        }
    }

    /** The different blocks with this label. */
    static Set<Armored> labelled(byte[] file, String label) {
        Set<Armored> blocks = new LinkedHashSet<>();
        forEachBlock(file, armor -> {
            if (armor.hasLabel(label)) {
                blocks.add(Armored.read(armor));
            }
        });
        return blocks;
    }

    /** The different blocks that are labelled as a key or a certificate, up to the first that is damaged. */
    static Set<Armored> unencryptedKeys(byte[] file) {
        Set<Armored> blocks = new LinkedHashSet<>();
        try {
            forEachBlock(file, armor -> {
                if (armor.label().matches(".*(KEY|CERTIFICATE).*")
                        && armor.encryptionHeader().isEmpty()) {
                    blocks.add(Armored.read(armor));
                }
            });
        } catch (InvalidInputException damagedBlock) {
            // The wanted key has been read already, so a damaged block elsewhere in the file does no harm.
        }
        return blocks;
    }

    /** Returns at least one block. */
    static List<KeyBlock> scan(byte[] file, String mended, @Nullable Curve supplied) {
        List<KeyBlock> blocks = selfDescribing(file);
        if (!blocks.isEmpty()) {
            return blocks;
        }
        String text = mended.strip();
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
        return armored(bytes);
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

    /** A body is read only if it is wanted, so a damaged block of another kind does no harm. */
    private static List<KeyBlock> armored(byte[] file) {
        List<KeyBlock> blocks = new ArrayList<>();
        List<String> otherLabels = new ArrayList<>();
        forEachBlock(file, armor -> {
            if (holdsKey(armor.label())) {
                blocks.add(Armored.read(armor).toKeyBlock());
            } else if (otherLabels.isEmpty()
                    ? !armor.label().isEmpty()
                    : armor.label().endsWith("KEY")) {
                otherLabels.add(armor.label());
            }
        });
        if (!blocks.isEmpty() || otherLabels.isEmpty()) {
            return blocks;
        } else if (!otherLabels.contains(RSA_LABEL)) {
            throw OtherFiles.refusal(otherLabels.get(otherLabels.size() - 1));
        }
        return labelled(file, RSA_LABEL).stream().map(Armored::toKeyBlock).toList();
    }

    private interface BlockVisitor {
        void visit(ArmorReader armor) throws IOException;
    }

    private static void forEachBlock(byte[] file, BlockVisitor visitor) {
        try {
            ArmorReader armor = new ArmorReader(new ByteArrayInputStream(file));
            while (armor.next()) {
                visitor.visit(armor);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Reading from memory failed", e);
        }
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
