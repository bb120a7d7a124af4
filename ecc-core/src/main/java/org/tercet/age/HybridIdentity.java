package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.AgeKeyType;

/** Opens the stanzas of {@link HybridRecipient}. */
@DefaultSerializer(JavaSerializer.class)
final class HybridIdentity extends Identity {
    private final byte[] seed;
    private final HybridKem kem;

    HybridIdentity(byte[] seed) {
        this.seed = seed;
        this.kem = new HybridKem(seed);
    }

    @Override
    public Recipient recipient() {
        return new HybridRecipient(kem.publicKey());
    }

    @Override
    public String encode() {
        return Bech32.encodeIdentity(AgeKeyType.POST_QUANTUM, seed);
    }

    @Override
    Optional<byte[]> unwrap(Stanza stanza) {
        if (!stanza.type().equals(HybridRecipient.TYPE)) {
            return Optional.empty();
        }
        stanza.requireShape(1);
        byte[] ciphertext = stanza.argument(0, HybridKem.CIPHERTEXT_BYTES, "a post-quantum share");
        byte[] secret;
        try {
            secret = kem.decapsulate(ciphertext);
        } catch (InvalidInputException lowOrder) {
            throw Header.damaged("an X25519 share is a point of low order");
        }
        return HybridRecipient.wrapKey(secret).open(stanza.body());
    }

    @Override
    Object writeReplace() {
        return new AgeForm("Identity", encode());
    }
}
