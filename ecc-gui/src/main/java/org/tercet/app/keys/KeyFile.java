package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.io.SmallFiles;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.format.internal.AgeKeyType;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.text.SmallFile;
import org.tercet.text.Text;

/**
 * The one way in for keys of every form. A file is read once, since it may be a pipe, and errors start with its name.
 * A passphrase is asked for only if one is needed.
 */
public final class KeyFile {
    /** 4 MiB, which holds the 1,024 post-quantum recipients that a message can have, even in UTF-16. */
    public static final int MAX_LIST_BYTES = 4 << 20;

    private static final String ONLY_SIGNS =
            "An Ed25519 key only signs, and is not supported for encryption. `ecc keygen --age` makes a key that is.";

    private final String name;
    private final byte[] content;
    private final String text;
    private final KeyList list;
    private final boolean declaredList;
    private final @Nullable Curve curve;
    private final Passphrases passphrases;
    private @Nullable Type25519 rawType;
    private @Nullable KeyFile unlocked;
    private Consumer<String> notes = note -> {};
    private Consumer<AnyPublicKey> check = key -> {};

    private KeyFile(String name, byte[] content, boolean declaredList, @Nullable Curve curve, Passphrases passphrases) {
        this.name = name;
        this.content = content;
        this.declaredList = declaredList;
        this.text = Text.mend(content);
        this.list = new KeyList(text);
        this.curve = curve;
        this.passphrases = passphrases;
    }

    /** The curve is needed only for a file that names none, or whose key is on the user's own. */
    public static KeyFile read(Path file, @Nullable Curve curve, Passphrases passphrases) throws IOException {
        refuseSecretAsName(FileNames.name(file));
        return of(FileNames.display(file), SmallFiles.read(file, "a key file"), curve, passphrases);
    }

    /** A file that has been read already. */
    public static KeyFile of(String name, byte[] content, @Nullable Curve curve, Passphrases passphrases) {
        return new KeyFile(name, SmallFile.checkSize(content, "key file"), false, curve, passphrases);
    }

    /** A list of recipients. It may be larger than other key files, and each line must be a key or a comment. */
    public static KeyFile ofList(String name, byte[] content, @Nullable Curve curve, Passphrases passphrases) {
        if (content.length > MAX_LIST_BYTES) {
            throw new InvalidInputException(name + " is too large for a list of recipients: the limit is 4 MiB.");
        }
        return new KeyFile(name, content, true, curve, passphrases);
    }

    /** A key that was pasted. */
    public static KeyFile of(byte[] content, @Nullable Curve curve, Passphrases passphrases) {
        return of("", content, curve, passphrases);
    }

    static KeyFile of(EcPublicKey key) {
        return of(KeyFiles.toPem(key).getBytes(US_ASCII), null, Passphrases.NONE);
    }

    /** "No such file" would repeat the secret. */
    public static void refuseSecretAsName(String name) {
        if (name.contains("PRIVATE KEY-----")
                || name.lines()
                        .map(String::strip)
                        .anyMatch(line -> KeyLookup.isAgeKey(line)
                                && AgeKeyType.ofIdentity(line).isPresent())) {
            throw new InvalidInputException("A secret key must be in a file, and not on the command line.");
        }
    }

    /** From now on, each key of the file that is of no use for the job is told in a sentence. */
    public KeyFile notingTo(Consumer<String> listener) {
        notes = listener;
        return this;
    }

    /** From now on, this sees the public half of the key that is read, and may throw. It does not see a list's lines. */
    public KeyFile checking(Consumer<AnyPublicKey> keyCheck) {
        check = check.andThen(keyCheck);
        return this;
    }

    /** From now on, 32 raw bytes are a key of this type. */
    public KeyFile assuming(@Nullable Type25519 type) {
        rawType = type;
        return this;
    }

    /** Whether it holds age's own keys, which can only encrypt and decrypt. */
    public boolean isAge() throws IOException {
        return plain().list.holdsAgeKeys();
    }

    public EcPrivateKey privateKey() throws IOException {
        AnyPrivateKey key = preferredPrivateKey();
        if (key instanceof EcPrivateKey ec) {
            return ec;
        }
        throw notEc(key.algorithm());
    }

    public AnyPrivateKey anyPrivateKey() throws IOException {
        refuseRivals(form().otherKeys(), EnumSet.of(OtherKey.Type.EC, OtherKey.Type.TYPE_25519));
        return preferredPrivateKey();
    }

