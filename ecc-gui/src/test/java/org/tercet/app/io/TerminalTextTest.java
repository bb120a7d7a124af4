package org.tercet.app.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TerminalTextTest {
    @Test
    void dropsWhatCouldDriveATerminalOrReorderText() {
        String controls =
                new String(new int[] {0, 7, 8, '\r', 0x1b, 0x7f, 0x9b, 0x2028, 0x202e, 0x2066, 0x2069}, 0, 11);
        assertThat(TerminalText.clean("a" + controls + "b")).isEqualTo("ab");
    }

    @Test
    void keepsEveryScriptAndJoinedEmoji() {
        String text = "héllo\t世界\nשלום 👩\u200d💻";
        assertThat(TerminalText.clean(text)).isEqualTo(text);
        assertThat(TerminalText.cleanLine("a\tb\r\nc")).isEqualTo("a b c");
    }
}
