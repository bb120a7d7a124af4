package org.tercet.key;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.security.MessageDigest;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.serial.SerialForm;
import org.tercet.tuned.edwards.BasePoint;
import org.tercet.tuned.edwards.Ladder;
import org.tercet.tuned.edwards.Scalars25519;

/**
 * A key for X25519 key agreement (RFC 7748), with no branch or index that depends on it. Immutable and thread-safe.
 * {@code toString} hides it.
 */
@DefaultSerializer(JavaSerializer.class)
public final class X25519PrivateKey implements AnyPrivateKey {
    private final byte[] secret;
    private final byte[] clamped;
    private volatile @Nullable X25519PublicKey publicKey;

    private X25519PrivateKey(byte[] secret) {
        this.secret = secret;
        this.clamped = Scalars25519.clamped(secret);
    }

    /** Generates a key with the platform's default {@code SecureRandom}. */
    public static X25519PrivateKey generate() {
        return generate(KeyBytes.defaultRandom());
    }

    /** Generates a key from the given source. */
    public static X25519PrivateKey generate(SecureRandom random) {
        return new X25519PrivateKey(KeyBytes.random25519(random));
    }

    /**
     * Returns the key with this secret. Any 32 bytes will do: they are clamped when used.
     *
     * @throws InvalidInputException if there are more or fewer
     */
    public static X25519PrivateKey fromBytes(byte[] secret) {
        return new X25519PrivateKey(KeyBytes.copy25519(secret, "X25519 private key"));
    }

    /** Returns the secret itself, as it was given or drawn. */
    public byte[] toBytes() {
        return secret.clone();
    }

    @Override
    public String algorithm() {
        return "X25519";
    }

    @Override
    public X25519PublicKey publicKey() {
        X25519PublicKey known = publicKey;
        if (known == null) {
            known = X25519PublicKey.decode(BasePoint.montgomeryMultiple(Scalars25519.reduce(clamped)));
            publicKey = known;
        }
        return known;
    }

    /**
     * Returns the 32 bytes that the owners of the two keys share. They are not uniformly random: pass them through a
     * key-derivation function.
     *
     * @throws InvalidInputException if the peer's point has small order, which would make them all zeros
     */
    public byte[] agree(X25519PublicKey peer) {
        return Ladder.requireSecret(Ladder.multiply(clamped, peer.encode()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof X25519PrivateKey key && MessageDigest.isEqual(secret, key.secret);
    }

    @Override
    public int hashCode() {
        return publicKey().hashCode();
    }

    @Override
    public String toString() {
        return "X25519PrivateKey";
    }

    private Object writeReplace() {
        return new KeyForm("X25519PrivateKey", toBytes());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
