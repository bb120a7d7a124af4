package org.tercet.curve;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.testing.KnownMultiples;
import org.tercet.testing.Outside;
import org.tercet.testing.TheirCurves;

class NamedCurvesTest {
    static Stream<Curve> standardCurves() {
        return Curve.all().stream().filter(curve -> curve.form() == Form.WEIERSTRASS);
    }

    /** These names are written into encrypted files and fingerprints. */
    @Test
    void theCanonicalNames() {
        assertThat(Curve.all())
                .allMatch(Curve::isNamed)
                .map(Curve::name)
                .containsExactly(
                        "3dik-255",
                        "3dik-383",
                        "3dik-521",
                        "P-192",
                        "P-224",
                        "P-256",
                        "P-384",
                        "P-521",
                        "secp160r1",
                        "secp256k1",
                        "brainpoolP256r1",
                        "brainpoolP384r1",
                        "brainpoolP512r1");
        assertThat(Curve.defaultCurve()).hasToString("3dik-255");
    }

    @ParameterizedTest
    @MethodSource("standardCurves")
    void parametersAndOidsAreBouncyCastles(Curve curve) {
        String oid = ECNamedCurveTable.getOID(curve.name()).getId();
        assertThat(curve.parameters()).isEqualTo(TheirCurves.parameters(curve.name()));
        assertThat(curve.oid()).contains(oid);
        for (String spelling : List.of(oid, "OID." + oid, " oid." + oid + "\n")) {
            assertThat(Curve.named(spelling)).isSameAs(curve);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3dik-255", "3dik-383", "3dik-521"})
    void ourOwnCurvesAreThePublishedOnes(String name) throws IOException {
        Properties published = new Properties();
        try (Reader in = Files.newBufferedReader(Outside.file("curves/" + name + ".properties"))) {
            published.load(in);
        }
        Curve curve = Curve.named(name);
        Point g = curve.generator();
        assertThat(List.of(curve.p(), curve.parameters().a(), g.x(), g.y(), curve.order(), curve.cofactor()))
                .isEqualTo(Stream.of("p", "a", "gx", "gy", "n", "h")
                        .map(key -> new BigInteger(published.getProperty(key)))
                        .toList());
        assertThat(curve.form()).isEqualTo(Form.TRIPLING_ORIENTED);
        assertThat(curve.oid()).isEmpty();
    }

    /** Start-up trusts the table, so this is where it is validated. */
    @ParameterizedTest
    @MethodSource("org.tercet.curve.Curve#all")
    void eachIsAValidCurveOfPrimeOrderWithNoKnownWeakness(Curve curve) {
        assertThat(Curve.of(curve.parameters())).isSameAs(curve);
        assertThat(CurveValidation.weaknesses(curve.parameters())).isEmpty();
        assertThat(curve.isWholeGroup()).isTrue();
        assertThat(KnownMultiples.byBouncyCastle(
                        curve.generator(), curve.order().subtract(ONE)))
                .isEqualTo(curve.generator().x() + ","
                        + curve.p().subtract(curve.generator().y()));
    }

    @Test
    void onlyThoseUnder224BitsAreWeak() {
        assertThat(Curve.all().stream().filter(Curve::isWeak).map(Curve::name)).containsExactly("P-192", "secp160r1");
        assertThat(Curve.named("P-192").warnings())
                .containsExactly("The curve is small: n has 192 bits, and real keys need at least 224.");
    }

    @ParameterizedTest
    @CsvSource({"3dik-255, 32, 32", "3dik-383, 48, 48", "P-224, 28, 28", "P-521, 66, 66", "secp160r1, 20, 21"})
    void coordinatesAreSizedByPAndScalarsByN(String name, int fieldBytes, int scalarBytes) {
        assertThat(Curve.named(name).fieldBytes()).isEqualTo(fieldBytes);
        assertThat(Curve.named(name).scalarBytes()).isEqualTo(scalarBytes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"secp192r1", "prime192v1", "secp224r1", "secp256r1", "prime256v1", "secp384r1", "secp521r1"})
    void anAliasMeansWhatItDoesToBouncyCastle(String alias) {
        assertThat(Curve.named(alias).oid())
                .contains(ECNamedCurveTable.getOID(alias).getId());
    }

    @ParameterizedTest
    @CsvSource({
        "nistp192, P-192",
        "nistp224, P-224",
        "NIST P-256, P-256",
        "nistp384, P-384",
        "nistp521, P-521",
        "K-256, secp256k1",
        "P-256K, secp256k1",
        "BP256R1, brainpoolP256r1",
        "bp384r1, brainpoolP384r1",
        "bp512r1, brainpoolP512r1",
        "p256, P-256",
        "P–256, P-256",
        "3DIK_383, 3dik-383",
        "Brainpool P512 R1, brainpoolP512r1"
    })
    void otherSpellings(String spelling, String name) {
        assertThat(Curve.named(spelling).name()).isEqualTo(name);
    }

    @Test
    void caseIsIgnoredWhateverTheLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Curve.find("3DIK-255")).contains(Curve.defaultCurve());
        } finally {
            Locale.setDefault(before);
        }
    }

    /** Dots count in an OID: the last of these has the digits of P-384's. */
    @ParameterizedTest
    @ValueSource(strings = {"", "P-257", "custom", "brainpoolP256t1", "sect283k1", "OID.", "1.3.132.0.3.4"})
    void anUnknownNameIsRefusedWithTheChoices(String name) {
        assertThat(Curve.find(name)).isEmpty();
        assertThatThrownBy(() -> Curve.named(name))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll('"' + name + '"', "3dik-255", "P-256");
    }

    @Test
    void theLanesIgnoreTheCaseOfEveryName() {
        for (String name : List.of("Ed25519", "X25519", "P-256")) {
            assertThat(Lanes.status(name.toLowerCase(Locale.ROOT))).isEqualTo(Lanes.status(name));
        }
    }
}
