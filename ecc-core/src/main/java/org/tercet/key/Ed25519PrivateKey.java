package org.tercet.key;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.ConcurrentModificationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.key.internal.Ed25519Parts;
import org.tercet.key.internal.Ed25519Signer;
import org.tercet.serial.SerialForm;
import org.tercet.tuned.edwards.BasePoint;
import org.tercet.tuned.edwards.Scalars25519;

/**
 * A key that makes Ed25519 signatures (RFC 8032), with no branch or index that depends on it. The same key and message
 * always give the same signature. Immutable and thread-safe. {@code toString} hides it.
 *
 * <pre>{@code
 * Ed25519PrivateKey key = Ed25519PrivateKey.generate();
 * byte[] signature = key.sign(message);
 * boolean genuine = key.publicKey().verify(message, signature);
 * }</pre>
 */
@DefaultSerializer(JavaSerializer.class)
public final class Ed25519PrivateKey implements AnyPrivateKey {
    /** A message that can be read more than once, such as {@code () -> Files.newInputStream(file)}. */
    @FunctionalInterface
    public interface Message {
        /** Returns a new stream of the whole message. */
        InputStream open() throws IOException;
    }

    /** A longer array is signed as a stream, which costs a third pass of the hash but no copy. */
    private static final int MAX_COPIED_BYTES = 1 << 24;

    private static final int CHUNK_BYTES = 1 << 14;

    static {
        // Not a lambda, whose machinery would slow the start of a short process.
        Ed25519Parts.registerSigners(new Function<>() {
            @Override
            public Ed25519Signer apply(Ed25519PrivateKey key) {
                return key.signer;
            }
        });
    }

    private final byte[] seed;
    private final Ed25519Signer signer;
    private volatile @Nullable Ed25519PublicKey publicKey;

    private Ed25519PrivateKey(byte[] seed) {
        this.seed = seed;
        this.signer = new Ed25519Signer(seed);
    }

    /** Generates a key with the platform's default {@code SecureRandom}. */
    public static Ed25519PrivateKey generate() {
        return generate(KeyBytes.defaultRandom());
    }

    /** Generates a key from the given source. */
    public static Ed25519PrivateKey generate(SecureRandom random) {
        return new Ed25519PrivateKey(KeyBytes.random25519(random));
    }

    /**
     * Returns the key with this seed. Where other software keeps 64 bytes, the seed is the first half.
     *
     * @throws InvalidInputException if it is not 32 bytes long
     */
    public static Ed25519PrivateKey fromBytes(byte[] seed) {
        return new Ed25519PrivateKey(KeyBytes.copy25519(seed, "Ed25519 private key"));
    }

    /** Returns the secret itself, the seed of 32 bytes. */
    public byte[] toBytes() {
        return seed.clone();
    }

    @Override
    public String algorithm() {
        return "Ed25519";
    }

    @Override
    public Ed25519PublicKey publicKey() {
        Ed25519PublicKey known = publicKey;
        if (known == null) {
            known = new Ed25519PublicKey(signer.publicKey(), null);
            publicKey = known;
        }
        return known;
    }

    /**
     * Returns the signature of a message, in 64 bytes.
     *
     * @throws ConcurrentModificationException if an array of over 16 MiB changes meanwhile. A shorter one is copied
     */
    public byte[] sign(byte[] message) {
        if (message.length > MAX_COPIED_BYTES) {
            try {
                return sign(() -> new ByteArrayInputStream(message));
            } catch (IOException changed) {
                throw new ConcurrentModificationException(changed.getMessage(), changed);
            }
        }
        return signer.sign(message);
    }

    /**
     * Signs a message of any length in constant memory. Ed25519 needs two passes, so it is opened and closed twice.
     *
     * @throws IOException if it cannot be read, or is not the same both times
     */
    public byte[] sign(Message message) throws IOException {
        MessageDigest nonceDigest = signer.nonceDigest();
        hash(message, nonceDigest);
        byte[] nonceHash = nonceDigest.digest();
        long[] nonce = Scalars25519.reduce(nonceHash);
        byte[] r = BasePoint.edwardsMultiple(nonce);

        // One nonce used for two messages gives the key away, so the second pass derives it again.
        MessageDigest again = signer.nonceDigest();
        MessageDigest challenge = signer.challenge(r);
        hash(message, again, challenge);
        if (!MessageDigest.isEqual(nonceHash, again.digest())) {
            throw new IOException("The message changed while it was being signed.");
        }
        return signer.signature(r, nonce, challenge.digest());
    }

    private static void hash(Message message, MessageDigest... digests) throws IOException {
        byte[] lent = new byte[CHUNK_BYTES];
        byte[] own = new byte[CHUNK_BYTES];
        try (InputStream in = message.open()) {
            for (int count = in.read(lent); count >= 0; count = in.read(lent)) {
                // The stream may still write to the buffer that it was lent, and all digests must see the same bytes.
                System.arraycopy(lent, 0, own, 0, count);
                for (MessageDigest digest : digests) {
                    digest.update(own, 0, count);
                }
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ed25519PrivateKey key && MessageDigest.isEqual(seed, key.seed);
    }

    @Override
    public int hashCode() {
        return publicKey().hashCode();
    }

    @Override
    public String toString() {
        return "Ed25519PrivateKey";
    }

    private Object writeReplace() {
        return new KeyForm("Ed25519PrivateKey", toBytes());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
