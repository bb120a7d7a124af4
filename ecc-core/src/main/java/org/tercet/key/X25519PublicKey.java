package org.tercet.key;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.serial.SerialForm;

/** A peer's key for X25519 key agreement (RFC 7748). Immutable and thread-safe. Keys are equal if their bytes are. */
@DefaultSerializer(JavaSerializer.class)
public final class X25519PublicKey implements AnyPublicKey {
    private final byte[] encoded;

    private X25519PublicKey(byte[] encoded) {
        this.encoded = encoded;
    }

    /**
     * Returns the key with these bytes, and keeps them as they are. Any 32 are a point of the curve or of its twist,
     * which is as safe. {@link X25519PrivateKey#agree} refuses the few of small order.
     *
     * @throws InvalidInputException if there are more or fewer
     */
    public static X25519PublicKey decode(byte[] encoded) {
        return new X25519PublicKey(KeyBytes.copy25519(encoded, "X25519 public key"));
    }

    @Override
    public String algorithm() {
        return "X25519";
    }

    @Override
    public byte[] encode() {
        return encoded.clone();
    }

    @Override
    public String fingerprint() {
        return KeyBytes.fingerprint(algorithm(), encoded);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof X25519PublicKey key && Arrays.equals(encoded, key.encoded);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(encoded);
    }

    @Override
    public String toString() {
        return "X25519PublicKey[" + fingerprint() + "]";
    }

    private Object writeReplace() {
        return new KeyForm("X25519PublicKey", encode());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
