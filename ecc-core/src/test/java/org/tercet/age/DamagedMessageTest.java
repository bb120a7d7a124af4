package org.tercet.age;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.age.Messages.CHUNK;
import static org.tercet.age.Messages.DECRYPTOR;
import static org.tercet.age.Messages.ENCRYPTOR;
import static org.tercet.age.Messages.SEALED_CHUNK;
import static org.tercet.age.Messages.bytes;
import static org.tercet.age.Messages.text;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.tercet.DecryptionException;
import org.tercet.TercetException;
import org.tercet.testing.Damage;
import org.tercet.text.Pem;

class DamagedMessageTest {
    private static final byte[] SHORT_CONTENT = Messages.content(20);
    private static final Encryptor TO_BOTH =
            Age.encryptor(List.of(Recipient.of(Messages.KEY.publicKey()), Recipient.parse(Messages.AGE_PUBLIC)));

    private final byte[] content = Messages.content(3 * CHUNK);
    private final String message = text(ENCRYPTOR.encrypt(content));
    private final String head = message.substring(0, message.length() - 3 * SEALED_CHUNK);

    @Test
    void everyChangedByteAndEveryCutIsRefused() {
        byte[] whole = TO_BOTH.encrypt(SHORT_CONTENT);
        for (int i = 0; i < whole.length; i++) {
            byte[] changed = whole.clone();
            changed[i] ^= (byte) (1 << (i % 8));
            byte[] cut = Arrays.copyOf(whole, i);
            assertThatThrownBy(() -> DECRYPTOR.decrypt(changed)).isInstanceOf(TercetException.class);
            assertThatThrownBy(() -> DECRYPTOR.decrypt(cut))
                    .isInstanceOf(TercetException.class)
                    .hasMessageMatching(i < "age-encryption.org/".length() ? ".*(empty|damaged).*" : ".*cut off.*");
        }
    }

    @Test
    void aChangeToAPassphraseOrPostQuantumMessageIsRefused() {
        char[] passphrase = {'a'};
        Identity hybrid = Identity.generatePostQuantum();
        Decryptor decryptor = Age.decryptor(List.of(hybrid, Identity.ofPassphrase(passphrase)));
        for (Recipient recipient : List.of(hybrid.recipient(), Recipient.ofPassphrase(passphrase, 2))) {
            byte[] whole = Age.encryptor(List.of(recipient)).encrypt(SHORT_CONTENT);
            assertThat(decryptor.decrypt(whole)).isEqualTo(SHORT_CONTENT);
            for (int i = 0; i < whole.length; i += 1 + whole.length / 400) {
                byte[] changed = whole.clone();
                changed[i] ^= (byte) (1 << (i % 8));
                assertThatThrownBy(() -> decryptor.decrypt(changed)).isInstanceOf(TercetException.class);
            }
        }
    }

    @Test
    void seededDamageGivesOurExceptionOrTheTrueContent() {
        byte[][] forms = {TO_BOTH.encrypt(SHORT_CONTENT), TO_BOTH.armored().encrypt(SHORT_CONTENT)};
        int refused = 0;
        for (int seed = 0; seed < 1000; seed++) {
            byte[] damaged = Damage.to(forms[seed % 2], new Random(seed));
            try {
                assertThat(DECRYPTOR.decrypt(damaged)).as("seed " + seed).isEqualTo(SHORT_CONTENT);
            } catch (TercetException expected) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(800);
    }

    @Test
    void chunksCanBeNeitherDroppedMovedNorAdded() {
        assertRefused(head + chunk(0) + chunk(1), "is cut off");
        assertRefused(head + chunk(0) + chunk(2), "after its first 64 KiB");
        assertRefused(head + chunk(1) + chunk(0) + chunk(2), "changed or damaged");
        assertRefused(message + "x", "other data follows");
        assertRefused(message + chunk(2), "other data follows");
    }

    @Test
    void onlyTheChunksBeforeTheDamageAreWritten() {
        byte[] damaged = bytes(message);
        damaged[head.length() + SEALED_CHUNK + 9] ^= 1;
        for (Decryptor decryptor : List.of(DECRYPTOR, DECRYPTOR.parallel(ForkJoinPool.commonPool()))) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            assertThatThrownBy(() -> decryptor.decrypt(new ByteArrayInputStream(damaged), out))
                    .isInstanceOf(DecryptionException.class);
            assertThat(out.toByteArray()).isEqualTo(Arrays.copyOf(content, CHUNK));
        }
    }

    @Test
    void anEmptyLastChunkIsRefusedEvenIfAuthentic() {
        byte[] fileKey = new byte[16];
        byte[] header =
                Header.encode(List.of(Recipient.of(Messages.KEY.publicKey()).wrap(fileKey)), fileKey);
        var key = Primitives.cipherKey(fileKey, new byte[16], "payload");
        byte[] full = new byte[SEALED_CHUNK];
        byte[] empty = new byte[16];
        Primitives.seal(key, new byte[12], content, CHUNK, full);
        Primitives.seal(
                key, ByteBuffer.allocate(12).putShort(10, (short) 0x0101).array(), content, 0, empty);

        assertRefused(text(header) + text(new byte[16]) + text(full) + text(empty), "empty chunk");
    }

    @Test
    void aBinaryMessageThatWasHandledAsTextSaysSo() {
        assertRefused(message.replace("\n", "\r\n"), "handled as text");
        assertRefused(text(("\ufeff" + message).getBytes(UTF_16LE)), "handled as text");
        assertRefused("Dear Bob,\n", "not an encrypted message");
    }

    @Test
    void tooMuchTextAroundArmorNamesTheLimit() {
        String armored = Pem.encode(ArmorWriter.LABEL, bytes(message));
        String letter = "Dear Bob,\n".repeat(110_000);
        assertRefused(letter + armored, "1 MiB of text stands before");
        assertRefused(armored + letter + armored, "1 MiB of text around");
    }

    private String chunk(int index) {
        return message.substring(head.length() + index * SEALED_CHUNK, head.length() + (index + 1) * SEALED_CHUNK);
    }

    private static void assertRefused(String damaged, String cause) {
        assertThatThrownBy(() -> DECRYPTOR.decrypt(bytes(damaged)))
                .isInstanceOf(TercetException.class)
                .hasMessageContaining(cause);
    }
}
