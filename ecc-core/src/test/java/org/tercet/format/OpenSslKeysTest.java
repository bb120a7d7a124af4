package org.tercet.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.PassphraseException;
import org.tercet.curve.Curve;
import org.tercet.format.internal.KeyEncodings;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Ecdh;
import org.tercet.testing.Outside;
import org.tercet.text.Pem;

@Tag("slow")
class OpenSslKeysTest {
    private static final String PASSPHRASE = "pässwörd ключ 🙂";
    private static final EcPrivateKey KEY = Samples.key(Curve.defaultCurve(), 1);

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        write("KEY", KeyFiles.toPem(KEY));
        write("PASS", PASSPHRASE);
    }

    @ParameterizedTest
    @MethodSource("org.tercet.curve.Curve#all")
    void opensslChecksOurKeysAndWritesThemByteForByte(Curve curve) throws IOException {
        EcPrivateKey key = Samples.key(curve, 2);
        write("KEY", KeyFiles.toPem(key));
        assertThat(openssl("pkey -in KEY -check")).asString(UTF_8).isEqualTo("Key is valid\n" + KeyFiles.toPem(key));
        assertThat(openssl("pkey -in KEY -pubout")).asString(UTF_8).isEqualTo(KeyFiles.toPem(key.publicKey()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3dik-255", "3dik-383", "3dik-521", "P-256"})
    void opensslMakesAKeyOnOurCurveAndDerivesTheSameSecret(String name) throws IOException {
        EcPrivateKey ours = Samples.key(Curve.named(name), 3);
        write("PUB", KeyFiles.toPem(ours.publicKey()));
        write("PARAMS", Pem.encode("EC PARAMETERS", KeyEncodings.parameters(ours.curve())));
        openssl("genpkey -paramfile PARAMS -out KEY");
        EcPrivateKey theirs = KeyFiles.readPrivateKey(folder.resolve("KEY"));
        assertThat(theirs.curve()).isSameAs(ours.curve());
        assertThat(openssl("pkeyutl -derive -inkey KEY -peerkey PUB")).isEqualTo(Ecdh.agree(ours, theirs.publicKey()));
    }

    @Test
    void opensslOpensOurEncryptedKey() throws IOException {
        String locked = KeyFiles.toPem(KEY, PASSPHRASE.toCharArray());
        write("LOCKED", locked);
        assertThat(openssl("pkey -in LOCKED -passin file:PASS")).asString(UTF_8).isEqualTo(KeyFiles.toPem(KEY));
        assertThat(openssl("asn1parse -in LOCKED"))
                .asString(UTF_8)
                .contains("hmacWithSHA256", "aes-256-cbc", ":0927C0");
        assertThat(KeyFiles.toPem(KEY, PASSPHRASE.toCharArray())).isNotEqualTo(locked);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ec -in KEY",
                "ec -in KEY -conv_form compressed -outform DER",
                "ec -in KEY -conv_form hybrid",
                "ec -in KEY -conv_form compressed -pubout",
                "ec -in KEY -conv_form hybrid -pubout",
                "ec -in KEY -no_public",
                "pkey -in KEY -text",
                "req -new -key KEY -subj /CN=test",
                "req -new -x509 -key KEY -subj /CN=test -outform DER",
                "pkcs12 -export -nocerts -inkey KEY -passout pass:",
                "pkcs12 -export -nocerts -inkey KEY -passout pass: -keypbe PBE-SHA1-3DES",
                "pkcs12 -export -nocerts -inkey KEY -passout pass: -keypbe NONE -nomac"
            })
    void weReadOpenForms(String command) {
        assertThat(KeyFiles.readPublicKey(openssl(command))).isEqualTo(KEY.publicKey());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ec -in KEY -aes192",
                "ec -in KEY -des -provider legacy -provider default",
                "pkcs8 -topk8 -in KEY -v2 aes-128-cbc -v2prf hmacWithSHA1",
                "pkcs8 -topk8 -in KEY -v2 aes-192-cbc -v2prf hmacWithSHA224",
                "pkcs8 -topk8 -in KEY -v2 aes-256-cbc -v2prf hmacWithSHA384",
                "pkcs8 -topk8 -in KEY -v2 des3 -v2prf hmacWithSHA512",
                "pkcs8 -topk8 -in KEY -v2 aes-256-cbc -v2prf hmacWithSHA512-224",
                "pkcs8 -topk8 -in KEY -v2 aes-256-cbc -v2prf hmacWithSHA512-256",
                "pkcs8 -topk8 -in KEY -scrypt -scrypt_N 256 -scrypt_r 4 -scrypt_p 3",
                "pkcs8 -topk8 -in KEY -v1 PBE-SHA1-3DES",
                "pkcs8 -topk8 -in KEY -v1 PBE-MD5-DES -provider legacy -provider default",
                "pkcs8 -topk8 -in KEY -v1 PBE-SHA1-DES -provider legacy -provider default",
                "pkcs8 -topk8 -in KEY -v1 PBE-SHA1-RC2-128 -provider legacy -provider default",
                "pkcs8 -topk8 -in KEY -v1 PBE-SHA1-2DES",
                "pkcs8 -topk8 -in KEY -v1 PBE-SHA1-RC2-40 -provider legacy -provider default",
                "pkcs8 -topk8 -in KEY -v1 PBE-SHA1-RC2-64 -provider legacy -provider default",
                "pkcs8 -topk8 -in KEY -v1 PBE-MD5-RC2-64 -provider legacy -provider default",
                "pkcs8 -topk8 -in KEY -v2 rc2-cbc -provider legacy -provider default",
                "pkcs8 -topk8 -in KEY -v2 rc2-64-cbc -provider legacy -provider default",
                "pkcs8 -topk8 -in KEY -v2 rc2-40-cbc -provider legacy -provider default",
                "ec -in KEY -rc2-64-cbc -provider legacy -provider default",
                "ec -in KEY -des-ede-cbc",
                "pkcs12 -export -inkey KEY -in CERT",
                "pkcs12 -export -inkey KEY -in CERT -legacy",
                "pkcs12 -export -inkey KEY -in CERT -macalg sha512 -nomaciter",
                "pkcs12 -export -inkey KEY -in CERT -nomac"
            })
    void weReadEncryptedForms(String command) {
        if (command.contains("CERT")) {
            openssl("req -new -x509 -key KEY -subj /CN=test -out CERT");
        }
        byte[] file = openssl(command + " -passout file:PASS");
        assertThat(KeyFiles.readPrivateKey(file, PASSPHRASE.toCharArray())).isEqualTo(KEY);
        assertThatThrownBy(() -> KeyFiles.readPrivateKey(file, "other".toCharArray()))
                .isInstanceOf(PassphraseException.class)
                .hasMessageContaining("wrong");
        assertThatThrownBy(() -> KeyFiles.readPrivateKey(file))
                .isInstanceOf(PassphraseException.class)
                .hasMessageContaining("needs a passphrase");
    }

    @Test
    void aStoreWithOnlyACertificateGivesOnlyAPublicKey() {
        openssl("req -new -x509 -key KEY -subj /CN=test -out CERT");
        byte[] store = openssl("pkcs12 -export -nokeys -in CERT -passout pass:");
        assertThat(KeyFiles.readPublicKey(store)).isEqualTo(KEY.publicKey());
        assertThatThrownBy(() -> KeyFiles.readPrivateKey(store)).hasMessageContaining("private key is needed");
    }

    /** OpenSSL 3.0 writes none of these: indefinite lengths, an empty passphrase as Windows has it, and PBMAC1. */
    @ParameterizedTest
    @CsvSource({"PKCS12, ''", "PKCS12-PBMAC1, secret"})
    void weReadAStoreThatBouncyCastleSavedAgain(String type, String passphrase) throws Exception {
        openssl("req -new -x509 -key KEY -subj /CN=test -out CERT");
        byte[] original = openssl("pkcs12 -export -inkey KEY -in CERT -name me -passout pass:x");
        Provider bouncyCastle = new BouncyCastleProvider();
        KeyStore source = KeyStore.getInstance("PKCS12", bouncyCastle);
        source.load(new ByteArrayInputStream(original), "x".toCharArray());
        KeyStore copy = KeyStore.getInstance(type, bouncyCastle);
        copy.load(null, null);
        copy.setKeyEntry("me", source.getKey("me", null), null, source.getCertificateChain("me"));
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        copy.store(saved, passphrase.toCharArray());

        assertThat(KeyFiles.readPrivateKey(saved.toByteArray(), passphrase.toCharArray()))
                .isEqualTo(KEY);
    }

    private void write(String name, String contents) throws IOException {
        Files.writeString(folder.resolve(name), contents);
    }

    /** The words KEY, PUB, PASS, CERT, LOCKED and PARAMS stand for files in the test's folder. */
    private byte[] openssl(String arguments) {
        List<Object> command = new ArrayList<>(List.of(Outside.program("openssl")));
        for (String word : arguments.split(" ")) {
            if (word.equals("file:PASS")) {
                command.add("file:" + folder.resolve("PASS"));
            } else {
                command.add(word.matches("KEY|PUB|CERT|LOCKED|PARAMS") ? folder.resolve(word) : word);
            }
        }
        return Outside.run(command.toArray());
    }
}
