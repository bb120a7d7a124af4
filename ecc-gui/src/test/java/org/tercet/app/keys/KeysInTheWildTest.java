package org.tercet.app.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.app.io.Passphrases;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hash;
import org.tercet.scheme.SignatureFormat;
import org.tercet.testing.Outside;

/** Fresh files from OpenSSL, pyca/cryptography, keytool and ssh-keygen, with the answers that those tools give. */
@Tag("slow")
class KeysInTheWildTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void makeKeys() throws Exception {
        Path script = Outside.file("tools/make_keys.py");
        String python = Outside.program("python3");
        Stream.of("openssl", "ssh-keygen", "keytool").forEach(Outside::program);
        Process probe = new ProcessBuilder(python, "-c", "import cryptography").start();
        Outside.require(probe.waitFor() == 0, "the Python package cryptography");
        Outside.run(python, script, folder);
    }

    @TestFactory
    Stream<DynamicTest> goodFilesGiveTheirKey() throws IOException {
        List<Map<String, String>> rows = manifest("ok");
        assertThat(rows).hasSize(139);
        return rows.stream()
                .map(row -> dynamicTest(row.get("file"), () -> {
                    for (EcPublicKey key : List.of(load(row, row.get("kind")), load(row, "public"))) {
                        assertThat(key.curve().name()).isEqualTo(row.get("curve"));
                        assertThat(HexFormat.of().formatHex(key.encode())).isEqualTo(row.get("expected"));
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> badFilesNameTheirCause() throws IOException {
        List<Map<String, String>> rows = manifest("error");
        assertThat(rows).hasSize(19);
        return rows.stream()
                .map(row -> dynamicTest(
                        row.get("description"),
                        () -> assertThatThrownBy(() -> load(row, row.get("kind")))
                                .isInstanceOf(
                                        row.get("expected").equals("passphrase")
                                                ? PassphraseException.class
                                                : InvalidInputException.class)
                                .hasMessageStartingWith(folder.resolve(row.get("file")) + ": ")
                                .message()
                                .containsIgnoringCase(row.get("expected"))));
    }

    @TestFactory
    Stream<DynamicTest> signaturesVerifyExactlyWhenValid() throws IOException {
        List<Map<String, String>> rows = table("signatures.tsv");
        assertThat(rows).hasSize(46);
        return rows.stream()
                .map(row -> dynamicTest(row.get("file"), () -> {
                    EcPublicKey key = Pasted.publicKey(bytes(row.get("key")));
                    SignatureFormat format =
                            row.get("format").equals("der") ? SignatureFormat.DER : SignatureFormat.FIXED_WIDTH;
                    Hash hash = Hash.valueOf(
                            row.get("hash").toUpperCase(Locale.ROOT).replace("SHA", "SHA_"));
                    Ecdsa ecdsa = Ecdsa.on(key.curve()).withHash(hash).withFormat(format);
                    byte[] signature = bytes(row.get("file"));
                    assertThat(ecdsa.verify(key, bytes(row.get("message")), signature))
                            .isEqualTo(row.get("expect").equals("valid"));
                    assertThat(format.matches(key.curve(), signature))
                            .isEqualTo(!row.get("expect").equals("malformed"));
                }));
    }

    @TestFactory
    Stream<DynamicTest> agreementsGiveTheSameSecret() throws IOException {
        List<Map<String, String>> rows = table("ecdh.tsv");
        assertThat(rows).hasSize(6);
        return rows.stream()
                .map(row -> dynamicTest(row.get("public"), () -> {
                    EcPrivateKey own = Pasted.privateKey(bytes(row.get("private")));
                    EcPublicKey peer = Pasted.publicKey(bytes(row.get("public")));
                    if (row.get("expect").equals("ok")) {
                        assertThat(HexFormat.of().formatHex(Ecdh.agree(own, peer)))
                                .isEqualTo(row.get("secret"));
                    } else {
                        assertThatThrownBy(() -> Ecdh.agree(own, peer))
                                .isInstanceOf(InvalidInputException.class)
                                .hasMessageContaining(row.get("secret"));
                    }
                }));
    }

    /** Only raw points are told their curve. */
    private static EcPublicKey load(Map<String, String> row, String kind) throws IOException {
        String passphrase = row.get("passphrase");
        KeyFile file = KeyFile.read(
                folder.resolve(row.get("file")),
                row.get("file").endsWith(".hex") ? Curve.named(row.get("curve")) : null,
                passphrase.equals("-") ? Passphrases.NONE : Passphrases.of(passphrase.toCharArray()));
        return kind.equals("private") ? file.privateKey().publicKey() : file.publicKey();
    }

    private static List<Map<String, String>> manifest(String expect) throws IOException {
        return table("manifest.tsv").stream()
                .filter(row -> row.get("expect").equals(expect))
                .toList();
    }

    private static List<Map<String, String>> table(String name) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(name));
        String[] columns = lines.get(0).split("\t");
        return lines.stream()
                .skip(1)
                .map(line -> {
                    String[] cells = line.split("\t");
                    Map<String, String> row = new HashMap<>();
                    for (int i = 0; i < columns.length; i++) {
                        row.put(columns[i], cells[i]);
                    }
                    return row;
                })
                .toList();
    }

    private static byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(folder.resolve(name));
    }
}
