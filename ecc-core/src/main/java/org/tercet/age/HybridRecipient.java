package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.AgeKeyType;

/** A post-quantum recipient: "The MLKEM768-X25519 hybrid recipient type" in the specification. */
@DefaultSerializer(JavaSerializer.class)
final class HybridRecipient extends Recipient {
    static final String TYPE = "mlkem768x25519";

    private final byte[] publicKey;

    HybridRecipient(byte[] publicKey) {
        this.publicKey = publicKey;
    }

    static HybridRecipient decode(String text) {
        byte[] publicKey = Bech32.decodeRecipient(AgeKeyType.POST_QUANTUM, text, HybridKem.PUBLIC_KEY_BYTES);
        if (!HybridKem.isValid(publicKey)) {
            throw new InvalidInputException("This is not a valid age recipient: its ML-KEM key is out of range.");
        }
        return new HybridRecipient(publicKey);
    }

    static WrapKey wrapKey(byte[] sharedSecret) {
        return WrapKey.ofHybrid(sharedSecret, (Header.FORMAT + TYPE).getBytes(StandardCharsets.US_ASCII));
    }

    @Override
    Stanza wrap(byte[] fileKey) {
        HybridKem.Encapsulation sent = HybridKem.encapsulate(publicKey, Primitives.RANDOM);
        return new Stanza(
                TYPE,
                List.of(RawBase64.encode(sent.ciphertext())),
                wrapKey(sent.secret()).seal(fileKey));
    }

    @Override
    public String toString() {
        return Bech32.encode(AgeKeyType.POST_QUANTUM.recipientPrefix(), publicKey);
    }

    @Override
    Object writeReplace() {
        return new AgeForm("Recipient", toString());
    }
}
