package org.tercet.app.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.store.Home;

class PreferencesTest {
    private final List<String> problems = new ArrayList<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"listen_address", "Listen Address", "listenAddress", "listen.address", "listen–address"})
    void aKeyIsFoundHoweverItsWordsAreParted(String key) throws IOException {
        assertThat(read("tercet-settings v1\n" + key + "=127.0.0.9\n").listenAddress())
                .isEqualTo("127.0.0.9");
        assertThat(problems).isEmpty();
    }

    @Test
    void aCommentAboveTheFirstLineIsHarmlessAndKept() throws IOException {
        Preferences preferences = read("# mine\ntercet-settings v1\ntheme=dark\nlisten-address=127.0.0.9\n");
        assertThat(preferences.listenAddress()).isEqualTo("127.0.0.9");
        assertThat(preferences.isDark()).isTrue();
        assertThat(problems).isEmpty();
        Home.at(folder).settings().put("theme", "light");
        assertThat(folder.resolve("settings.txt")).content().contains("# mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            listen-adress=127.0.0.9                           | line 4: there is no such setting
            listen-address: 127.0.0.9                         | line 4: it is not of the form key=value
            listen-address=127.0.0.9;listen-address=0.0.0.0   | line 5: listen-address has another value on line 4
            """)
    void aLineThatCannotBeReadExposesNothingAndCostsNoOtherSetting(String lines, String cause) throws IOException {
        Preferences preferences = read("tercet-settings v1\ntheme=dark\nnearby=true\n" + lines.replace(';', '\n'));
        assertConfined(preferences);
        assertThat(preferences.isDark()).isTrue();
        assertThat(problems).singleElement().asString().contains(cause, "other machines cannot reach this one");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "listen-address=127.0.0.9", "tercet-settings v2\nnearby=true"})
    void aFileThatCannotBeReadExposesNothing(String content) throws IOException {
        assertConfined(read(content));
        assertThat(problems).isNotEmpty();
    }

    @Test
    void everyFlagIsOnUnlessItWasTurnedOffOrCannotBeRead() throws IOException {
        assertThat(Preferences.Flag.values())
                .allMatch(read("tercet-settings v1\n")::is)
                .noneMatch(read("tercet-settings v1\n")::isExplicitlyOn);
        assertThat(Preferences.Flag.values())
                .noneMatch(
                        read("tercet-settings v1\nlisten-at-start=false\nnearby=flase\nkeep-conversations=false\n")
                                ::is);
        assertThat(read("tercet-settings v1\nlisten-at-start=true\n").isExplicitlyOn(Preferences.Flag.LISTEN_AT_START))
                .isTrue();
    }

    private static void assertConfined(Preferences preferences) {
        assertThat(preferences.listenAddress())
                .isEqualTo(InetAddress.getLoopbackAddress().getHostAddress());
        assertThat(preferences.is(Preferences.Flag.NEARBY)).isFalse();
    }

    private Preferences read(String content) throws IOException {
        Files.writeString(folder.resolve("settings.txt"), content);
        return new Preferences(
                Home.at(folder).settings(),
                new Workers(Runnable::run),
                new Signal(),
                failure -> problems.add(failure.getMessage()));
    }
}
