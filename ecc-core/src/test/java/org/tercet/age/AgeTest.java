package org.tercet.age;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.age.Messages.AGE_PUBLIC;
import static org.tercet.age.Messages.AGE_SECRET;
import static org.tercet.age.Messages.CHUNK;
import static org.tercet.age.Messages.DECRYPTOR;
import static org.tercet.age.Messages.ENCRYPTOR;
import static org.tercet.age.Messages.KEY;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.WrongKeyException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Mangling;
import org.tercet.testing.Outside;
import org.tercet.testing.ToyCurve;

class AgeTest {
    private static final String TEXT = "héllo 世界 🙂\r\n";

    @Test
    void aKeyOnAUsersOwnCurveIsRefused() {
        EcPrivateKey key =
                EcPrivateKey.generate(ToyCurve.withPrimeSubgroups().get(0).toCurve());
        assertThatThrownBy(() -> Identity.of(key)).hasMessageContaining("named curve");
        assertThatThrownBy(() -> Recipient.of(key.publicKey())).hasMessageContaining("named curve");
    }

    @Test
    void bothDirectionsFlushTheirOutput() throws IOException {
        ByteArrayOutputStream sealed = new ByteArrayOutputStream();
        ENCRYPTOR.encrypt(new ByteArrayInputStream(new byte[] {7}), new BufferedOutputStream(sealed));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        DECRYPTOR.decrypt(new ByteArrayInputStream(sealed.toByteArray()), new BufferedOutputStream(out));
        assertThat(out.toByteArray()).containsExactly(7);
    }

    @Test
    void oneMessageOpensForAKeyOnEachCurveAndForNoOther() {
        List<EcPrivateKey> keys = new ArrayList<>(
                Curve.all().stream().map(curve -> Messages.key(curve, 2)).toList());
        keys.add(Messages.key(Curve.defaultCurve(), 3));
        String armored =
                Age.encrypt(TEXT, keys.stream().map(EcPrivateKey::publicKey).toArray(EcPublicKey[]::new));

        keys.forEach(key -> assertThat(Age.decrypt(armored, key)).isEqualTo(TEXT));
        assertThatThrownBy(() -> Age.decrypt(armored, KEY))
                .isInstanceOf(WrongKeyException.class)
                .hasMessageContainingAll("Wrong key", "P-521");
    }