    /** The public key, also of a private key file. */
    public EcPublicKey publicKey() throws IOException {
        AnyPublicKey key = preferredPublicKey();
        if (key instanceof EcPublicKey ec) {
            refuseRivals(keysBeside(key), EnumSet.of(OtherKey.Type.EC));
            return ec;
        }
        throw notEc(key.algorithm());
    }

    public AnyPublicKey anyPublicKey() throws IOException {
        AnyPublicKey key = preferredPublicKey();
        refuseRivals(keysBeside(key), EnumSet.of(OtherKey.Type.EC, OtherKey.Type.TYPE_25519));
        return key;
    }

    /** Whether this is one number in hex or base64, with nothing to say which half of a key it is. */
    public boolean isBareNumber() throws IOException {
        return !isAge() && form().isBareNumber();
    }

    /** Whether this is a bare number on a curve whose public and private keys look alike. */
    public boolean mayBeEitherHalf() throws IOException {
        return !isAge() && form().mayBeEitherHalf();
    }

    /** The key of a bare number that is known to be public. On secp256k1 it is BIP 340's x coordinate. */
    public AnyPublicKey barePublicKey() throws IOException {
        return checked(named(form()::barePublicKey));
    }

    public List<Identity> identities() throws IOException {
        KeyFile file = plain();
        if (isAge()) {
            return named(() -> file.list.identities(this::passOver));
        }
        AnyPrivateKey key = preferredPrivateKey();
        form().otherKeys().forEach(other -> passOver(other.description()));
        return List.of(named(() -> identity(key)));
    }

    /** All the keys of a list, or else the file's one key. Throws if anybody would be left out. */
    public List<Recipient> recipients() throws IOException {
        return usableRecipients(reason -> {
            throw new InvalidInputException(
                    reason + " To encrypt to the others only, take it out, or use ecc encrypt --skip-unsupported.");
        });
    }

    /** As {@link #recipients()}, but tells in a sentence of each that is left out. None may remain. */
    public List<Recipient> recipients(Consumer<String> skipped) throws IOException {
        return usableRecipients(reason -> skipped.accept(prefix() + reason + " It was left out."));
    }

    private List<Recipient> usableRecipients(Consumer<String> unusable) throws IOException {
        KeyFile file = plain();
        if (isAge() || named(file::isSshList)) {
            return named(() -> file.list.recipients(!declaredList, unusable));
        }
        AnyPublicKey key = preferredPublicKey();
        return named(() -> {
            for (OtherKey other : keysBeside(key)) {
                unusable.accept(
                        other.type() == OtherKey.Type.EC
                                ? "Beside its key, the file has " + other.description() + ", which needs its own file."
                                : "Beside its key, the file has " + other.description() + ", which is not supported.");
            }
            if (key instanceof Ed25519PublicKey) {
                unusable.accept(ONLY_SIGNS);
                return List.of();
            }
            return List.of(recipient(key));
        });
    }

    /** Of a set or a list, this is the only EC key, or failing that the only other one. */
    private AnyPrivateKey preferredPrivateKey() throws IOException {
        KeyForm form = form();
        AnyPrivateKey key = named(() -> unlocking(form::privateKey));
        checked(key.publicKey());
        return key;
    }

    private AnyPublicKey preferredPublicKey() throws IOException {
        KeyForm form = form();
        return checked(named(() -> unlocking(form::publicKey)));
    }

    private AnyPublicKey checked(AnyPublicKey key) {
        check.accept(key);
        return key;
    }

    private List<OtherKey> keysBeside(AnyPublicKey key) throws IOException {
        List<OtherKey> others = new ArrayList<>(form().otherKeys());
        others.addAll(OtherKeys.beside(key, plain().content, plain().text));
        return others;
    }

    /** If another key would serve as well as the one that was read, the choice would be a guess. */
    private void refuseRivals(List<OtherKey> others, Set<OtherKey.Type> usable) {
        for (OtherKey other : others) {
            if (usable.contains(other.type())) {
                throw new InvalidInputException(prefix() + "This holds several keys, among them " + other.description()
                        + ". Put the one that you mean in a file of its own.");
            }
        }
        others.forEach(other -> passOver(other.description()));
    }

    /** The key as a line of OpenSSH's {@code authorized_keys}. */
    public static String toSshLine(AnyPublicKey key) {
        return OpenSshKey.line(key);
    }

