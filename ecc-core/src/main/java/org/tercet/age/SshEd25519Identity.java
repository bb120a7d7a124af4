package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.util.Arrays;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.scheme.Hash;

/** Opens the stanzas of {@link SshEd25519Recipient}. */
@DefaultSerializer(JavaSerializer.class)
final class SshEd25519Identity extends Identity {
    private final Ed25519PrivateKey key;
    private final X25519PrivateKey montgomery;
    private final SshEd25519Recipient recipient;

    SshEd25519Identity(Ed25519PrivateKey key) {
        this.key = key;
        // The scalar of an Ed25519 key is the first half of its seed's hash, clamped as X25519 does it.
        byte[] hash = Hash.SHA_512.newDigest().digest(key.toBytes());
        this.montgomery = X25519PrivateKey.fromBytes(Arrays.copyOf(hash, X25519Recipient.KEY_BYTES));
        this.recipient = new SshEd25519Recipient(key.publicKey());
    }

    @Override
    public Recipient recipient() {
        return recipient;
    }

    @Override
    Optional<byte[]> unwrap(Stanza stanza) {
        if (!stanza.type().equals(SshEd25519Recipient.TYPE)) {
            return Optional.empty();
        }
        stanza.requireShape(2);
        byte[] share = stanza.argument(1, X25519Recipient.KEY_BYTES, "an X25519 share");
        if (!stanza.arguments().get(0).equals(recipient.tag())) {
            return Optional.empty();
        }
        try {
            return recipient
                    .wrapKey(montgomery.agree(X25519PublicKey.decode(share)), share)
                    .open(stanza.body());
        } catch (InvalidInputException lowOrder) {
            throw Header.damaged("an X25519 share is a point of low order");
        }
    }

    @Override
    Object writeReplace() {
        return new AgeForm("SshEd25519Identity", key);
    }
}
