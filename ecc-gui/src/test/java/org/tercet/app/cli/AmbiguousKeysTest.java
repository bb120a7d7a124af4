package org.tercet.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.age.Identity;
import org.tercet.testing.Mangling;

/** Input with two readings is refused, and a refusal names its cause. */
class AmbiguousKeysTest extends CommandFixture {
    private static final String SOLANA_ADDRESS = "avBxpy2AkBYsf9CNUMEsUuzh6MBjoTbkDv79XB7NfVs";

    /** The first vectors of RFC 8032 and RFC 7748, and the second of BIP 340. */
    @ParameterizedTest
    @CsvSource({
        "Ed25519, '', 9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60,"
                + " d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a",
        "X25519, '', 77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a,"
                + " 8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a",
        "secp256k1, 04, b7e151628aed2a6abf7158809cf4f3c762e7160f38b4da56a784d9045190cfef,"
                + " dff1d77f2a671c5f36183726db2341be58feae1da2deced843240f7b502ba659"
    })
    void rawBytesMustSayWhichHalfTheyAre(String curve, String prefix, String secret, String open) throws IOException {
        Path secretFile = write("secret", secret);
        Path openFile = write("open", open);
        for (Path file : List.of(secretFile, openFile)) {
            assertThat(ecc.run("pubkey", "--curve", curve, file)
                            .fails(2, "--public", "--private")
                            .bytes())
                    .isEmpty();
        }
        assertThat(ecc.run("pubkey", "--hex", "--curve", curve, "--public", openFile)
                        .succeeds()
                        .out())
                .startsWith(prefix + open)
                .isEqualTo(ecc.run("pubkey", "--hex", "--curve", curve, "--private", secretFile)
                        .out());
    }

    @Test
    void theHalfCannotBeGivenWhereItMeansNothing() throws IOException {
        ecc.run("pubkey", "--public", keygen("key")).fails(2, "only for one number");
        ecc.run("pubkey", "--private").fails(2, "only for one number");
        Path number = write("number", "11".repeat(32));
        ecc.run("pubkey", "--curve", "Ed25519", "--public", "--private", number).fails(2, "either");
        ecc.run("pubkey", "--curve", "P-256", "--public", number).fails(1, "02, 03 or 04");
        ecc.run("pubkey", "--curve", "P-256", number).succeeds();
    }

    @Test
    void base58IsNeverReadAsBase64() throws IOException {
        Path address = write("address", SOLANA_ADDRESS + "\n");
        Path text = write("text", TEXT);
        Files.write(file("text.sig"), new byte[64]);
        assertThat(ecc.run("verify", "--curve", "Ed25519", "-r", address, text).err())
                .contains("ambiguous", "base58", "base64");
        for (String half : List.of("--public", "--private")) {
            ecc.run("pubkey", "--curve", "secp256k1", half, address).fails(1, "ambiguous", "base58");
        }
        Path longer = write("longer", "9" + SOLANA_ADDRESS);
        ecc.run("pubkey", "--curve", "Ed25519", "--public", longer).fails(1, "looks like base58");
        Path key = keygen("key", "Ed25519");
        assertThat(ecc.run("verify", "-r", key, "-s", write("base58", "z".repeat(85) + "A".repeat(2)), text)
                        .err())
                .contains("base58");

        Path padded = write("padded", SOLANA_ADDRESS + "=");
        assertThat(ecc.run("pubkey", "--hex", "--curve", "X25519", "--public", padded)
                        .out()
                        .strip())
                .isEqualTo(HexFormat.of().formatHex(Base64.getDecoder().decode(SOLANA_ADDRESS)));
    }

    @Test
    void filesThatAreNotReadAreNamedForWhatTheyAre() throws IOException {
        ecc.run("pubkey", write("id.json", "[" + "140,".repeat(63) + "74]")).fails(1, "Solana", "hex");
        String minisign = "untrusted comment: minisign public key 16AAF564A4E19DD2\n"
                + "RWTSneGkZPWqFtWAa2Cg1q9pMRWSHsGllsSs4uLfG+c6sLwSGtfMS8ft\n";
        ecc.run("pubkey", write("minisign.pub", minisign)).fails(1, "minisign or signify");
        ecc.run("pubkey", write("deep", "{\"a\":".repeat(70) + "{\"kty\":\"EC\"}" + "}".repeat(70)))
                .fails(1, "nested too deeply", "64");

        Identity identity = Identity.generate();
        Path joined =
                write("joined", "# created: today # public key: " + identity.recipient() + " " + identity.encode());
        assertThat(ecc.run("decrypt", "-i", joined, write("text", TEXT))
                        .fails(1, "comment", "line ends were lost")
                        .err())
                .doesNotContain("AGE-SECRET");
        for (String prefix : List.of("age1tag1", "age1tagpq1")) {
            String key = prefix + "q".repeat(59);
            for (Object recipient : List.of(key, write("tag", key))) {
                assertThat(ecc.run("encrypt", "-r", recipient, file("text"))
                                .fails(1, "hardware", "p256tag")
                                .err())
                        .doesNotContain("plugin");
            }
        }
    }

    @Test
    void aKeyOrSignatureWithoutMarkersMustStandAlone() throws IOException {
        Path key = keygen("key", "P-256");
        Path letter = write(
                "letter",
                Mangling.IN_A_LETTER.apply(ecc.run("pubkey", "--hex", key).out()));
        ecc.run("pubkey", letter).fails(1, "no other text around it");
        assertThat(ecc.run("verify", "-r", key, "-s", letter, letter).err()).contains("no other text around it");
    }

    @Test
    void aJwkMayHaveFullWidthLetters() throws IOException {
        String jwk = "{\"kty\":\"ＯＫＰ\",\"crv\":\"Ｘ25519\",\"x\":\"CQ" + "A".repeat(41) + "\"}";
        assertThat(ecc.run("pubkey", "--hex", write("jwk", jwk)).out().strip()).isEqualTo("09" + "00".repeat(31));
    }

    @Test
    void aPassphraseFileIsReadByItsMarkOrAsUtf8() throws IOException {
        String passphrase = "zwölf Boxkämpfer jagen";
        Path key = file("key");
        ecc.run("keygen", "--passphrase-file", write("pass", passphrase), "-o", key)
                .succeeds();
        assertThat(ecc.runWithInput(
                                Mangling.encode(passphrase + "\r\n", "+UTF-16LE"),
                                "pubkey",
                                "--passphrase-file",
                                "-",
                                key)
                        .bytes())
                .isEqualTo(Files.readString(file("key.pub")).getBytes(UTF_8));
        ecc.run("pubkey", "--passphrase-file", write("pasted", passphrase.replace(' ', '\u00a0')), key)
                .fails(1, "no-break space");
        for (String encoding : List.of("windows-1252", "UTF-16LE")) {
            ecc.runWithInput(Mangling.encode(passphrase, encoding), "pubkey", "--passphrase-file", "-", key)
                    .fails(1, "passphrase file", "UTF-8");
        }
    }
}
