package org.tercet.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.tercet.testing.Outside;

class ChangelogTest {
    @Test
    void listsEveryBreakThatJapicmpPassesOver() throws IOException {
        String pom = Files.readString(Outside.projectRoot().resolve("pom.xml"));
        List<String> breaks = Pattern.compile("<exclude>(?:[a-z]+\\.)*([^(<]*)")
                .matcher(pom.substring(pom.indexOf("japicmp-maven-plugin")))
                .results()
                .map(exclusion -> "`" + exclusion.group(1).replace('#', '.') + "`")
                .toList();
        String latest =
                Files.readString(Outside.projectRoot().resolve("CHANGELOG.md")).split("\\R## ")[1];
        assertThat(breaks).allSatisfy(name -> assertThat(latest).contains(name));
    }
}
