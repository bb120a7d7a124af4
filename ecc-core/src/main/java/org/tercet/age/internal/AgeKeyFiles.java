package org.tercet.age.internal;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.format.internal.AgeKeyType;
import org.tercet.format.internal.FoundKeys;
import org.tercet.format.internal.KeyForm;
import org.tercet.format.internal.OpenSshKey;
import org.tercet.format.internal.OtherKey;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;

/** Makes identities and recipients of the keys that were found in a file. */
public final class AgeKeyFiles {
    private AgeKeyFiles() {}

    /** Reads a file for the library, and unlocks it if age has encrypted it. */
    public static FoundKeys open(byte[] content, char @Nullable [] passphrase) {
        FoundKeys found = new FoundKeys(content, null);
        return isLocked(content, found) ? new FoundKeys(unlock(content, passphrase), null) : found;
    }

    /** Text that holds a key as well as an encrypted message, as a mail may, is not a locked file. */
    public static boolean isLocked(byte[] content, FoundKeys found) {
        return !found.showsKey() && Age.isEncrypted(content);
    }

    public static byte[] unlock(byte[] content, char @Nullable [] passphrase) {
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

    /**
     * All of age's identities, or else the file's one private key.
     *
     * @param read sees the public half of that one key, unless it is RSA
     * @param passedOver is given a few words for each key that is of no use
     */
    public static List<Identity> identities(
            FoundKeys found, char @Nullable [] passphrase, Consumer<AnyPublicKey> read, Consumer<String> passedOver) {
        if (found.list().holdsAgeKeys()) {
            return found.list().identities(Identity::parse, passedOver);
        }
        Identity identity = found.form()
                .privateKey(
                        passphrase,
                        key -> {
                            read.accept(key.publicKey());
                            return identity(key);
                        },
                        Identity::ofSsh);
        found.form().otherKeys().forEach(other -> passedOver.accept(other.description()));
        return List.of(identity);
    }

    /**
     * All the keys of a list, or else the file's one key.
     *
     * @param allowProse whether a line with nothing like a key on it is harmless, as in a mail
     * @param read sees that one key, unless it is RSA
     * @param unusable gets a message for each possible recipient that is left out
     */
    public static List<Recipient> recipients(
            FoundKeys found,
            char @Nullable [] passphrase,
            boolean allowProse,
            Consumer<AnyPublicKey> read,
            Consumer<String> unusable) {
        if (found.isList()) {
            return found.list().recipients(allowProse, AgeKeyFiles::recipient, AgeKeyFiles::recipient, unusable);
        }
        KeyForm form = found.form();
        if (form instanceof OpenSshKey ssh && ssh.isRsa()) {
            leaveOut(found.beside(ssh), unusable);
            return List.of(recipient(ssh));
        }
        AnyPublicKey key = form.publicKey(passphrase);
        read.accept(key);
        leaveOut(found.beside(key), unusable);
        if (key instanceof Ed25519PublicKey && !(form instanceof OpenSshKey)) {
            // age decrypts with an SSH key, but the owner of another Ed25519 key may have no program that can.
            unusable.accept("An Ed25519 key only signs, and is not supported for encryption unless it is an SSH key."
                    + " `ecc keygen --age` makes a key that is.");
            return List.of();
        }
        return List.of(recipient(key));
    }

    public static Recipient recipient(OpenSshKey key) {
        return key.isRsa() ? Recipient.ofSsh(key.rsaPublicKey()) : recipient(key.publicKey(null));
    }

    private static void leaveOut(List<OtherKey> others, Consumer<String> unusable) {
        others.forEach(other -> unusable.accept("Beside its key, the file has " + other.description() + ", which "
                + (other.type() == OtherKey.Type.UNSUPPORTED ? "is not supported there." : "needs its own file.")));
    }

    private static Recipient recipient(String ageKey) {
        return AgeKeyType.ofIdentity(ageKey).isPresent()
                ? Identity.parse(ageKey).recipient()
                : Recipient.parse(ageKey);
    }

    private static Recipient recipient(AnyPublicKey key) {
        if (key instanceof EcPublicKey ec) {
            return Recipient.of(ec);
        }
        return key instanceof X25519PublicKey x25519 ? Recipient.of(x25519) : Recipient.ofSsh((Ed25519PublicKey) key);
    }

    private static Identity identity(AnyPrivateKey key) {
        if (key instanceof EcPrivateKey ec) {
            return Identity.of(ec);
        }
        return key instanceof X25519PrivateKey x25519 ? Identity.of(x25519) : Identity.ofSsh((Ed25519PrivateKey) key);
    }
}
