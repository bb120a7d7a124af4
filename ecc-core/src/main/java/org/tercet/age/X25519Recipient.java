package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.AgeKeyType;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;

/** One of age's own recipients: "The X25519 recipient type" in the specification. */
@DefaultSerializer(JavaSerializer.class)
final class X25519Recipient extends Recipient {
    static final String TYPE = "X25519";
    static final int KEY_BYTES = 32;

    private static final String INFO = "age-encryption.org/v1/X25519";

    private final X25519PublicKey key;

    X25519Recipient(X25519PublicKey key) {
        this.key = key;
    }

    @Override
    Stanza wrap(byte[] fileKey) {
        X25519PrivateKey ephemeral = X25519PrivateKey.generate(Primitives.RANDOM);
        byte[] share = ephemeral.publicKey().encode();
        byte[] secret;
        try {
            secret = ephemeral.agree(key);
        } catch (InvalidInputException lowOrder) {
            throw new InvalidInputException(
                    "The recipient " + this + " is a point of low order, which anybody could decrypt for.", lowOrder);
        }
        return new Stanza(
                TYPE, List.of(RawBase64.encode(share)), wrapKey(secret, share).seal(fileKey));
    }

    WrapKey wrapKey(byte[] sharedSecret, byte[] share) {
        return new WrapKey(Primitives.hkdf(sharedSecret, Primitives.concat(share, key.encode()), INFO));
    }

    @Override
    public String toString() {
        return Bech32.encode(AgeKeyType.X25519.recipientPrefix(), key.encode());
    }

    @Override
    Object writeReplace() {
        return new AgeForm("Recipient", toString());
    }
}
