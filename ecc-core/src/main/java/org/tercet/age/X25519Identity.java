package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.AgeKeyType;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;

/** Opens the stanzas of {@link X25519Recipient}. */
@DefaultSerializer(JavaSerializer.class)
final class X25519Identity extends Identity {
    private final X25519PrivateKey key;
    private final X25519Recipient recipient;

    X25519Identity(X25519PrivateKey key) {
        this.key = key;
        this.recipient = new X25519Recipient(key.publicKey());
    }

    @Override
    public Recipient recipient() {
        return recipient;
    }

    @Override
    public String encode() {
        return Bech32.encodeIdentity(AgeKeyType.X25519, key.toBytes());
    }

    @Override
    Optional<byte[]> unwrap(Stanza stanza) {
        if (!stanza.type().equals(X25519Recipient.TYPE)) {
            return Optional.empty();
        }
        stanza.requireShape(1);
        byte[] share = stanza.argument(0, X25519Recipient.KEY_BYTES, "an X25519 share");
        byte[] secret;
        try {
            secret = key.agree(X25519PublicKey.decode(share));
        } catch (InvalidInputException lowOrder) {
            throw Header.damaged("an X25519 share is a point of low order");
        }
        return recipient.wrapKey(secret, share).open(stanza.body());
    }

    @Override
    Object writeReplace() {
        return new AgeForm("Identity", encode());
    }
}
