package org.tercet.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.testing.Mangling;

class TextTest {
    @ParameterizedTest
    @FieldSource("org.tercet.testing.Mangling#ENCODINGS")
    void decodingChangesNothingButTheEncoding(String encoding) {
        for (String text : new String[] {"", "x", " > pä\\n%20ss–世界🙂\r\n".repeat(2000)}) {
            assertThat(Text.decode(Mangling.encode(text, encoding))).isEqualTo(text);
        }
    }

    @Test
    void whatIsNotUtf8IsWindows1252() {
        assertThat(Text.decode("pässwörd – €é".getBytes(Charset.forName("windows-1252"))))
                .isEqualTo("pässwörd – €é");
    }

    @Test
    void linesLoseTheirMarginsAndKeepTheirNumbers() {
        assertThat(Text.lines("> > one \r\n\r\n\ttwo > 1\\n“３”−5% & <b>".getBytes(UTF_8)))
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
