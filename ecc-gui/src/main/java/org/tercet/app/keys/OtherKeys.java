package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.ArmorReader;
import org.tercet.text.Pem;

/** Finds the keys that stand in a file beside the one that was read, so that none is left out in silence. */
final class OtherKeys {
    private OtherKeys() {}

    static Set<OtherKey> beside(AnyPublicKey key, byte[] content, String mended) throws IOException {
        Set<OtherKey> others = new LinkedHashSet<>();
        for (SshPublicLine line : SshPublicLine.all(mended)) {
            if (!OpenSshKey.holds(line, key)) {
                OtherKey.Type type = line.isEcdsa()
                        ? OtherKey.Type.EC
                        : line.isEd25519() ? OtherKey.Type.TYPE_25519 : OtherKey.Type.UNSUPPORTED;
                others.add(new OtherKey(line.description(), type));
            }
        }
        Set<OtherKey> certificates = new LinkedHashSet<>();
        boolean ownChain = false;
        for (Map.Entry<String, String> block : blocks(content).entrySet()) {
            boolean certificate = block.getValue().contains("CERTIFICATE");
            Optional<OtherKey.Type> type = typeIfOther(block.getKey(), key);
            ownChain |= certificate && type.isEmpty();
            String description = "a block labelled " + ForeignKey.shown(block.getValue());
            type.ifPresent(other -> (certificate ? certificates : others).add(new OtherKey(description, other)));
        }
        // The rest of a key's own chain is nobody else's key.
        if (!ownChain) {
            others.addAll(certificates);
        }
        return others;
    }

    /** The label of each different block that should hold a key, by its clean text. */
    private static Map<String, String> blocks(byte[] content) throws IOException {
        Map<String, String> labels = new LinkedHashMap<>();
        try {
            ArmorReader armor = new ArmorReader(new ByteArrayInputStream(content));
            while (armor.next()) {
                String label = armor.label();
                if ((label.contains("KEY") || label.contains("CERTIFICATE"))
                        && armor.encryptionHeader().isEmpty()) {
                    labels.put(Pem.encode(label, armor.body().readAllBytes()), label);
                }
            }
        } catch (InvalidInputException damagedBlock) {
            // The key that was wanted has been read, so this is some other text's trouble.
        }
        return labels;
    }

    /** Empty if the block holds this key, or is locked and so may hold it. */
    private static Optional<OtherKey.Type> typeIfOther(String pem, AnyPublicKey key) {
        byte[] block = pem.getBytes(US_ASCII);
        try {
            Curve curve = key instanceof EcPublicKey ec ? ec.curve() : null;
            AnyPublicKey held = OpenSshKey.inBlock(block, pem)
                    .orElseGet(() -> new LibraryKey(block, curve))
                    .publicKey(null);
            return held.equals(key)
                    ? Optional.empty()
                    : Optional.of(held instanceof EcPublicKey ? OtherKey.Type.EC : OtherKey.Type.TYPE_25519);
        } catch (PassphraseException locked) {
            return Optional.empty();
        } catch (InvalidInputException ofAnotherType) {
            return Optional.of(OtherKey.Type.UNSUPPORTED);
        }
    }
}
