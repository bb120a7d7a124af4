package org.tercet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.testing.Outside;

/** The packaged jar in real processes, under what only the operating system can do to it. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class CarelessUserIT {
    @TempDir
    Path folder;

    @Test
    void namesAndTextStayUtf8InTheCLocale() throws Exception {
        assertThat(Scripts.run(folder, """
                mkdir 'папка 1' && cd 'папка 1' && export ECC_HOME='дом'
                ecc keygen -o 'ключ é'
                ecc contacts add 'Zoë 🙂' 'ключ é.pub'
                echo 'héllo 世界' | ecc encrypt -r 'zoë 🙂' -o '../папка 1/信 1.age'
                ecc decrypt -i 'ключ é' '信 1.age'
                ecc decrypt -i 'ключ é' '没有'
                cut -f1 'дом/contacts.tsv' | tail -n 1
                ls -A | cat
                """).replace(folder.toRealPath() + "/work/", ""))
                .isEqualTo("""
                héllo 世界
                ecc: Cannot read папка 1/没有: no such file.
                exit 1
                Zoë 🙂
                дом
                ключ é
                ключ é.pub
                信 1.age
                """);
    }

    @Test
    void aSignalHalfwayHarmsNoFileAndOnlyKillLeavesAHiddenDraft() throws Exception {
        assertThat(Scripts.run(folder, """
                ecc keygen -o key
                head -c 8000000 /dev/zero | ecc encrypt -r key.pub -o message
                mkdir out && echo old > out/file && mkfifo pipe
                for signal in TERM KILL; do
                  $ECC decrypt -i key --force -o out/file < pipe & pid=$!
                  exec 3> pipe
                  head -c 7000000 message >&3
                  find out -name '.ecc-*.part' -size +1M | wc -l
                  { kill -$signal $pid; wait $pid; } 2>/dev/null
                  exec 3>&-
                  echo "$signal: $(ls out) is $(cat out/file), $(ls -A out | wc -l) in all"
                done
                """)).isEqualTo("""
                1
                TERM: file is old, 1 in all
                1
                KILL: file is old, 2 in all
                """);
    }

    /** A limit on file size makes writes fail as a full disk does, and needs no privileges. */
    @Test
    void aFullDiskHarmsNeitherOutputNorContacts() throws Exception {
        assertThat(Scripts.run(folder, """
                ecc keygen -o key
                ecc contacts add Bob key.pub
                echo old > file && cp home/contacts.tsv before
                (
                  ulimit -f 0
                  echo text | ecc encrypt -r Bob --force -o file
                  ecc contacts rename Bob Rob
                  ecc pubkey
                ) 2>&1 | cat
                echo text | $ECC encrypt -r Bob > /dev/full || echo "exit $?"
                cmp before home/contacts.tsv && cat file && echo $(ls -A . home)
                """)).isEqualTo("""
                ecc: Cannot write file: file too large.
                exit 1
                ecc: Cannot write home/contacts.tsv: file too large.
                exit 1
                ecc: Cannot write home/identity.pem: file too large.
                exit 1
                ecc: Cannot write to standard output: no space left on device.
                exit 1
                old
                .: before file home key key.pub home: contacts.tsv lock
                """);
    }

    @Test
    void aReadOnlyHomeCanStillBeUsedAndAReadOnlyFolderIsNamed() throws Exception {
        Outside.program("setpriv");
        assertThat(Scripts.run(folder, """
                ecc pubkey > me.pub
                # Root gives up its privileges, or the permissions would not bind it.
                [ "$(id -u)" = 0 ] && ECC="setpriv --bounding-set=-all --inh-caps=-all $ECC"
                chmod -R a-w home
                echo text | ecc encrypt -r me.pub | ecc decrypt
                ecc contacts add Me me.pub
                ecc encrypt -r me.pub -o home/out me.pub
                chmod 0 home && ecc pubkey
                ecc encrypt -r me.pub -o sealed me.pub
                chmod 700 home
                """)).isEqualTo("""
                text
                ecc: Cannot write home: permission denied. Set ECC_HOME to a folder of your own.
                exit 1
                ecc: Cannot write home/out: permission denied.
                exit 1
                ecc: Cannot read home/identity.pem: permission denied.
                exit 1
                """);
    }

    @Test
    void aFileThatWasSentCannotStandInForAContact() throws Exception {
        assertThat(Scripts.run(folder, """
                cp "$PROJECT"/ecc-gui/src/test/samples/v1/home/identity.pem Bob
                ecc keygen -o real && ecc contacts add Bob real.pub
                echo text | ecc encrypt -r Bob
                echo text | ecc encrypt -r contact:Bob | ecc decrypt -i real
                """))
                .matches("ecc: Bob is both a contact and a file\\..*\\nexit [12]\\ntext\\n");
    }

    @Test
    void theShellsRedirectionsCannotMakeAFileItsOwnOutput() throws Exception {
        assertThat(Scripts.run(folder, """
                ecc pubkey > me.pub && echo mine > file
                $ECC encrypt -r me.pub --force -o file < file
                $ECC encrypt -r me.pub file >> file
                cat file
                """).lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("same file"),
                        line -> assertThat(line).contains("same file"),
                        line -> assertThat(line).isEqualTo("mine"));
    }

    @Test
    void neitherTheIdentityNorStandardInputIsUsedTwiceUnderAnotherName() throws Exception {
        assertThat(Scripts.run(folder, """
                ecc pubkey > me.pub && echo mine > file && cp home/identity.pem before
                $ECC sign file >> home/identity.pem
                echo secret | $ECC encrypt --passphrase-file - -o out /dev/stdin
                cmp before home/identity.pem && test ! -e out
                """).lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("same file"),
                        line -> assertThat(line).contains("Standard input cannot be both"),
                        line -> assertThat(line).contains("--help"));
    }

    @Test
    void aKeyFilesContentInPlaceOfItsNameIsNotRepeated() throws Exception {
        assertThat(Scripts.run(folder, """
                { ecc keygen --age -o age.key && ecc keygen -o pem.key; } > made 2>&1
                ecc decrypt -i "$(cat age.key)" made
                ecc encrypt -r "$(cat pem.key)" -o out made
                """))
                .isEqualTo("ecc: A secret key must be in a file, and not on the command line.\nexit 1\n".repeat(2));
    }

    @Test
    void anInputOrDeviceThatFailsIsNamedAndNeverTakenForData() throws Exception {
        assertThat(Scripts.run(folder, """
                ecc pubkey > me.pub && echo old > file
                ecc encrypt -r me.pub --force -o file <&-
                ecc encrypt -r me.pub --force -o file < .
                ecc encrypt -r me.pub -o /dev/full file
                cat file
                """)).isEqualTo("""
                ecc: Standard input is closed. Name a file, or pipe something in.
                exit 1
                ecc: Cannot read the input: is a directory.
                exit 1
                ecc: Cannot write to /dev/full: no space left on device.
                exit 1
                old
                """);
    }

    @Test
    void processesOnOneHomeShareOneIdentityAndLoseNoContact() throws Exception {
        String openssl = Outside.program("openssl");
        assertThat(Scripts.run(folder, """
                for i in 1 2 3; do %s ecparam -name prime256v1 -genkey -out key$i; done
                for i in 1 2 3; do ecc pubkey --fingerprint > seen$i & ecc contacts add name$i key$i & done
                wait
                cat seen? | uniq -c | tr -s ' ' | cut -d' ' -f2
                cut -f1 home/contacts.tsv | tail -n +2
                """.formatted(openssl))).isEqualTo("3\nname1\nname2\nname3\n");
    }

    @Test
    void aStreamLargerThanTheHeapPassesAndAnEndlessHeaderIsRefused() throws Exception {
        assertThat(Scripts.run(folder, """
                ecc keygen -o key
                (ECC=${ECC/Xmx64m/Xmx16m}; head -c 20000000 /dev/zero | ecc encrypt -a -r key.pub | ecc decrypt -i key | wc -c)
                { printf 'age-encryption.org/v1\\n-> x '; tr '\\0' a < /dev/zero; } 2>/dev/null | ecc decrypt -i key
                ecc pubkey /dev/zero
                """)).isEqualTo("""
                20000000
                ecc: The message's header is too large: the limit is 2 MiB.
                exit 1
                ecc: /dev/zero is too large for a key file: the limit is 1 MiB.
                exit 1
                """);
    }

    @Test
    void withoutADisplayItSaysSoAndRunsTheDemo() throws Exception {
        assertThat(Scripts.run(folder, "ecc"))
                .startsWith("ecc: There is no display")
                .contains("delivered");
    }
}
