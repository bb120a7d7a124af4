package org.tercet.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.testing.Outside;
import org.tercet.text.Pem;

/** Ed25519 and X25519 in the commands, against OpenSSL, ssh-keygen and the JDK. */
class Commands25519Test extends CommandFixture {
    private static final HexFormat HEX = HexFormat.of();

    @ParameterizedTest
    @ValueSource(strings = {"Ed25519", "X25519"})
    void keyFilesAreWhatOpenSslWrites(String type) throws IOException {
        Path ours = keygen("ours", type);
        assertThat(ours).hasBinaryContent(openssl("pkey", "-in", ours));
        assertThat(file("ours.pub")).hasBinaryContent(openssl("pkey", "-in", ours, "-pubout"));

        Path pass = write("pass", "secret");
        openssl("genpkey", "-algorithm", type, "-aes256", "-pass", "file:" + pass, "-out", file("theirs"));
        assertThat(ecc.run("pubkey", "--passphrase-file", pass, file("theirs"))
                        .succeeds()
                        .bytes())
                .isEqualTo(openssl("pkey", "-in", file("theirs"), "-passin", "file:" + pass, "-pubout"));
    }

    /** The second size is past what a pipe's content may take in memory. */
    @ParameterizedTest
    @ValueSource(ints = {1, (4 << 20) + 5})
    void signaturesOfFilesAndPipesAreOpenSsls(int size) throws IOException {
        byte[] content = new byte[size];
        new Random(size).nextBytes(content);
        Path key = keygen("key", "ed25519");
        Path data = Files.write(file("data"), content);
        byte[] theirs = openssl("pkeyutl", "-sign", "-rawin", "-inkey", key, "-in", data);

        assertThat(ecc.run("sign", "-i", key, data).succeeds().bytes()).isEqualTo(theirs);
        assertThat(ecc.runWithInput(content, "sign", "-i", key).succeeds().bytes())
                .isEqualTo(theirs);
        Path signature = write("sig", Base64.getEncoder().encodeToString(theirs));
        assertThat(ecc.run("verify", "-r", key + ".pub", "-s", signature, data)
                        .succeeds()
                        .out())
                .contains(fingerprint(key));
        content[size - 1] ^= 1;
        ecc.runWithInput(content, "verify", "-r", key + ".pub", "-s", signature).fails(1, "Bad signature");
    }

    @Test
    void agreementIsOpenSslsAlsoFromRawKeys() throws IOException {
        Path own = keygen("own", "X25519");
        Path peer = file("peer");
        openssl("genpkey", "-algorithm", "X25519", "-out", peer);
        String secret = HEX.formatHex(openssl("pkeyutl", "-derive", "-inkey", peer, "-peerkey", own + ".pub"));
        assertThat(ecc.run("agree", "-i", own, "-r", peer).out().strip()).isEqualTo(secret);

        byte[] pkcs8 = openssl("pkey", "-in", peer, "-outform", "DER");
        Path rawSecret = write("raw", Base64.getEncoder().encodeToString(Arrays.copyOfRange(pkcs8, 16, 48)));
        Path rawPublic = write("raw.pub", ecc.run("pubkey", "--hex", own).out());
        assertThat(ecc.run("agree", "--curve", "X25519", "-i", rawSecret, "-r", rawPublic)
                        .out()
                        .strip())
                .isEqualTo(secret);
        assertThat(ecc.run("pubkey", "--curve", "X25519", "--private", rawSecret)
                        .out())
                .isEqualTo(ecc.run("pubkey", peer).succeeds().out());
        ecc.run("agree", "-i", own, "-r", write("zero", "00".repeat(32))).fails(1, "small order");
    }

