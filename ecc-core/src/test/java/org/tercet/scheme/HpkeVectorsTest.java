package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.testing.Outside;

/** The cases of RFC 9180, appendix A, on P-256, P-521 and X25519. */
class HpkeVectorsTest {
    private static final Map<Integer, String> KEMS = Map.of(0x10, "P-256", 0x12, "P-521");

    private int encryptions;
    private int exports;

    @ParameterizedTest
    @CsvSource({"rfc9180-hpke.json, 8", "rfc9180-hpke-x25519.json, 4"})
    void rfc9180(String file, int count) throws IOException {
        String json = Files.readString(Outside.file("vectors/rfc/" + file));
        List<String> setups = List.of(json.split("(?=\"mode\")"));
        setups.subList(1, setups.size()).forEach(this::check);
        assertThat(List.of(setups.size() - 1, encryptions, exports)).containsExactly(count, 6 * count, 3 * count);
    }

    private void check(String setup) {
        int kem = number(setup, "kem_id");
        Hpke hpke = (kem == 0x20 ? Hpke.onX25519() : Hpke.on(Curve.named(KEMS.get(kem))))
                .withHash(List.of(Hash.SHA_256, Hash.SHA_384, Hash.SHA_512).get(number(setup, "kdf_id") - 1))
                .withAead(Hpke.Aead.values()[number(setup, "aead_id") - 1]);
        AnyPrivateKey recipient = derive(hpke, setup, "R");
        AnyPrivateKey senderKey = number(setup, "mode") == 2 ? derive(hpke, setup, "S") : null;
        byte[] info = bytes(setup, "info");
        byte[] enc = bytes(setup, "enc");

        Hpke.Sender sender = hpke.encapsulate(derive(hpke, setup, "E"), recipient.publicKey(), info, senderKey);
        Hpke.Receiver receiver = senderKey == null
                ? hpke.receiver(recipient, enc, info)
                : hpke.receiver(recipient, enc, info, senderKey.publicKey());
        assertThat(sender.encapsulation()).isEqualTo(enc);

        int sequence = 0;
        for (String encryption : objects(setup, "seq")) {
            for (; sequence < number(encryption, "seq"); sequence++) {
                receiver.open(Bytes.EMPTY, sender.seal(Bytes.EMPTY, Bytes.EMPTY));
            }
            byte[] aad = bytes(encryption, "aad");
            assertThat(sender.seal(aad, bytes(encryption, "pt"))).isEqualTo(bytes(encryption, "ct"));
            assertThat(receiver.open(aad, bytes(encryption, "ct"))).isEqualTo(bytes(encryption, "pt"));
            sequence++;
            encryptions++;
        }
        for (String export : objects(setup, "exporter_context")) {
            byte[] context = bytes(export, "exporter_context");
            assertThat(sender.export(context, number(export, "L")))
                    .isEqualTo(receiver.export(context, number(export, "L")))
                    .isEqualTo(bytes(export, "exported_value"));
            exports++;
        }
    }

    private static AnyPrivateKey derive(Hpke hpke, String setup, String party) {
        AnyPrivateKey key = hpke.deriveKey(bytes(setup, "ikm" + party), AnyPrivateKey.class);
        assertThat(key instanceof EcPrivateKey ec ? ec.scalar().toBytes() : ((X25519PrivateKey) key).toBytes())
                .isEqualTo(bytes(setup, "sk" + party + "m"));
        assertThat(key.publicKey().encode()).isEqualTo(bytes(setup, "pk" + party + "m"));
        return key;
    }

    private static List<String> objects(String json, String firstKey) {
        return find(json, "(\"" + firstKey + "\"[^}]*)");
    }

    private static byte[] bytes(String json, String key) {
        return Samples.HEX.parseHex(find(json, '"' + key + "\": \"(\\w*)").get(0));
    }

    private static int number(String json, String key) {
        return Integer.parseInt(find(json, '"' + key + "\": (\\d+)").get(0));
    }

    private static List<String> find(String json, String pattern) {
        return Pattern.compile(pattern)
                .matcher(json)
                .results()
                .map(m -> m.group(1))
                .toList();
    }
}
