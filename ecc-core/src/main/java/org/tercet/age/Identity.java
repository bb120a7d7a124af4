package org.tercet.age;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.security.interfaces.RSAPrivateCrtKey;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.age.internal.AgeKeyFiles;
import org.tercet.format.internal.AgeKeyType;
import org.tercet.format.internal.FoundKeys;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.serial.SerialForm;
import org.tercet.text.SmallFile;

/** A private key or a passphrase that opens messages. Immutable and thread-safe. {@code toString} shows no secret. */
public abstract sealed class Identity implements Serializable
        permits HpkeIdentity, X25519Identity, HybridIdentity, PassphraseIdentity, SshEd25519Identity, SshRsaIdentity {
    Identity() {}

    /**
     * Returns the identity with this key.
     *
     * @throws InvalidInputException if the key is on a user's own curve, which a message could not name
     */
    public static Identity of(EcPrivateKey key) {
        return new HpkeIdentity(key);
    }

    /** Returns age's own identity with this key. */
    public static Identity of(X25519PrivateKey key) {
        return new X25519Identity(key);
    }

    /** Returns the identity that opens messages to this key's {@code ssh-ed25519} line. */
    public static Identity ofSsh(Ed25519PrivateKey key) {
        return new SshEd25519Identity(key);
    }

    /** Returns the identity that opens messages to this key's {@code ssh-rsa} line. */
    public static Identity ofSsh(RSAPrivateCrtKey key) {
        return new SshRsaIdentity(key);
    }

    /** Reads a file that needs no passphrase, as {@link #readAll(byte[], char[])} reads its contents. */
    public static List<Identity> readAll(Path file) throws IOException {
        return readAll(file, null);
    }

    /** Reads a file as {@link #readAll(byte[], char[])} reads its contents. */
    public static List<Identity> readAll(Path file, char @Nullable [] passphrase) throws IOException {
        byte[] contents = SmallFile.read(file, "key file");
        try {
            return readAll(contents, passphrase);
        } finally {
            Arrays.fill(contents, (byte) 0);
        }
    }

    /**
     * Reads an identity file of age, an SSH private key, or a private key in any form of {@link
     * org.tercet.format.KeyFiles}. The identities of plugins are passed over if there are others.
     *
     * @param passphrase unlocks the file if it is encrypted; null if there is none
     * @throws org.tercet.PassphraseException if it is encrypted, and the passphrase is missing or wrong
     * @throws InvalidInputException if it holds no identity, or a damaged one
     */
    public static List<Identity> readAll(byte[] contents, char @Nullable [] passphrase) {
        FoundKeys found = AgeKeyFiles.open(SmallFile.checkSize(contents, "key file"), passphrase);
        return List.copyOf(AgeKeyFiles.identities(found, passphrase, key -> {}, passedOver -> {}));
    }

    /** Returns the identity that opens messages under this passphrase, which needs BouncyCastle. The array is copied. */
    public static Identity ofPassphrase(char[] passphrase) {
        return new PassphraseIdentity(passphrase);
    }

    /** Generates one of age's X25519 identities. */
    public static Identity generate() {
        return of(X25519PrivateKey.generate(Primitives.RANDOM));
    }

    /** Generates one of age's post-quantum identities, ML-KEM-768 with X25519, which needs BouncyCastle. */
    public static Identity generatePostQuantum() {
        return new HybridIdentity(Primitives.random(HybridKem.SEED_BYTES));
    }

    /**
     * Parses one of age's own identities: X25519, {@code AGE-SECRET-KEY-1…}, or post-quantum, {@code
     * AGE-SECRET-KEY-PQ-1…}.
     *
     * @throws InvalidInputException if it is mistyped or of another kind
     */
    public static Identity parse(String text) {
        String word = text.strip();
        AgeKeyType type = AgeKeyType.ofIdentity(word).orElse(AgeKeyType.X25519);
        return switch (type) {
            case X25519 -> of(X25519PrivateKey.fromBytes(Bech32.decodeIdentity(type, word, X25519Recipient.KEY_BYTES)));
            case POST_QUANTUM -> new HybridIdentity(Bech32.decodeIdentity(type, word, HybridKem.SEED_BYTES));
            case PLUGIN, TAGGED, TAGGED_POST_QUANTUM ->
                throw Recipient.unsupported("the identity of an age plugin or hardware key");
        };
    }

    /**
     * Returns the secret itself, as {@link #parse} and the age tool read it.
     *
     * @throws IllegalStateException for a passphrase, an SSH key or an {@link EcPrivateKey}, which have no such form
     */
    public String encode() {
        throw new IllegalStateException("Only X25519 and post-quantum identities can be written as age keys.");
    }

    /** Returns the recipient whose messages this identity opens. */
    public abstract Recipient recipient();

    /** Returns the file key, or nothing if the stanza is for somebody else. Throws if it is malformed. */
    abstract Optional<byte[]> unwrap(Stanza stanza);

    @Override
    public String toString() {
        return "Identity[" + recipient() + "]";
    }

    /** Returns the {@link AgeForm}. */
    abstract Object writeReplace();

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }

    private void readObjectNoData() throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
