package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.app.keys.ForeignSamples.KEY;
import static org.tercet.app.keys.ForeignSamples.OTHER;
import static org.tercet.app.keys.ForeignSamples.jwk;
import static org.tercet.app.keys.ForeignSamples.lockedSshFile;
import static org.tercet.app.keys.ForeignSamples.sshArmor;
import static org.tercet.app.keys.ForeignSamples.sshFile;
import static org.tercet.app.keys.ForeignSamples.sshLine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.age.Age;
import org.tercet.app.io.Passphrases;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Damage;
import org.tercet.testing.Mangling;
import org.tercet.testing.Outside;

class KeyFileTest {
    private static final String RSA_JWK = "{\"kty\":\"RSA\",\"n\":\"AQAB\",\"e\":\"AQAB\"}";
    private static final String ED25519_LINE =
            "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINbsYdcR0LbfK1pMLwuckqAxT+BlFvDsv2hpJT9hmGaI me\n";

    @ParameterizedTest
    @EnumSource
    void aMangledOpenSshFileReads(Mangling mangling) {
        byte[] file = mangling.apply(sshArmor(sshFile(KEY)), new Random(mangling.ordinal()));
        assertThat(Pasted.privateKey(file)).isEqualTo(KEY);
    }

    @ParameterizedTest
    @MethodSource("org.tercet.testing.Mangling#keepingLines")
    void aMangledJwkOrOpenSshLineReads(Mangling mangling) {
        Random random = new Random(mangling.ordinal());
        assertThat(Pasted.privateKey(mangling.apply(jwk(KEY), random))).isEqualTo(KEY);
        String wrapped = Mangling.REWRAPPED.apply(sshLine(KEY));
        assertThat(Pasted.publicKey(mangling.apply(wrapped, random))).isEqualTo(KEY.publicKey());
    }

    @Test
    void theOneEcKeyIsFoundAmongOthers() {
        String annotated =
                jwk(KEY).replace("{", "{\"kid\": \"a \\\"b\\\" }\", \"key_ops\": [\"sign\"], \"ext\": true,");
        for (String text : List.of(
                annotated,
                jwk(KEY).replace("\"EC\"", "\" ec \"").replace("\n}", ",\n}"),
                "{\"keys\": [" + RSA_JWK + "," + annotated + "," + RSA_JWK + "]}",
                "KEY=\"" + jwk(KEY).replace("\"", "\\\"") + "\"",
                jwk(KEY).replaceAll("\"(\\w+)\"", "“$1”"),
                jwk(KEY) + Mangling.QUOTED.apply(jwk(KEY)),
                ED25519_LINE + "no-pty,from=\"10.0.0.1\" " + sshLine(KEY) + sshLine(KEY),
                KeyFiles.toPem(KEY.publicKey()) + "-- \n" + ED25519_LINE)) {
            assertThat(Pasted.publicKey(text.getBytes(UTF_8))).as(text).isEqualTo(KEY.publicKey());
        }
    }

    @ParameterizedTest
    @CsvSource({"256, aes256-ctr", "384, aes128-cbc", "521, aes256-gcm@openssh.com"})
    void sshKeygenFilesRead(int bits, String cipher, @TempDir Path folder) throws IOException {
        String keygen = Outside.program("ssh-keygen");
        Path file = folder.resolve("id");
        Outside.run(keygen, "-q", "-t", "ecdsa", "-b", bits, "-Z", cipher, "-a", 2, "-N", "open sesame", "-f", file);
        Path line = folder.resolve("id.pub");
        EcPublicKey expected = KeyFiles.readPublicKey(Outside.run(keygen, "-e", "-m", "PKCS8", "-f", line));

        assertThat(KeyFile.read(line, null, Passphrases.NONE).publicKey()).isEqualTo(expected);
        assertThat(KeyFile.read(file, null, Passphrases.NONE).publicKey()).isEqualTo(expected);
        assertThat(Pasted.publicKey(Outside.run(keygen, "-e", "-f", line))).isEqualTo(expected);
        char[] passphrase = "open sesame".toCharArray();
        assertThat(KeyFile.read(file, null, what -> passphrase).privateKey().publicKey())
                .isEqualTo(expected);
        assertThat(passphrase).containsOnly('\0');
        assertThatThrownBy(() ->
                        KeyFile.read(file, null, what -> "other".toCharArray()).privateKey())
                .isInstanceOf(PassphraseException.class)
                .hasMessageContaining("wrong");
        assertThatThrownBy(() -> KeyFile.read(file, null, Passphrases.NONE).privateKey())
                .isInstanceOf(PassphraseException.class)
                .hasMessageContaining("passphrase is needed");
    }

