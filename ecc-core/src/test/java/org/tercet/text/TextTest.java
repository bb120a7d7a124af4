package org.tercet.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.testing.Mangling;

class TextTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "+UTF-8", "+UTF-16LE", "+UTF-16BE", "+UTF-32LE", "+UTF-32BE"})
    void decodingChangesNothingButTheEncoding(String encoding) {
        for (String text : new String[] {"", "x", " > pä\\n%20ss–世界🙂\r\n".repeat(2000)}) {
            assertThat(Text.decode(Mangling.encode(text, encoding), "It")).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, pässwörd, is not UTF-8", "UTF-16LE, sesame, byte order mark", "UTF-32BE, x, zero bytes"})
    void noOtherEncodingIsGuessed(String encoding, String text, String cause) {
        assertThatThrownBy(() -> Text.decode(Mangling.encode(text, encoding), "pass.txt"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("pass.txt", cause, "Save it in the encoding UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "+UTF-16LE", "windows-1252", "KOI8-R"})
    void asciiIsFoundInAnyEncoding(String encoding) {
        byte[] saved = Mangling.encode("# 25°\r\nfb\u00a0ff\\n00ab\r\n", encoding);
        assertThat(BareBytes.decode(saved).orElseThrow()).containsExactly(0xFB, 0xFF, 0x00, 0xAB);
    }

    @Test
    void utf8MayBeCutAnywhere() throws IOException {
        byte[] bytes = "aä世🙂".getBytes(UTF_8);
        for (int cut = 0; cut <= bytes.length; cut++) {
            Utf8Decoder decoder = new Utf8Decoder(CodingErrorAction.REPORT);
            String start = decoder.decode(bytes, 0, cut);
            assertThat(decoder.isMidCharacter()).isEqualTo(start.getBytes(UTF_8).length < cut);
            assertThat(start + decoder.decode(bytes, cut, bytes.length - cut)).isEqualTo("aä世🙂");
        }
        byte[] latin1 = {'a', (byte) 0xE4, 'b'};
        assertThat(new Utf8Decoder(CodingErrorAction.REPLACE).decode(latin1, 0, 3))
                .isEqualTo("a\uFFFDb");
        assertThatThrownBy(() -> new Utf8Decoder(CodingErrorAction.REPORT).decode(latin1, 0, 3))
                .isInstanceOf(CharacterCodingException.class);
    }

    @Test
    void linesLoseTheirMarginsAndKeepTheirNumbers() {
        assertThat(Text.mend("> > one\r\n\r\n\ttwo > 1\\n“３”−5% & <b>".getBytes(UTF_8))
                        .lines())
                .containsExactly("one", "", "two > 1", "\"3\"-5% & <b>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fbff00ab", "0xFBFF00AB\r\n", "fb:ff:\n  00:ab", "# note\n'+/8Aqw=='", "-_8A\nqw"})
    void bareBytesMayBeHexOrBase64(String text) {
        assertThat(BareBytes.decode(text.getBytes(UTF_8)).orElseThrow()).containsExactly(0xFB, 0xFF, 0x00, 0xAB);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "not base64!", "abcde"})
    void otherTextIsNoBareBytes(String text) {
        assertThat(BareBytes.decode(text.getBytes(UTF_8))).isEmpty();
    }

    @Test
    void aSmallFileMayHaveOneMebibyteAndNoMore(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("key"), new byte[1 << 20]);
        assertThat(SmallFile.read(file, "key file")).hasSize(1 << 20);
        Files.write(file, new byte[(1 << 20) + 1]);
        assertThatThrownBy(() -> SmallFile.read(file, "key file"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("1 MiB");
        assertThatThrownBy(() -> SmallFile.read(folder, "key file"))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("folder");
    }
}
