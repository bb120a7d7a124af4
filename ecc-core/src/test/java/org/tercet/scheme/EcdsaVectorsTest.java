package org.tercet.scheme;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Outside;

/** Published ECDSA cases. */
class EcdsaVectorsTest {
    @Test
    void nistSigningWithGivenNonces() throws IOException {
        for (VectorCase c : VectorCase.read("nist/SigGen.txt", "S", 375)) {
            Ecdsa ecdsa = Ecdsa.on(c.curve()).withHash(c.hash());
            Scalar e = ecdsa.toScalar(c.hash().digest(c.bytes("Msg")));
            assertThat(ecdsa.sign(c.privateKey("d").scalar(), e, () -> Scalar.ofVarTime(c.curve(), c.number("k"))))
                    .as(c.place())
                    .isEqualTo(signature(c));
        }
    }

    @Test
    void nistVerification() throws IOException {
        for (VectorCase c : VectorCase.read("nist/SigVer.rsp", "Result", 375)) {
            assertThat(verifies(c)).as(c.place()).isEqualTo(c.passes());
        }
    }

    @Test
    void pycaSecp256k1Signatures() throws IOException {
        for (VectorCase c : VectorCase.read("pyca/secp256k1-SigGen.txt", "S", 150)) {
            assertThat(c.privateKey("d").publicKey()).as(c.place()).isEqualTo(c.publicKey("Qx", "Qy"));
            assertThat(verifies(c)).as(c.place()).isTrue();
        }
    }

    @Test
    void rfc6979DeterministicSignatures() throws IOException {
        List<String> lines = Files.readAllLines(Outside.file("vectors/rfc/rfc6979-ecdsa.tsv"));
        assertThat(lines).hasSize(51);
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t");
            EcPrivateKey key = Samples.key(Curve.named(cells[0]), new BigInteger(cells[3], 16));
            Ecdsa ecdsa = Ecdsa.on(key.curve())
                    .withHash(Hash.valueOf(cells[1].replace("SHA", "SHA_")))
                    .deterministic();
            assertThat(ecdsa.sign(key, cells[2].getBytes(US_ASCII))).as(line).isEqualTo(Samples.HEX.parseHex(cells[4]));
        }
    }

    /** Kultinov, Liu and Wang (2024), Table 7. The hash printed there is that of "Hello". */
    @ParameterizedTest
    @MethodSource(Samples.ENGINES)
    void kultinovSignature(Multiplier engine) {
        Curve curve = Curve.named("P-192");
        EcPublicKey key = EcPublicKey.of(curve.point(
                new BigInteger("5992042714833119473872927331562258854810758336285702136348"),
                new BigInteger("561662402552094169351427063776035403397826599840982573937")));
        byte[] signature = Bouncy.der(
                new BigInteger("1131376258843917720091875844748311029151964753646636471475"),
                new BigInteger("4357797412442008277179215604970751649941568938148867756195"));
        Ecdsa ecdsa = Ecdsa.on(curve).withMultiplier(engine);
        assertThat(ecdsa.verify(key, "Hello".getBytes(US_ASCII), signature)).isTrue();
        assertThat(ecdsa.verify(key, "hello".getBytes(US_ASCII), signature)).isFalse();
    }

    private static boolean verifies(VectorCase c) {
        return Ecdsa.on(c.curve()).withHash(c.hash()).verify(c.publicKey("Qx", "Qy"), c.bytes("Msg"), signature(c));
    }

    private static byte[] signature(VectorCase c) {
        return Bouncy.der(c.number("R"), c.number("S"));
    }
}
