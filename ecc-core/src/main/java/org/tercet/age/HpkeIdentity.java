package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.util.List;
import java.util.Optional;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Hpke;

/** Opens the stanzas of {@link HpkeRecipient}. */
@DefaultSerializer(JavaSerializer.class)
final class HpkeIdentity extends Identity {
    private final EcPrivateKey key;

    HpkeIdentity(EcPrivateKey key) {
        HpkeRecipient.requireNamed(key.curve());
        this.key = key;
    }

    @Override
    public Recipient recipient() {
        return new HpkeRecipient(key.publicKey());
    }

    @Override
    Optional<byte[]> unwrap(Stanza stanza) {
        if (!stanza.type().equals(HpkeRecipient.TYPE)) {
            return Optional.empty();
        }
        Curve curve = key.curve();
        List<String> arguments = stanza.arguments();
        // The curve comes first: a later version may lay out the stanzas of its new curves differently.
        if (!arguments.isEmpty() && !arguments.get(0).equals(curve.name())) {
            return Optional.empty();
        }
        stanza.requireShape(2);
        Hpke.Receiver receiver = receiver(RawBase64.decode(arguments.get(1)));
        try {
            return Optional.of(receiver.open(new byte[0], stanza.body()));
        } catch (DecryptionException forSomebodyElse) {
            return Optional.empty();
        }
    }

    private Hpke.Receiver receiver(byte[] encapsulation) {
        Curve curve = key.curve();
        try {
            return Hpke.on(curve).receiver(key, encapsulation, HpkeRecipient.info(curve));
        } catch (InvalidInputException e) {
            throw Header.damaged("its ephemeral key is not an uncompressed point on " + curve.name());
        }
    }

    @Override
    Object writeReplace() {
        return new AgeForm("HpkeIdentity", key);
    }
}
