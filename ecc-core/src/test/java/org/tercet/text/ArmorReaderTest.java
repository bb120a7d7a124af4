package org.tercet.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tercet.InvalidInputException;
import org.tercet.testing.Mangling;

class ArmorReaderTest {
    private static final String LABEL = "AGE ENCRYPTED FILE";

    @ParameterizedTest
    @EnumSource
    void mangledBlocksGiveTheirBytes(Mangling mangling) throws IOException {
        Random random = new Random(mangling.ordinal());
        // Around a line, around a decoded chunk, and across the buffers.
        for (int length : new int[] {1, 2, 3, 47, 48, 49, 1535, 1536, 1537, 3072, 20_000}) {
            byte[] contents = new byte[length];
            random.nextBytes(contents);
            byte[] text = mangling.apply(Pem.encode(LABEL, contents), random);
            assertThat(body(new ByteArrayInputStream(text)))
                    .as("%d bytes", length)
                    .isEqualTo(contents);
        }
    }

    @Test
    void aSourceThatTricklesGivesTheSameBytes() throws IOException {
        byte[] contents = new byte[5000];
        new Random(1).nextBytes(contents);
        for (String encoding : Mangling.ENCODINGS) {
            byte[] text = Mangling.encode("世界🙂\n" + Mangling.HTML.apply(Pem.encode(LABEL, contents)), encoding);
            InputStream trickle = new ByteArrayInputStream(text) {
                @Override
                public int read(byte[] target, int offset, int length) {
                    return super.read(target, offset, Math.min(length, 1));
                }
            };
            assertThat(body(trickle)).as(encoding).isEqualTo(contents);
        }
    }

    @Test
    void noCutOffBlockEverEndsCleanly() {
        String text = Pem.encode(LABEL, new byte[100]);
        int whole = text.lastIndexOf("FILE-") + "FILE-".length();
        for (int length = text.indexOf('\n'); length < whole; length++) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> body(cut))
                    .as(cut)
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("truncated");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "QUJD\\nQU!D; line 3 has '!'",
                "QUJDé; U+00E9",
                "QUJDQ; lost or changed",
                "QR==; lost or changed",
                "QQ==QUJD; goes on after the padding",
                "QUJD -----END PUBLIC KEY-----; ends with END PUBLIC KEY",
                "QUJD -----BEGIN AGE ENCRYPTED FILE----- QUJD; END line is missing"
            })
    void damageIsNamed(String digits, String cause) {
        assertThatThrownBy(() -> body("-----BEGIN " + LABEL + "-----\n" + digits + "\n-----END " + LABEL + "-----\n"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void lineNumbersSurviveRefillsAndCrlf() {
        String text = "-----BEGIN " + LABEL + "-----\r\n" + "QUJD\r\n".repeat(9000) + "?";
        assertThatThrownBy(() -> body(text)).hasMessageContaining("line 9002 ");
    }

    @Test
    void textBeforeBeginIsNoQuoteMarkUnlessTheNextLineRepeatsIt() throws IOException {
        String text = "QUJD-----BEGIN " + LABEL + "-----\nREVG\nQUJD\n-----END " + LABEL + "-----";
        assertThat(body(text)).asString(UTF_8).isEqualTo("DEFABC");
    }

    @Test
    void blocksComeInOrderAndUnreadOnesMayBeDamaged() throws IOException {
        String text = "-----BEGIN ONE-----\n?!\n-----END ONE-----\n" + Pem.encode("TWO", new byte[] {2})
                + Pem.encode("NO 3", new byte[] {3});
        ArmorReader armor = new ArmorReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
        assertThat(armor.find("TWO")).isTrue();
        assertThat(armor.body().read()).isEqualTo(2);
        assertThat(armor.body().read()).isEqualTo(-1);
        assertThat(armor.next()).isTrue();
        assertThat(armor.label()).isEqualTo("NO 3");
        assertThat(armor.next()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "REWRAPPED")
    void theEncryptionHeaderSurvives(Mangling mangling) throws IOException {
        for (String header : new String[] {"AES-128-CBC," + "0A".repeat(16), "DES-EDE3-CBC," + "0B".repeat(8)}) {
            // A body of hex digits could be taken for more of the IV.
            String text = "-----BEGIN K-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: " + header + "\n\n" + "A".repeat(32)
                    + "\n-----END K-----\n";
            ArmorReader armor = new ArmorReader(
                    new ByteArrayInputStream(mangling.apply(text).getBytes(UTF_8)));
            assertThat(armor.find("K")).isTrue();
            assertThat(armor.encryptionHeader()).contains(header);
            assertThat(armor.body().readAllBytes()).isEqualTo(new byte[24]);
        }
    }

    @Test
    void theSearchOfAnEndlessStreamStops() throws IOException {
        for (String unit : new String[] {"\0", "-", "x", "-----BEGIN OTHER-----\n"}) {
            InputStream endless = new InputStream() {
                private long position;

                @Override
                public int read() {
                    return unit.charAt((int) (position++ % unit.length()));
                }
            };
            assertThat(new ArmorReader(endless).find(LABEL)).isFalse();
        }
    }

    private static byte[] body(String text) throws IOException {
        return body(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private static byte[] body(InputStream text) throws IOException {
        ArmorReader armor = new ArmorReader(text);
        assertThat(armor.find(LABEL)).isTrue();
        return armor.body().readAllBytes();
    }
}
