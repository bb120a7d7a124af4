package org.tercet.app.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class StyleTest {
    /** FlatLaf passes over a class that it does not know in silence. */
    @Test
    void theStylesAreThoseOfThePropertiesFile() throws Exception {
        Properties theme = new Properties();
        try (var file = Style.class.getResourceAsStream("FlatLaf.properties")) {
            theme.load(file);
        }

        assertThat(theme.stringPropertyNames().stream()
                        .filter(key -> key.startsWith("[style]"))
                        .map(key -> key.substring(key.indexOf('.') + 1)))
                .hasSameElementsAs(Arrays.stream(Style.values())
                        .map(style -> style.styleClass)
                        .toList());
    }
}
