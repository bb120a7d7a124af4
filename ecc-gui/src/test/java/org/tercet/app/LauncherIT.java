package org.tercet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher in a small source tree, with a Maven that only counts its runs and copies the packaged jar. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class LauncherIT {
    private static final String TREE = """
            tree='a tree'
            mkdir -p bin "$tree"/ecc-{core,parallel,gui}/src/{main,test}
            touch "$tree"/pom.xml "$tree"/ecc-core/src/main/A.java builds
            cp "$PROJECT/ecc" "$tree"
            ln -s "../$tree/ecc" bin/link && ln -s link bin/tercet
            cat > bin/mvn <<END
            #!/bin/sh
            echo build >> "$PWD/builds"
            cat
            [ -e "$PWD/broken" ] && echo 'A.java does not compile' && exit 1
            cp "$PWD/../ecc.jar" ecc-gui/target/ecc.jar
            END
            chmod +x bin/mvn
            PATH=$PWD/bin:$PATH
            """;

    @TempDir
    Path folder;

    @Test
    void buildsOnceForAWholePipelineAndLeavesItsStreamsAlone() throws Exception {
        assertThat(Scripts.run(folder, TREE + """
                ecc keygen -o 'ключ 1'
                ln -s ../../java bin/java
                echo 'héllo 世界' | tercet encrypt -r 'ключ 1.pub' | tercet decrypt -i 'ключ 1'
                tercet nonsense 2>/dev/null || echo "exit $?"
                cat builds
                find "$tree" -name '*.jsa' -size +1M | wc -l
                """)).isEqualTo("héllo 世界\nexit 2\nbuild\n1\n");
    }

    @Test
    void buildsAgainExactlyWhenTheJarCannotBeTrusted() throws Exception {
        assertThat(Scripts.run(folder, TREE + """
                printf '#!/bin/sh\\n' > bin/java && chmod +x bin/java
                step() { : > builds; tercet; echo "$1: $(wc -l < builds)"; find "$tree" -exec touch -d 2020-01-01 {} +; }
                step missing
                step unchanged
                touch "$tree"/ecc-core/src/test/ATest.java && step 'new test'
                touch "$tree"/ecc-core/src/main/A.java && step 'changed source'
                rm "$tree"/ecc-core/src/main/A.java && step 'deleted source'
                sh -c 'echo $$' > "$tree"/ecc-gui/target/launcher.lock && step 'killed build'
                touch broken "$tree"/pom.xml && step broken 2>&1 | cut -c1-23
                ls "$tree"/ecc-gui/target | grep -c -e ecc.jar -e lock || true
                """)).isEqualTo("""
                missing: 1
                unchanged: 0
                new test: 0
                changed source: 1
                deleted source: 1
                killed build: 1
                A.java does not compile
                ecc: The build failed.\s
                broken: 1
                0
                """);
    }

    @Test
    void everyCommandCanUnlockAKeyOnAMachineWithOneGigabyte() throws Exception {
        assertThat(Scripts.run(folder, TREE + """
                echo 'a long passphrase' > passphrase
                ecc keygen -o key
                tercet encrypt --passphrase-file passphrase -o locked key
                ECC_JAVA_OPTS=-XX:MaxRAM=1g tercet sign -i locked --passphrase-file passphrase -o signature builds
                ecc verify -r key.pub -s signature builds >/dev/null 2>&1 && echo verified
                """)).isEqualTo("verified\n");
    }

    /** As in Git Bash, and on the file systems of memory sticks. */
    @Test
    void runsWhereLinksCannotBeMade() throws Exception {
        assertThat(Scripts.run(folder, TREE + """
                printf '#!/bin/sh\\necho ran\\n' > bin/java && printf '#!/bin/sh\\nexit 1\\n' > bin/ln
                chmod +x bin/java bin/ln
                timeout 120 "$tree"/ecc --version
                cat builds
                """)).isEqualTo("ran\nbuild\n");
    }
}
