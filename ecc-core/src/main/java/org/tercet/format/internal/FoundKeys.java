package org.tercet.format.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.SmallFile;
import org.tercet.text.Text;

/** The keys in one file. This is the only place that decides which form a file has. For one thread. */
public final class FoundKeys {
    /** 4 MiB, which holds the 1,024 post-quantum recipients that a message can have, even in UTF-16. */
    public static final int MAX_LIST_BYTES = 4 << 20;

    /** What every JWK has, and no other key file. */
    public static final String JWK_MARK = "\"kty\"";

    /** Reads keys in JSON, for which the library has no parser. It is given the file and its mended text. */
    public interface JsonForms {
        JsonForms NONE = (content, text) -> Optional.empty();

        Optional<KeyForm> find(byte[] content, String mended);
    }

    private final byte[] content;
    private final @Nullable Curve curve;
    private final @Nullable Algorithm25519 rawType;
    private final JsonForms json;
    private final String text;
    private final KeyList list;
    private @Nullable KeyForm form;

    /** A raw key is taken to be of {@code rawType}, or failing that on {@code curve}. */
    public FoundKeys(byte[] content, @Nullable Curve curve, @Nullable Algorithm25519 rawType, JsonForms json) {
        if (content.length > MAX_LIST_BYTES) {
            throw new InvalidInputException("This is too large for a list of keys: the limit is 4 MiB.");
        }
        this.content = content;
        this.curve = curve;
        this.rawType = rawType;
        this.json = json;
        this.text = Text.mend(content);
        this.list = new KeyList(text);
    }

    public FoundKeys(byte[] content, @Nullable Curve curve) {
        this(content, curve, null, JsonForms.NONE);
    }

    /** The keys that stand on lines: age's own, and OpenSSH's public ones. */
    public KeyList list() {
        return list;
    }

    /** Whether the file is a list of keys. An OpenSSH line beside a PEM block may be just the signature of a mail. */
    public boolean isList() {
        return list.holdsAgeKeys() || (!holdsBlockOrJwk() && !list.sshLines().isEmpty());
    }

    /** Whether there is any sign of a key in the text. */
    public boolean showsKey() {
        return isList() || holdsBlockOrJwk();
    }

    /** The file's one key. Of a set or a list, that is the only EC key, or failing that the only other one. */
    public KeyForm form() {
        if (form == null) {
            form = sniff();
        }
        return form;
    }

    private KeyForm sniff() {
        if (list.isCommentedOut() && !text.contains("-BEGIN")) {
            throw new InvalidInputException("Every key here is revoked or inside a # comment. If line ends were lost,"
                    + " put each key on a line of its own again.");
        }
        SmallFile.checkSize(content, "key file");
        if (isList() && !list.holdsAgeKeys()) {
            return OpenSshKey.among(list.sshLines());
        }
        boolean mayBeJson = text.contains(JWK_MARK) || !text.contains("-BEGIN");
        return (mayBeJson ? json.find(content, text) : Optional.<KeyForm>empty())
                .or(() -> sshBlock("OPENSSH", "OPENSSH PRIVATE KEY"))
                .or(() -> sshBlock("SSH2", "SSH2 PUBLIC KEY"))
                .or(() -> rawType == null ? Optional.empty() : Raw25519.find(content, rawType))
                .orElseGet(() -> new BlockKeys(() -> KeyScanner.scan(content, text, curve), text, curve));
    }

    private Optional<KeyForm> sshBlock(String word, String label) {
        Set<KeyScanner.Armored> blocks = text.contains(word) ? KeyScanner.labelled(content, label) : Set.of();
        if (blocks.stream().map(KeyScanner.Armored::body).distinct().count() > 1) {
            throw ClearKeyForm.several();
        }
        return blocks.stream().findFirst().map(OpenSshKey::inBlock);
    }

    /** A label alone is not enough, since the comment of an OpenSSH key may be DEPLOY-KEY-2. */
    private boolean holdsBlockOrJwk() {
        boolean hasMarker = text.contains("BEGIN") || text.contains("--END");
        return text.contains(JWK_MARK)
                || (hasMarker
                        && Stream.of("KEY-", "CERTIFICATE-", "SSH2 PUBLIC KEY").anyMatch(text::contains));
    }

    /** The keys that stand beside the one that was read, so that none is left out in silence. */
    public List<OtherKey> beside(AnyPublicKey key) {
        return beside(key.encode(), key instanceof EcPublicKey ec ? ec.curve() : null);
    }

    /** As {@link #beside(AnyPublicKey)}, for a key that may be RSA. */
    public List<OtherKey> beside(OpenSshKey key) {
        return key.isRsa() ? beside(key.blob(), null) : beside(key.publicKey());
    }

    /** An OpenSSH blob ends with its key's encoding. */
    private List<OtherKey> beside(byte[] encoded, @Nullable Curve keyCurve) {
        Set<OtherKey> others = new LinkedHashSet<>(form().otherKeys());
        for (SshPublicLine line : list.sshLines()) {
            if (!line.holds(encoded)) {
                others.add(new OtherKey(line.description(), line.keyType()));
            }
        }
        Set<OtherKey> certificates = new LinkedHashSet<>();
        boolean ownChain = false;
        for (KeyScanner.Armored block : KeyScanner.unencryptedKeys(content)) {
            boolean certificate = block.label().contains("CERTIFICATE");
            Optional<OtherKey.Type> type = typeIfOther(block, encoded, keyCurve);
            ownChain |= certificate && type.isEmpty();
            String description = "a block labelled " + ClearKeyForm.shown(block.label());
            type.ifPresent(other -> (certificate ? certificates : others).add(new OtherKey(description, other)));
        }
        // The rest of a key's own chain is nobody else's key.
        if (!ownChain) {
            others.addAll(certificates);
        }
        return new ArrayList<>(others);
    }

    /** Empty if the block holds this key, or is locked and so may hold it. */
    private static Optional<OtherKey.Type> typeIfOther(
            KeyScanner.Armored block, byte[] encoded, @Nullable Curve curve) {
        try {
            KeyForm held;
            if (block.label().contains("SSH")) {
                OpenSshKey ssh = OpenSshKey.inBlock(block);
                if (OpenSshKey.endsWith(ssh.blob(), encoded)) {
                    return Optional.empty();
                }
                held = ssh;
            } else {
                KeyBlock other = block.toKeyBlock();
                if (other.kind() == KeyBlock.Kind.PKCS12) {
                    // Trying the empty passphrase on each store would cost a whole file's budget each time.
                    return Optional.empty();
                }
                held = new BlockKeys(() -> List.of(other), "", curve);
            }
            AnyPublicKey key = held.publicKey(null);
            return OpenSshKey.endsWith(key.encode(), encoded)
                    ? Optional.empty()
                    : Optional.of(key instanceof EcPublicKey ? OtherKey.Type.EC : OtherKey.Type.TYPE_25519);
        } catch (PassphraseException locked) {
            return Optional.empty();
        } catch (InvalidInputException ofAnotherType) {
            return Optional.of(OtherKey.Type.UNSUPPORTED);
        }
    }
}
