package org.tercet.age;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.InvalidInputException;
import org.tercet.testing.Outside;

class PostQuantumTest {
    private static final Identity IDENTITY = new HybridIdentity(Messages.content(32));

    @Test
    void theKemMatchesItsVectors() throws IOException {
        String json = Files.readString(Outside.file("vectors/hpke-pq.json"));
        List<String> vectors = Arrays.stream(json.split("(?=\"mode\")"))
                .filter(vector -> vector.contains("\"kem_id\": " + 0x647a))
                .toList();
        assertThat(vectors).hasSize(2).allSatisfy(vector -> {
            HybridKem key = new HybridKem(bytes(vector, "skRm"));
            HybridKem.Encapsulation sent = HybridKem.encapsulate(bytes(vector, "pkRm"), giving(bytes(vector, "ikmE")));
            assertThat(key.publicKey()).isEqualTo(bytes(vector, "pkRm"));
            assertThat(sent.ciphertext()).isEqualTo(bytes(vector, "enc"));
            assertThat(sent.secret())
                    .isEqualTo(key.decapsulate(bytes(vector, "enc")))
                    .isEqualTo(bytes(vector, "shared_secret"));
        });
        // The first has age's suite. Its ciphertexts have associated data, which changes only their tags.
        String vector = vectors.get(0);
        byte[] plaintext = bytes(vector, "pt");
        assertThat(WrapKey.ofHybrid(bytes(vector, "shared_secret"), bytes(vector, "info"))
                        .seal(plaintext))
                .startsWith(Arrays.copyOf(bytes(vector, "ct"), plaintext.length));
    }

    @Test
    void keysComeBackFromTheirText() {
        assertThat(Identity.parse(Messages.AGE_SECRET).encode()).isEqualTo(Messages.AGE_SECRET);
        for (Identity identity : List.of(Identity.generate(), Identity.generatePostQuantum())) {
            Recipient recipient = Recipient.parse(identity.recipient().toString());
            byte[] message = Age.encryptor(List.of(recipient)).encrypt(new byte[] {7});
            assertThat(Age.decryptor(List.of(Identity.parse(identity.encode()))).decrypt(message))
                    .containsExactly(7);
            assertThat(identity.toString()).doesNotContainIgnoringCase("secret");
        }
    }

    @Test
    void itIsNotMixedWithOtherRecipients() {
        for (Recipient other : List.of(Recipient.parse(Messages.AGE_PUBLIC), Recipient.of(Messages.KEY.publicKey()))) {
            assertThatThrownBy(() -> Age.encryptor(List.of(other, IDENTITY.recipient())))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("cannot be mixed");
        }
    }

    @Test
    void theMostRecipientsFitInAHeader() {
        byte[] fileKey = Messages.content(16);
        Stanza other = Identity.generatePostQuantum().recipient().wrap(fileKey);
        List<Stanza> stanzas = new ArrayList<>(Collections.nCopies(Header.MAX_STANZAS, other));
        assertThat(Header.encode(stanzas, fileKey).length).isLessThan(Header.MAX_BYTES);
    }

    @Test
    void aKeyWithABadHalfIsRefused() {
        byte[] key = new HybridKem(Messages.content(32)).publicKey();
        byte[] unreduced = key.clone();
        Arrays.fill(unreduced, 0, 3, (byte) 0xff);
        assertThatThrownBy(() -> Recipient.parse(Bech32.encode("age1pq1", unreduced)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("out of range");
        Arrays.fill(key, key.length - 32, key.length, (byte) 0);
        Encryptor lowOrder = Age.encryptor(List.of(Recipient.parse(Bech32.encode("age1pq1", key))));
        assertThatThrownBy(() -> lowOrder.encrypt(new byte[1]))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("order");
    }

    @ParameterizedTest
    @CsvSource({
        "age1yubikey1qwt50d05nh5vutpdzmlg5wn80xq5negm4uj9ghv0snvdd3yysf5yw3rhl3t, age1yubikey1…",
        "age1tag1qwt50d05nh5vutpdzmlg5wn80xq5negm4uj9ghv0snvdd3yysf5yw3rhl3t, age1tag1…",
        "ssh-dss AAAAB3NzaC1kc3M=, DSA"
    })
    void otherRecipientsAreNamedAsUnsupported(String text, String name) {
        assertThatThrownBy(() -> Recipient.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(name, "not supported");
    }

    @Test
    void aPluginsIdentityIsNamedAndNotQuoted() {
        assertThatThrownBy(() -> Identity.parse("AGE-PLUGIN-YUBIKEY-1QQQQQQ"))
                .hasMessageContainingAll("plugin", "not supported")
                .hasMessageNotContaining("QQQ");
    }

    private static SecureRandom giving(byte[] bytes) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        return new SecureRandom() {
            @Override
            public void nextBytes(byte[] out) {
                rest.get(out);
            }
        };
    }

    private static byte[] bytes(String json, String key) {
        return Pattern.compile("\"" + key + "\": \"(\\w*)\"")
                .matcher(json)
                .results()
                .map(match -> HexFormat.of().parseHex(match.group(1)))
                .findFirst()
                .orElseThrow();
    }
}