    @Test
    void aPipeThatWasOpenedAsAFileDecrypts(@TempDir Path folder) throws IOException {
        Path pipe = folder.resolve("pipe");
        Outside.run(Outside.program("mkfifo"), pipe);
        byte[] content = Messages.content(3 * CHUNK);
        Thread writer = new Thread(new FutureTask<>(() -> Files.write(pipe, ENCRYPTOR.encrypt(content))));
        writer.setDaemon(true);
        writer.start();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (InputStream in = Files.newInputStream(pipe)) {
            DECRYPTOR.decrypt(in, out);
        }
        assertThat(out.toByteArray()).isEqualTo(content);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, 2 * CHUNK + 1})
    void payloadHasOneTagForEachChunkAndNoEmptyLastChunk(int length) {
        byte[] content = Messages.content(length);
        byte[] message = ENCRYPTOR.encrypt(content);

        int chunks = Math.max(1, (length + CHUNK - 1) / CHUNK);
        assertThat(message.length - Messages.headerLength(message)).isEqualTo(16 + length + 16 * chunks);
        assertThat(DECRYPTOR.decrypt(message)).isEqualTo(content);
    }

    @Test
    void armorIsStrictPemWhereverTheLastLineEnds() {
        int overhead = ENCRYPTOR.encrypt(new byte[0]).length;
        for (int length = 48 * 1024 - overhead - 49; length <= 48 * 1024 - overhead + 3; length++) {
            byte[] content = Messages.content(length);
            byte[] armored = ENCRYPTOR.armored().encrypt(content);
            List<String> lines = List.of(Messages.text(armored).split("\n", -1));

            assertThat(lines).startsWith("-----BEGIN AGE ENCRYPTED FILE-----");
            assertThat(lines).endsWith("-----END AGE ENCRYPTED FILE-----", "");
            assertThat(lines.subList(1, lines.size() - 3)).allMatch(line -> line.length() == 64);
            assertThat(lines.get(lines.size() - 3).length()).isBetween(4, 64);
            assertThat(DECRYPTOR.decrypt(armored)).isEqualTo(content);
        }
    }

    @ParameterizedTest
    @EnumSource
    void armorSurvives(Mangling mangling) {
        assertThat(Age.decrypt(mangling.apply(Age.encrypt(TEXT, KEY.publicKey())), KEY))
                .isEqualTo(TEXT);
    }

    @Test
    void armorSurvivesUtf16() {
        byte[] saved = ("\ufeff" + Age.encrypt(TEXT, KEY.publicKey())).getBytes(UTF_16LE);
        assertThat(DECRYPTOR.decrypt(saved)).isEqualTo(TEXT.getBytes(UTF_8));
    }

    @Test
    void aSecondArmoredMessageIsNotSilentlyDropped() {
        String armored = Age.encrypt(TEXT, KEY.publicKey());
        assertThatThrownBy(() -> Age.decrypt(armored + armored, KEY)).hasMessageContaining("more than one message");
    }

    @Test
    void fileKeyEphemeralKeyAndNonceAreFreshEachTime() {
        byte[] first = ENCRYPTOR.encrypt(new byte[0]);
        byte[] second = ENCRYPTOR.encrypt(new byte[0]);
        int header = Messages.headerLength(first);

        assertThat(Messages.text(first).split("\n")[1])
                .isNotEqualTo(Messages.text(second).split("\n")[1]);
        assertThat(Messages.text(first).substring(header, header + 16))
                .isNotEqualTo(Messages.text(second).substring(header, header + 16));
        byte[] spliced = Messages.bytes(Messages.text(first).substring(0, header)
                + Messages.text(second).substring(header));
        assertThatThrownBy(() -> DECRYPTOR.decrypt(spliced)).isInstanceOf(DecryptionException.class);
    }

    @Test
    void textIsNeverAlteredOnTheWay() {
        assertThatThrownBy(() -> Age.encrypt("half \ud83d", KEY.publicKey())).hasMessageContaining("surrogate");
        String binary = Messages.text(ENCRYPTOR.armored().encrypt(new byte[] {(byte) 0xff}));
        assertThatThrownBy(() -> Age.decrypt(binary, KEY)).hasMessageContaining("UTF-8");
    }

    @Test
    void takesOneTo1024Recipients() {
        Recipient recipient = Recipient.of(KEY.publicKey());
        assertThatThrownBy(() -> Age.encrypt(TEXT)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> Age.decryptor(List.of())).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> Age.encryptor(Collections.nCopies(1025, recipient)))
                .hasMessageContaining("1024");

        byte[] message = Age.encryptor(Collections.nCopies(1024, recipient)).encrypt(new byte[] {7});
        assertThat(DECRYPTOR.decrypt(message)).containsExactly(7);
    }

    @Test
    void theSpecificationsIdentityHasItsRecipient() {
        assertThat(Identity.parse(AGE_SECRET).recipient()).hasToString(AGE_PUBLIC);
        assertThat(Recipient.parse(" " + AGE_PUBLIC.toUpperCase(Locale.ROOT) + "\n"))
                .hasToString(AGE_PUBLIC);
        assertThat(Identity.parse(AGE_SECRET)).hasToString("Identity[" + AGE_PUBLIC + "]");
    }

    @Test
    void everyMistypedCharacterIsCaughtAndNoSecretIsQuoted() {
        for (int i = 0; i < AGE_SECRET.length(); i++) {
            for (String typo : List.of("", "B", AGE_SECRET.charAt(i) == 'Q' ? "P" : "Q")) {
                String mistyped = AGE_SECRET.substring(0, i) + typo + AGE_SECRET.substring(i + 1);
                assertThatThrownBy(() -> Identity.parse(mistyped))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageNotContaining("GFPYY");
            }
        }
        assertThatThrownBy(() -> Recipient.parse(AGE_SECRET))
                .hasMessageContaining("secret")
                .hasMessageNotContaining("GFPYY");
    }

    @Test
    void refusesARecipientOfLowOrder() {
        Encryptor encryptor = Age.encryptor(List.of(Recipient.parse(Bech32.encode("age1", new byte[32]))));
        assertThatThrownBy(() -> encryptor.encrypt(new byte[1])).hasMessageContaining("low order");
    }
}
