package org.tercet.app.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;

class WindowsArgumentsTest {
    private static final String[] MANGLED = {"demo", "Lódz ??"};

    @Test
    void quotesAndBackslashesFollowMicrosoftsRules() {
        assertThat(WindowsArguments.split("\"a b c\" d\te")).containsExactly("a b c", "d", "e");
        assertThat(WindowsArguments.split("\"ab\\\"c\" \"\\\\\" d")).containsExactly("ab\"c", "\\", "d");
        assertThat(WindowsArguments.split("a\\\\\\b d\"e f\"g h")).containsExactly("a\\\\\\b", "de fg", "h");
        assertThat(WindowsArguments.split("a\\\\\\\"b c")).containsExactly("a\\\"b", "c");
        assertThat(WindowsArguments.split("a\\\\\\\\\"b c\" d")).containsExactly("a\\\\b c", "d");
        assertThat(WindowsArguments.split("a\"b\"\" c d")).containsExactly("ab\" c d");
        assertThat(WindowsArguments.split("  a  \"\"  dir\\ ")).containsExactly("a", "", "dir\\");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java -jar ecc.jar",
                "\"C:\\Program Files\\java.exe\" -Xmx64m  -jar \"C:\\my files\\ecc.jar\"",
                "java -cp ecc.jar org.tercet.app.Main"
            })
    void ourArgumentsFollowTheJarOrTheMainClass(String start) {
        assertThat(WindowsArguments.typed(MANGLED, Optional.of(start + " demo \"Łódź 世界\" -jar Really??"), false))
                .containsExactly("demo", "Łódź 世界", "-jar", "Really??");
    }

    @Test
    void aPackagedLauncherHasOnlyOurs() {
        assertThat(WindowsArguments.typed(MANGLED, Optional.of("ecc.exe demo -jar 文"), true))
                .containsExactly("demo", "-jar", "文");
    }

    @Test
    void whatCannotBeReadAgainIsRefusedIfItMayHaveLostCharacters() {
        String[] plain = {"demo", "Lodz"};
        assertThat(WindowsArguments.typed(plain, Optional.empty(), false)).isEqualTo(plain);
        assertThat(WindowsArguments.typed(plain, Optional.of("java @options Lodz"), false))
                .isEqualTo(plain);
        assertThatThrownBy(() -> WindowsArguments.typed(plain, Optional.of("java @options Łodz"), false))
                .isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> WindowsArguments.typed(new String[] {"a?"}, Optional.empty(), false))
                .isInstanceOf(InvalidInputException.class);
    }

    @Test
    void aRestartedLauncherMayPassOnlyArgumentsWithoutQuotes() {
        String program = "\"C:\\Program Files\\Tercet\\ecc.exe\" ";
        WindowsArguments.requireNoQuotes(program + "encrypt C:\\dir\\file");
        for (String spoilt : new String[] {"demo {\"a\":1}", "demo \"C:\\my dir\\\" x"}) {
            assertThatThrownBy(() -> WindowsArguments.requireNoQuotes(program + spoilt))
                    .hasMessageContaining("on the path");
        }
    }
}
