package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hpke;

/** A key on a named curve. Its stanza is {@code -> tercet-hpke CURVE ENC}, over the file key under HPKE SealBase. */
@DefaultSerializer(JavaSerializer.class)
final class HpkeRecipient extends Recipient {
    static final String TYPE = "tercet-hpke";

    private final EcPublicKey key;

    HpkeRecipient(EcPublicKey key) {
        requireNamed(key.curve());
        this.key = key;
    }

    static void requireNamed(Curve curve) {
        if (!curve.isNamed()) {
            throw new InvalidInputException(
                    "Messages need a key on a named curve, and this key is on a curve of its own.");
        }
    }

    static byte[] info(Curve curve) {
        return (TYPE + "/v1/" + curve.name()).getBytes(StandardCharsets.US_ASCII);
    }

    /** The curve that a stanza is for, if it is a stanza of ours on a curve that we know. */
    static Optional<String> curveName(Stanza stanza) {
        boolean ours = stanza.type().equals(TYPE) && !stanza.arguments().isEmpty();
        return ours ? Curve.find(stanza.arguments().get(0)).map(Curve::name) : Optional.empty();
    }

    @Override
    Stanza wrap(byte[] fileKey) {
        Curve curve = key.curve();
        Hpke.Sender sender = Hpke.on(curve).sender(key, info(curve));
        List<String> arguments = List.of(curve.name(), RawBase64.encode(sender.encapsulation()));
        return new Stanza(TYPE, arguments, sender.seal(new byte[0], fileKey));
    }

    @Override
    public String toString() {
        return key.curve().name() + " " + key.fingerprint();
    }

    @Override
    Object writeReplace() {
        return new AgeForm("HpkeRecipient", key);
    }
}