    @Test
    void sshKeygenAndEccCheckEachOthersKeysAndSignatures() throws Exception {
        String sshKeygen = Outside.program("ssh-keygen");
        Path theirs = file("id");
        Path text = write("text", TEXT);
        Outside.run(sshKeygen, "-q", "-t", "ed25519", "-C", "", "-N", "", "-f", theirs);
        Outside.run(sshKeygen, "-q", "-Y", "sign", "-n", "file", "-f", theirs, text);
        Outside.run(sshKeygen, "-q", "-p", "-a", 2, "-P", "", "-N", "sesame", "-f", theirs);
        assertThat(ecc.run("pubkey", "--ssh", theirs).out().strip())
                .isEqualTo(Files.readString(file("id.pub")).strip());
        ecc.run("verify", "-r", theirs + ".pub", text).fails(1, "ssh-keygen -Y verify");

        // OpenSSH signs a wrapper around the hash, and its signature file ends with the 64 bytes.
        Path wrapper = Files.write(
                file("wrapper"),
                HEX.parseHex("535348534947" + "0000000466696c65" + "00000000" + "00000006736861353132" + "00000040"
                        + HEX.formatHex(MessageDigest.getInstance("SHA-512").digest(TEXT.getBytes(UTF_8)))));
        byte[] block = Base64.getMimeDecoder()
                .decode(Files.readString(file("text.sig")).replaceAll("-.*", ""));
        byte[] signature = Arrays.copyOfRange(block, block.length - 64, block.length);
        ecc.runWithInput(signature, "verify", "-r", theirs + ".pub", "-s", "-", wrapper)
                .succeeds();
        assertThat(ecc.run("sign", "-i", theirs, "--passphrase-file", write("pass", "sesame"), wrapper)
                        .succeeds()
                        .bytes())
                .isEqualTo(signature);

        for (String curve : List.of("Ed25519", "P-256", "P-521")) {
            Path ours = keygen(curve, curve);
            Path line =
                    write("line", ecc.run("pubkey", "--ssh", ours).succeeds().out());
            assertThat(ecc.runWithInput(Outside.run(sshKeygen, "-e", "-f", line), "pubkey", "-")
                            .succeeds()
                            .bytes())
                    .isEqualTo(Files.readAllBytes(file(curve + ".pub")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ed25519", "X25519"})
    void aJwkGivesTheJdksKey(String type) throws Exception {
        KeyPair pair = KeyPairGenerator.getInstance(type, "SunEC").generateKeyPair();
        String x = last32(pair.getPublic().getEncoded());
        String d = last32(pair.getPrivate().getEncoded());
        String jwk = "{\"kty\":\"OKP\",\"crv\":\"%s\",\"x\":\"%s\",\"d\":\"%s\"}";
        assertThat(ecc.run("pubkey", write("jwk", jwk.formatted(type, x, d)))
                        .succeeds()
                        .out())
                .isEqualTo(Pem.encode("PUBLIC KEY", pair.getPublic().getEncoded()));
        ecc.run("pubkey", write("mixed", jwk.formatted(type, x, x))).fails(1, "does not match");
    }

    @Test
    void aKeyOfTheWrongTypeIsToldWhatItIsFor() throws IOException {
        Path ed25519 = keygen("ed", "Ed25519");
        Path x25519 = keygen("x", "X25519");
        Path text = write("text", TEXT);
        ecc.run("sign", "-i", x25519, "-o", file("sig"), text).fails(1, "only agrees");
        ecc.run("sign", "-i", ed25519, "--hash", "sha256", text).fails(2, "--hash");
        ecc.run("agree", "-i", x25519, "-r", ed25519).fails(1, "X25519", "Ed25519");
        ecc.run("encrypt", "-r", ed25519, text).fails(1, "only signs");
        ecc.run("contacts", "add", "Bob", ed25519).fails(1, "an EC key is needed");
        ecc.run("pubkey", "--ssh", x25519).fails(1, "OpenSSH has no X25519");
        assertThat(file("sig")).doesNotExist();
        byte[] message =
                ecc.run("encrypt", "-r", x25519 + ".pub", text).succeeds().bytes();
        assertThat(ecc.runWithInput(message, "decrypt", "-i", x25519).out()).isEqualTo(TEXT);
    }

    private static byte[] openssl(Object... arguments) {
        return Outside.run(Stream.concat(Stream.of(Outside.program("openssl")), Stream.of(arguments))
                .toArray());
    }

    private static String last32(byte[] der) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Arrays.copyOfRange(der, der.length - 32, der.length));
    }
}