    static Recipient recipient(AnyPublicKey key) {
        if (key instanceof EcPublicKey ec) {
            return Recipient.of(ec);
        } else if (key instanceof X25519PublicKey x25519) {
            return Recipient.of(x25519);
        }
        throw new InvalidInputException(ONLY_SIGNS);
    }

    private static Identity identity(AnyPrivateKey key) {
        if (key instanceof EcPrivateKey ec) {
            return Identity.of(ec);
        } else if (key instanceof X25519PrivateKey x25519) {
            return Identity.of(x25519);
        }
        throw new InvalidInputException(ONLY_SIGNS);
    }

    private InvalidInputException notEc(String type) {
        return new InvalidInputException(prefix() + "This key's type is " + type
                + ", and an EC key is needed, such as one on " + Curve.defaultCurve() + " or P-256.");
    }

    /** This file, or what it holds if age has encrypted it under a passphrase. */
    private KeyFile plain() throws IOException {
        if (unlocked == null) {
            // A letter may hold both a key and a message.
            boolean locked = Age.isEncrypted(content) && !holdsBlockOrJwk() && !isSshList() && !list.holdsAgeKeys();
            unlocked = locked
                    ? new KeyFile(name, named(() -> unlocking(this::decrypt)), declaredList, curve, passphrases)
                    : this;
        }
        return unlocked;
    }

    private byte[] decrypt(char @Nullable [] passphrase) {
        try {
            return Age.decryptor(needsPassphrase -> {
                        if (!needsPassphrase) {
                            throw new InvalidInputException("This is an encrypted message, not a key.");
                        } else if (passphrase == null) {
                            throw new PassphraseException("The file is locked, and needs a passphrase.");
                        }
                        return List.of(Identity.ofPassphrase(passphrase));
                    })
                    .decrypt(content);
        } catch (DecryptionException damaged) {
            throw new InvalidInputException(String.valueOf(damaged.getMessage()), damaged);
        }
    }

    private KeyForm form() throws IOException {
        KeyFile file = plain();
        return named(() -> file.sniff(rawType));
    }

    private KeyForm sniff(@Nullable Type25519 assumed) {
        if (list.holdsAgeKeys()) {
            throw new InvalidInputException("This is an age key, which can only encrypt and decrypt.");
        }
        if (list.isCommentedOut() && !text.contains("-BEGIN")) {
            throw new InvalidInputException("Every key here is revoked or inside a # comment. If line ends were lost,"
                    + " put each key on a line of its own again.");
        }
        SmallFile.checkSize(content, "key file");
        if (text.contains(Jwk.MARK)) {
            return Jwk.parse(content, text);
        }
        if (isSshList()) {
            return OpenSshKey.among(SshPublicLine.all(text));
        }
        return OpenSshKey.inBlock(content, text)
                .or(() -> text.contains("-BEGIN") ? Optional.empty() : JsonEnvelope.find(text))
                .or(() -> assumed == null ? Optional.empty() : Raw25519.find(content, assumed))
                .orElseGet(() -> new LibraryKey(content, curve));
    }

    /** Beside a block or a JWK, an OpenSSH line is more likely the end of a letter than the key that is meant. */
    private boolean isSshList() {
        return !holdsBlockOrJwk() && !SshPublicLine.all(text).isEmpty();
    }

    private boolean holdsBlockOrJwk() {
        return Stream.of(Jwk.MARK, "KEY-", "CERTIFICATE-", "SSH2 PUBLIC KEY").anyMatch(text::contains);
    }

    private void passOver(String what) {
        notes.accept(prefix() + "Passed over " + what + ".");
    }

    private <K> K unlocking(Function<char @Nullable [], K> read) throws IOException {
        try {
            return read.apply(null);
        } catch (PassphraseException locked) {
            char[] passphrase = passphrases.ask(name.isEmpty() ? "this key" : name.replaceFirst("(?s).*[/\\\\]", ""));
            try {
                return read.apply(passphrase);
            } finally {
                Arrays.fill(passphrase, '\0');
            }
        }
    }

    private <T> T named(Reading<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (InvalidInputException e) {
            throw new InvalidInputException(prefix() + e.getMessage(), e);
        } catch (PassphraseException e) {
            throw new PassphraseException(prefix() + e.getMessage(), e);
        }
    }

    private String prefix() {
        return name.isEmpty() ? "" : name + ": ";
    }

    private interface Reading<T> {
        T get() throws IOException;
    }
}
