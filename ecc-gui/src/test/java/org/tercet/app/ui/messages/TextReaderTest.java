package org.tercet.app.ui.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextReaderTest {
    @ParameterizedTest
    @ValueSource(strings = {"a line\n", "🔑", "x"})
    void thePagesHoldAllOfTheTextAndSplitNoCharacter(String unit) {
        String text = "." + unit.repeat(50_000);
        List<String> pages = TextReader.pagesOf(text);
        assertThat(String.join("", pages)).isEqualTo(text);
        assertThat(pages).hasSizeGreaterThan(2).allMatch(page -> page.endsWith(unit) && page.length() <= 20_000);
    }
}