    @Test
    void aBareNumberIsAPrivateKeyOnlyWhenItIsOnesOwn() throws IOException {
        String scalar = HexFormat.of().formatHex(KEY.scalar().toBytes());
        String point = HexFormat.of().formatHex(KEY.publicKey().point().encodeCompressed());
        for (String hex : List.of(scalar, "00" + scalar)) {
            assertThat(KeyFile.of(hex.getBytes(UTF_8), KEY.curve(), Passphrases.NONE)
                            .privateKey()
                            .publicKey())
                    .isEqualTo(KEY.publicKey());
        }
        KeyFile compressed = KeyFile.of(point.getBytes(UTF_8), KEY.curve(), Passphrases.NONE);
        assertThat(compressed.isBareNumber()).isFalse();
        assertThat(compressed.publicKey()).isEqualTo(KEY.publicKey());
        assertThatThrownBy(() -> KeyFile.of(scalar.getBytes(UTF_8), KEY.curve(), Passphrases.NONE)
                        .publicKey())
                .hasMessageContaining("bare number");
    }

    @Test
    void aPrivateKeyWithAnothersPointGivesNoPublicKey() {
        byte[] ssh = sshFile(KEY);
        // The scalar ends just before the length of the empty comment.
        ssh[ssh.length - 5] ^= 1;
        for (String text : List.of(jwk(KEY, OTHER), sshArmor(ssh))) {
            assertThatThrownBy(() -> Pasted.publicKey(text.getBytes(UTF_8))).hasMessageContaining("does not match");
        }
    }

    @Test
    void theKeyIsFoundInWhatCloudsAndBrowsersPutAroundIt() {
        Base64.Encoder url = Base64.getUrlEncoder().withoutPadding();
        String spki = Base64.getEncoder().encodeToString(KeyFiles.toSpki(KEY.publicKey()));
        String point = url.encodeToString(KEY.publicKey().encode());
        String pem = KeyFiles.toPem(KEY.publicKey()).replace("\n", "\\n");
        String webPush = "{\"publicKey\":\"" + point + "\",\"privateKey\":\""
                + url.encodeToString(KEY.scalar().toBytes()) + "\"}";
        for (String text : List.of(
                "{\"attributes\": {}, \"key\": "
                        + jwk(KEY).replace("\"EC\"", "\"EC-HSM\"").replaceFirst("\"d\": .*", "\"d\": null") + "}",
                "{\"value\": [{\"keys\": {\"1\": " + jwk(KEY) + "}}]}",
                "{\"KeyId\": \"" + "1234abcd-".repeat(5) + "\", \"PublicKey\": \"" + spki.replace("/", "\\/") + "\"}",
                "{\"pem\": \"" + pem + "\", \"algorithm\": \"EC_SIGN_P256_SHA256\"}",
                "{\"endpoint\": \"https://example.org\", \"keys\": {\"p256dh\": \"" + point
                        + "\", \"auth\": \"AAAA\"}}",
                "```json\n" + webPush + "\n```",
                webPush)) {
            assertThat(Pasted.publicKey(text.getBytes(UTF_8))).as(text).isEqualTo(KEY.publicKey());
        }
        // Azure writes the numbers in padded base64, and not in base64url.
        String azure = """
                {"key": {"crv": "P-256", "d": null, "kty": "EC-HSM", "n": null,
                  "x": "zTbbdZ+pi/gyRBWkKHBUOXf5CVnOOIB0zuBSfbpz9mA=", "y": "m6hv7FdzpgLG5wbHxqWMm0MGv6/aZOdcqFSmhiZSEAI="}}
                """;
        assertThat(HexFormat.of()
                        .formatHex(Pasted.publicKey(azure.getBytes(UTF_8)).encode()))
                .startsWith("04cd36db")
                .endsWith("1002");
        assertThat(Pasted.privateKey(webPush.getBytes(UTF_8))).isEqualTo(KEY);
        String two =
                "[\"" + point + "\", \"" + url.encodeToString(OTHER.publicKey().encode()) + "\"]";
        assertThatThrownBy(() -> Pasted.publicKey(two.getBytes(UTF_8))).hasMessageContaining("several");
    }

