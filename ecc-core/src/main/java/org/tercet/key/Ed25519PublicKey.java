package org.tercet.key;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.key.internal.Ed25519Parts;
import org.tercet.key.internal.Ed25519Verifier;
import org.tercet.serial.SerialForm;

/**
 * A key that verifies Ed25519 signatures (RFC 8032). Immutable and thread-safe.
 *
 * <p>It follows libsodium: the key and R must be encoded canonically and must not have small order, S must be below the
 * order L, and S·B = R + k·A must hold as it stands, without the cofactor.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Ed25519PublicKey implements AnyPublicKey {
    static {
        // Not a lambda, whose machinery would slow the start of a short process.
        Ed25519Parts.registerVerifiers(new Function<>() {
            @Override
            public Ed25519Verifier apply(Ed25519PublicKey key) {
                return key.verifier();
            }
        });
    }

    private final byte[] encoded;

    /** Null in a private key's own public key, until it first verifies. */
    private volatile @Nullable Ed25519Verifier verifier;

    Ed25519PublicKey(byte[] encoded, @Nullable Ed25519Verifier verifier) {
        this.encoded = encoded;
        this.verifier = verifier;
    }

    /**
     * Decodes and validates a key of 32 bytes.
     *
     * @throws InvalidInputException if they are not the canonical encoding of a point, or the point has small order
     */
    public static Ed25519PublicKey decode(byte[] encoded) {
        byte[] copy = KeyBytes.copy25519(encoded, "Ed25519 public key");
        Ed25519Verifier verifier = Ed25519Verifier.decodeVarTime(copy);
        if (Ed25519Verifier.hasSmallOrderVarTime(copy)) {
            throw new InvalidInputException("The Ed25519 public key has small order, so anyone could sign for it.");
        }
        return new Ed25519PublicKey(copy, verifier);
    }

    @Override
    public String algorithm() {
        return "Ed25519";
    }

    @Override
    public byte[] encode() {
        return encoded.clone();
    }

    @Override
    public String fingerprint() {
        return KeyBytes.fingerprint(algorithm(), encoded);
    }

    /** Returns an equal key that verifies about twice as fast, with a table that costs about ten verifications. */
    public Ed25519PublicKey prepare() {
        return new Ed25519PublicKey(encoded, verifier().prepare());
    }

    /** Tells whether the key's owner signed the message. A malformed signature does not verify, and throws nothing. */
    public boolean verify(byte[] message, byte[] signature) {
        byte[] copy = Ed25519Verifier.admissibleCopyVarTime(signature);
        return copy != null && verifier().verifyVarTime(message, copy);
    }

    /** Tells whether the key's owner signed the rest of a stream, which is read in constant memory and left open. */
    public boolean verify(InputStream message, byte[] signature) throws IOException {
        byte[] copy = Ed25519Verifier.admissibleCopyVarTime(signature);
        if (copy == null) {
            message.transferTo(OutputStream.nullOutputStream());
            return false;
        }
        MessageDigest challenge = Ed25519Verifier.challenge(copy, encoded);
        new DigestInputStream(message, challenge).transferTo(OutputStream.nullOutputStream());
        return verifier().holdsVarTime(copy, challenge.digest());
    }

    private Ed25519Verifier verifier() {
        Ed25519Verifier known = verifier;
        if (known == null) {
            known = Ed25519Verifier.decodeVarTime(encoded);
            verifier = known;
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ed25519PublicKey key && Arrays.equals(encoded, key.encoded);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(encoded);
    }

    @Override
    public String toString() {
        return "Ed25519PublicKey[" + fingerprint() + "]";
    }

    private Object writeReplace() {
        return new KeyForm("Ed25519PublicKey", encode());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
