package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.Outside;

/** The cases of RFC 9180, appendix A, on P-256 and P-521. */
class HpkeVectorsTest {
    private static final Map<Integer, String> KEMS = Map.of(0x10, "P-256", 0x12, "P-521");

    private int encryptions;
    private int exports;

    @Test
    void rfc9180() throws IOException {
        String json = Files.readString(Outside.file("vectors/rfc/rfc9180-hpke.json"));
        List<String> setups = List.of(json.split("(?=\"mode\")"));
        setups.subList(1, setups.size()).forEach(this::check);
        assertThat(List.of(setups.size() - 1, encryptions, exports)).containsExactly(8, 48, 24);
    }

    private void check(String setup) {
        Hpke hpke = Hpke.on(Curve.named(KEMS.get(number(setup, "kem_id"))))
                .withHash(List.of(Hash.SHA_256, Hash.SHA_384, Hash.SHA_512).get(number(setup, "kdf_id") - 1))
                .withAead(Hpke.Aead.values()[number(setup, "aead_id") - 1]);
        EcPrivateKey recipient = derive(hpke, setup, "R");
        EcPrivateKey senderKey = number(setup, "mode") == 2 ? derive(hpke, setup, "S") : null;
        byte[] info = bytes(setup, "info");
        byte[] enc = bytes(setup, "enc");

        Hpke.Sender sender =
                hpke.encapsulate(derive(hpke, setup, "E").scalar(), recipient.publicKey(), info, senderKey);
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

    private static EcPrivateKey derive(Hpke hpke, String setup, String party) {
        EcPrivateKey key = hpke.deriveKey(bytes(setup, "ikm" + party));
        assertThat(key.scalar().toBytes()).isEqualTo(bytes(setup, "sk" + party + "m"));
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
