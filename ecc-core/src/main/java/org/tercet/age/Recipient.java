package org.tercet.age;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.security.interfaces.RSAPublicKey;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.age.internal.AgeKeyFiles;
import org.tercet.format.internal.AgeKeyType;
import org.tercet.format.internal.FoundKeys;
import org.tercet.format.internal.SshPublicLine;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.serial.SerialForm;
import org.tercet.text.SmallFile;

/** A public key or a passphrase that messages can be encrypted to. Immutable and thread-safe. */
public abstract sealed class Recipient implements Serializable
        permits HpkeRecipient,
                X25519Recipient,
                HybridRecipient,
                PassphraseRecipient,
                SshEd25519Recipient,
                SshRsaRecipient {
    Recipient() {}

    /**
     * Returns the recipient with this key.
     *
     * @throws InvalidInputException if the key is on a user's own curve, which a message could not name
     */
    public static Recipient of(EcPublicKey key) {
        return new HpkeRecipient(key);
    }

    /** Returns age's own recipient with this key. */
    public static Recipient of(X25519PublicKey key) {
        return new X25519Recipient(key);
    }

    /** Returns age's {@code ssh-ed25519} recipient. A message shows which SSH keys it is for. */
    public static Recipient ofSsh(Ed25519PublicKey key) {
        return new SshEd25519Recipient(key);
    }

    /**
     * Returns age's {@code ssh-rsa} recipient. A message shows which SSH keys it is for.
     *
     * @throws InvalidInputException if the key has fewer than 2048 bits
     */
    public static Recipient ofSsh(RSAPublicKey key) {
        return new SshRsaRecipient(key.getModulus(), key.getPublicExponent()).requireStrong();
    }

    /** Reads a file as {@link #readAll(byte[])} reads its contents. */
    public static List<Recipient> readAll(Path file) throws IOException {
        return readAll(SmallFile.readStart(file, FoundKeys.MAX_LIST_BYTES));
    }

    /**
     * Reads a list of up to 4 MiB with an age or OpenSSH key on each line, such as GitHub's {@code USER.keys}, or one key
     * in any form of {@link org.tercet.format.KeyFiles}.
     *
     * @throws InvalidInputException if a line is neither a usable key nor a {@code #} comment, since somebody would be
     *     left out
     */
    public static List<Recipient> readAll(byte[] contents) {
        return List.copyOf(AgeKeyFiles.recipients(AgeKeyFiles.open(contents, null), null, false, key -> {}, reason -> {
            throw new InvalidInputException(reason);
        }));
    }

    /**
     * Returns a passphrase with age's work factor of 18, so that encrypting and decrypting each take 256 MiB of heap.
     * It must be a message's only recipient, and needs BouncyCastle. The array is copied.
     *
     * @throws InvalidInputException if the passphrase is empty
     */
    public static Recipient ofPassphrase(char[] passphrase) {
        return ofPassphrase(passphrase, PassphraseRecipient.DEFAULT_WORK_FACTOR);
    }

    /**
     * Returns a passphrase with another work factor. Each step doubles the time and memory, for an attacker too.
     *
     * @throws InvalidInputException if the passphrase is empty, or the work factor is not from 1 to 22
     */
    public static Recipient ofPassphrase(char[] passphrase, int workFactor) {
        return new PassphraseRecipient(passphrase, workFactor);
    }

    /**
     * Parses one of age's own recipients: X25519, {@code age1…}, or post-quantum, {@code age1pq1…}, which needs
     * BouncyCastle. Its {@code toString} gives that form back. An OpenSSH public key line is taken too.
     *
     * @throws InvalidInputException if it is mistyped or of another kind
     */
    public static Recipient parse(String text) {
        String word = text.strip();
        if (AgeKeyType.ofIdentity(word).isPresent()) {
            throw new InvalidInputException("This is a secret age key. Encrypting takes its public half, age1….");
        }
        if (word.startsWith("ssh-") || SshPublicLine.begins(word)) {
            List<SshPublicLine> lines = SshPublicLine.all(word);
            if (lines.size() != 1 || AgeKeyType.KEY.matcher(word).find()) {
                throw new InvalidInputException("This is not one whole OpenSSH key. Recipient.readAll reads a list.");
            }
            return AgeKeyFiles.recipient(lines.get(0).recipientKey());
        }
        AgeKeyType type = AgeKeyType.ofRecipient(word).orElse(AgeKeyType.X25519);
        return switch (type) {
            case X25519 ->
                of(X25519PublicKey.decode(Bech32.decodeRecipient(AgeKeyType.X25519, word, X25519Recipient.KEY_BYTES)));
            case POST_QUANTUM -> HybridRecipient.decode(word);
            case TAGGED, TAGGED_POST_QUANTUM ->
                throw unsupported("age's recipient for a " + type.label() + " key, " + type.recipientPrefix() + "…");
            case PLUGIN -> {
                String prefix = word.substring(0, word.indexOf('1', "age1".length()) + 1);
                throw unsupported("the recipient of an age plugin (" + prefix + "…)");
            }
        };
    }

    /** Tells whether this is a post-quantum key, which can share a message only with others of its kind. */
    public final boolean isPostQuantum() {
        return this instanceof HybridRecipient;
    }

    static InvalidInputException unsupported(String what) {
        return new InvalidInputException("This is " + what + ", which is not supported here. Use the age tool for it.");
    }

    abstract Stanza wrap(byte[] fileKey);

    /** Returns the {@link AgeForm}. */
    abstract Object writeReplace();

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }

    private void readObjectNoData() throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