    @Test
    void aKeyIsReadFromALetterThatAlsoHoldsAMessage() {
        String message = Age.encrypt("hello", OTHER.publicKey());
        for (String key : List.of(KeyFiles.toPem(KEY.publicKey()), sshLine(KEY))) {
            assertThat(Pasted.publicKey((message + key).getBytes(UTF_8))).isEqualTo(KEY.publicKey());
        }
        assertThatThrownBy(() -> Pasted.publicKey(message.getBytes(UTF_8))).hasMessageContaining("message, not a key");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of("RSA", RSA_JWK),
                Arguments.of("type is \"ECC\"", jwk(KEY).replace("\"EC\"", "\"ECC\"")),
                Arguments.of("Ed448", "{\"kty\":\"OKP\",\"crv\":\"Ed448\"}"),
                Arguments.of("Unknown curve", jwk(KEY).replace("P-256", "P-257")),
                Arguments.of("not on the curve", jwk(KEY).replace("P-256", "secp256k1")),
                Arguments.of("does not match", jwk(KEY, OTHER)),
                Arguments.of("no \"y\"", jwk(KEY).replace("\"y\"", "\"z\"")),
                Arguments.of("\"x\" twice", jwk(KEY).replace("\"y\"", "\"x\"")),
                Arguments.of("public key", jwk(KEY).replace("\"d\"", "\"e\"")),
                Arguments.of("truncated", jwk(KEY).substring(0, 60)),
                Arguments.of("several", jwk(KEY) + jwk(OTHER)),
                Arguments.of("several", "[" + jwk(KEY) + "," + jwk(OTHER) + "]"),
                Arguments.of("several", "{\"keys\": [" + jwk(KEY) + "," + jwk(OTHER) + "]}"),
                Arguments.of("several", sshLine(KEY) + sshLine(OTHER)),
                Arguments.of("several", sshArmor(sshFile(KEY)) + sshArmor(sshFile(OTHER))),
                Arguments.of("public key", sshLine(KEY)),
                Arguments.of("public key", ED25519_LINE),
                Arguments.of("truncated", ED25519_LINE.substring(0, 78) + " me@example.org"),
                Arguments.of("truncated", sshLine(KEY).substring(0, 100)),
                Arguments.of("cost", sshArmor(lockedSshFile("aes256-ctr", 513))),
                Arguments.of("cost", sshArmor(lockedSshFile("aes256-ctr", -1))),
                Arguments.of("3des-cbc", sshArmor(lockedSshFile("3des-cbc", 1))));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource
    void refusals(String cause, String text) {
        assertThatThrownBy(() -> Pasted.privateKey(text.getBytes(UTF_8)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aDamagedFileGivesOurExceptionOrTheSameKey() {
        Random random = new Random(40);
        int refused = 0;
        for (int i = 0; i < 4000; i++) {
            byte[] damaged = switch (i % 4) {
                case 0 -> Damage.to(jwk(KEY).getBytes(UTF_8), random);
                case 1 -> Damage.to(sshLine(KEY).getBytes(UTF_8), random);
                case 2 -> Damage.to(sshArmor(sshFile(KEY)).getBytes(UTF_8), random);
                default -> sshArmor(Damage.to(sshFile(KEY), random)).getBytes(UTF_8);
            };
            try {
                EcPublicKey key = i % 4 == 1
                        ? Pasted.publicKey(damaged)
                        : Pasted.privateKey(damaged).publicKey();
                assertThat(key).as("case %d", i).isEqualTo(KEY.publicKey());
            } catch (InvalidInputException e) {
                assertThat(e.getMessage()).doesNotContainPattern("\\p{Cntrl}");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(3000);
    }
}
