package org.tercet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.store.Home;
import org.tercet.app.store.Settings;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.Outside;

/** This build against the last release's own {@code ecc.jar}, in the folder that {@code -Dapi.baseline} names. */
@Tag("slow")
class LastReleaseIT {
    private static final String PRELUDE = """
            set -euo pipefail
            JAVA=${ECC%% -jar *}
            old() { $JAVA -jar ../release.jar "$@"; }
            new() { $ECC "$@"; }
            echo 'héllo 世界 🙂' > text
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheRelease() throws Exception {
        Path jar = Path.of(System.getProperty("api.baseline", ""), "ecc.jar");
        Outside.require(Files.exists(jar), "the last release, which .ci/run builds");
        Files.copy(jar, folder.resolve("release.jar"));
    }

    @Test
    void whatItStoresOpens() throws Exception {
        Scripts.run(folder, PRELUDE + """
                old identity > identity
                old keygen -o 3dik
                old keygen -o p256 --curve P-256
                old contacts add Bob 3dik.pub --address 127.0.0.1:7400
                old contacts list > contacts
                old encrypt -r home/identity.pem -r p256.pub -o binary.age text
                old encrypt -r Bob -a -o armored.age text
                old sign -i p256 -o text.sig text
                $JAVA -cp "../release.jar:$PROJECT/ecc-gui/target/test-classes" org.tercet.app.ReleaseWriter 3dik p256
                cp -R home locked
                echo 'pässwörd' > passphrase
                ECC_HOME=locked old identity passphrase --new-passphrase-file passphrase

                new identity | diff identity -
                new contacts list | diff contacts -
                grep -q Bob contacts
                new decrypt -i p256 binary.age | cmp text -
                new decrypt -i 3dik armored.age | cmp text -
                ECC_HOME=locked new decrypt --passphrase-file passphrase binary.age | cmp text -
                new verify -r p256.pub -s text.sig text
                """);

        Path work = folder.resolve("work");
        Settings settings = Home.at(work.resolve("home")).settings();
        assertThat(settings.get("theme", "")).isEqualTo("dark");
        assertThat(settings.getInt("port", 0, 0, 65535)).isEqualTo(7400);
        for (String name : List.of("3dik", "p256")) {
            EcPrivateKey key = KeyFiles.readPrivateKey(work.resolve(name));
            try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(work.resolve(name + ".ser")))) {
                KeyPair pair = (KeyPair) in.readObject();
                assertThat(pair.getPrivate().getEncoded()).isEqualTo(KeyFiles.toPkcs8(key));
                assertThat(pair.getPublic().getEncoded()).isEqualTo(KeyFiles.toSpki(key.publicKey()));
            }
        }
    }

    @Test
    void itsWeakKeysAndOldIdentitiesOpen() throws Exception {
        Scripts.run(folder, PRELUDE + """
                echo 1 > passphrase
                old keygen -o weak --curve secp160r1 --allow-weak --passphrase-file passphrase
                old keygen -o next
                old contacts add Weak weak.pub
                old contacts list > contacts
                old identity > /dev/null
                old encrypt -r Weak -r home/identity.pem -o text.age text
                old identity import next --force
                old identity passphrase --new-passphrase-file passphrase

                new contacts list | diff contacts -
                new decrypt -i weak --passphrase-file passphrase text.age | cmp text -
                new decrypt -i home/identity-old-1.pem text.age | cmp text -
                new sign --passphrase-file passphrase text > /dev/null
                grep -q 'ENCRYPTED PRIVATE KEY' home/identity-old-1.pem
                new decrypt -i home/identity-old-1.pem --passphrase-file passphrase text.age | cmp text -
                """);
    }

    @Test
    void aTextThatItShowedIsNotShownAgain() throws Exception {
        Scripts.run(folder, PRELUDE + """
                pass() {
                  : > log
                  ECC_HOME=bob $1 listen --bind 127.0.0.1 --port 0 --allow-any --once >> shown 2> log &
                  until address=$(grep -o -m 1 '127.0.0.1:[0-9]*' log); do
                    kill -0 $! || { cat log; exit 1; }
                    sleep 0.1
                  done
                  ECC_HOME=alice $1 send "$address" --trust-new --resend 00010203-0405-0607-0809-0a0b0c0d0e0f < text
                  wait $! || true
                }
                export LC_ALL=C.UTF-8
                pass old
                pass new
                cmp text shown
                """);
    }
}
