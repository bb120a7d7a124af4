package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.age.internal.AgeKeyFiles;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.io.SmallFiles;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.format.internal.AgeKeyType;
import org.tercet.format.internal.Algorithm25519;
import org.tercet.format.internal.FoundKeys;
import org.tercet.format.internal.KeyForm;
import org.tercet.format.internal.OpenSshKey;
import org.tercet.format.internal.OtherKey;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.SmallFile;

/**
 * A key file as the commands and the window use it. The library finds its keys. This adds the JSON forms, asks for a
 * passphrase only if one is needed, and starts errors with the file's name. A file is read once, since it may be a pipe.
 */
public final class KeyFile {
    /** 4 MiB, which holds the 1,024 post-quantum recipients that a message can have, even in UTF-16. */
    public static final int MAX_LIST_BYTES = FoundKeys.MAX_LIST_BYTES;

    private final String name;
    private final byte[] content;
    private final boolean declaredList;
    private final @Nullable Curve curve;
    private final Passphrases passphrases;
    private @Nullable Algorithm25519 rawType;
    private @Nullable FoundKeys found;
    private Consumer<String> notes = note -> {};
    private Consumer<AnyPublicKey> check = key -> {};

    private KeyFile(String name, byte[] content, boolean declaredList, @Nullable Curve curve, Passphrases passphrases) {
        this.name = name;
        this.content = content;
        this.declaredList = declaredList;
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
    public KeyFile assuming(@Nullable Algorithm25519 type) {
        rawType = type;
        found = null;
        return this;
    }

    /** Whether it holds age's own keys, which can only encrypt and decrypt. */
    public boolean isAge() throws IOException {
        return found().list().holdsAgeKeys();
    }

    public EcPrivateKey privateKey() throws IOException {
        AnyPrivateKey key = preferredPrivateKey();
        if (key instanceof EcPrivateKey ec) {
            return ec;
        }
        throw notEc(key.algorithm());
    }

    public AnyPrivateKey anyPrivateKey() throws IOException {
        refuseRivals(form().otherKeys(), false);
        return preferredPrivateKey();
    }

    /** The public key, also of a private key file. */
    public EcPublicKey publicKey() throws IOException {
        AnyPublicKey key = preferredPublicKey();
        if (key instanceof EcPublicKey ec) {
            refuseRivals(found().beside(key), true);
            return ec;
        }
        throw notEc(key.algorithm());
    }

    public AnyPublicKey anyPublicKey() throws IOException {
        AnyPublicKey key = preferredPublicKey();
        refuseRivals(found().beside(key), false);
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
        FoundKeys keys = found();
        return checkedAfter((passphrase, read) -> AgeKeyFiles.identities(keys, passphrase, read, this::passOver));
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
        FoundKeys keys = found();
        return checkedAfter(
                (passphrase, read) -> AgeKeyFiles.recipients(keys, passphrase, !declaredList, read, unusable));
    }

    /** The check's own errors do not start with the file's name. */
    private <T> T checkedAfter(BiFunction<char @Nullable [], Consumer<AnyPublicKey>, T> reading) throws IOException {
        List<AnyPublicKey> read = new ArrayList<>();
        T result = named(() -> unlocking(passphrase -> reading.apply(passphrase, read::add)));
        read.forEach(check);
        return result;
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

    private void refuseRivals(List<OtherKey> others, boolean onlyEcServes) {
        try {
            OtherKey.refuseRivals(others, onlyEcServes);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(prefix() + e.getMessage(), e);
        }
        others.forEach(other -> passOver(other.description()));
    }

    /** The key as a line of OpenSSH's {@code authorized_keys}. */
    public static String toSshLine(AnyPublicKey key) {
        return OpenSshKey.of(key).line();
    }

    private InvalidInputException notEc(String type) {
        return new InvalidInputException(prefix() + "This key's type is " + type
                + ", and an EC key is needed, such as one on " + Curve.defaultCurve() + " or P-256.");
    }

    /** The keys of this file, or of what it holds if age has encrypted it under a passphrase. */
    private FoundKeys found() throws IOException {
        if (found == null) {
            found = named(() -> {
                FoundKeys keys = find(content);
                return AgeKeyFiles.isLocked(content, keys)
                        ? find(unlocking(passphrase -> AgeKeyFiles.unlock(content, passphrase)))
                        : keys;
            });
        }
        return found;
    }

    private FoundKeys find(byte[] bytes) {
        return new FoundKeys(
                bytes,
                curve,
                rawType,
                (json, text) -> text.contains(FoundKeys.JWK_MARK)
                        ? Optional.of(Jwk.parse(json, text))
                        : JsonEnvelope.find(text));
    }

    private KeyForm form() throws IOException {
        if (isAge()) {
            throw new InvalidInputException(prefix() + "This is an age key, which can only encrypt and decrypt.");
        }
        return named(found()::form);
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
