package org.tercet.app.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.testing.ToyCurve;
import org.tercet.testing.ToyCurve.Xy;

/** Exercises as textbooks set them. The answers are the book's, BouncyCastle's or the test model's. */
class TypedExperimentTest {
    private static final LabCurve MOD_17 = TypedCurve.small(Form.WEIERSTRASS, "17", "2", "2", "5, 1");
    private static final LabCurve MOD_23 = TypedCurve.small(Form.WEIERSTRASS, "23", "1", "1", "3, 10");
    private static final LabCurve P256 = LabCurve.of(Curve.named("P-256"));
    private static final EngineChoice PARALLEL =
            new EngineChoice(Coordinates.HOMOGENEOUS, Algorithm.NAF, Threading.LEVELS, 2);

    /** The second is from Paar and Pelzl, Understanding Cryptography, section 10.5.1. Its hash is above n. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8  | 5 | 3  | (9, 16) | 10 | 13 | 3 | 5  | 11
            26 | 7 | 10 | (0, 6)  | 7  | 17 | 9 | 6  | 6
            """)
    void aTypedHashIsSigned(
            String e, String d, String k, String q, String r, String s, String w, String u1, String u2) {
        Watcher seen = run(MOD_17, Mode.ECDSA_ON_A_HASH, e, d, k);

        assertThat(seen.titles()).containsExactly("Keys", "Signing", "Verification");
        assertThat(seen.values("Signing", "r", "s")).containsExactly(r, s);
        assertThat(seen.values("Verification", "Q", "w", "u1", "u2", "v", "Result"))
                .containsExactly(q, w, u1, u2, r, "valid");
    }

    /** RFC 6979, A.2.5, with the SHA-256 of "sample". */
    @Test
    void aTypedHashOfFullSizeGivesThePublishedSignature() {
        Watcher seen = run(
                P256,
                Mode.ECDSA_ON_A_HASH,
                "0xAF2BDBE1AA9B6EC1E2ADE1D694F41FC71A831D0268E9891562113D8A62ADD1BF",
                "0xC9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721",
                "0xA6E3C57DD01ABE90086538398355DD4C3B17AA873382B0F24D6129493D8AAD60");

        assertThat(new BigInteger(seen.value("Signing", "s")).toString(16))
                .isEqualTo("f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8");
    }

    @Test
    void aHashOfZeroLeavesGOutOfTheVerification() {
        assertThat(run(MOD_17, Mode.ECDSA_ON_A_HASH, "19", "5", "3").values("Verification", "s", "u1·G", "R"))
                .containsExactly("4", "∞", "(10, 6)");
    }

    /** Paar and Pelzl, section 9.3. */
    @Test
    void ecdhGivesTheTextbooksPoint() {
        assertThat(agreement(run(MOD_17, Mode.ECDH, "", "3", "10")))
                .containsExactly("(10, 6)", "(7, 11)", "(13, 10)", "(13, 10)");
    }

    /** G has order 28, so 14·G is the point with y = 0, and 2·14·G is infinity. */
    @Test
    void ecdhTakesAGeneratorOfEvenOrder() {
        assertThat(agreement(run(MOD_23, Mode.ECDH, "", "2", "14"))).containsExactly("(7, 12)", "(4, 0)", "∞", "∞");
    }

    @Test
    void ecdhWithRandomKeysAgreesWithBouncyCastle() {
        Watcher seen = run(P256, Mode.ECDH, "", "", "");
        BigInteger dA = new BigInteger(seen.value("A's keys", "dA"));
        BigInteger dB = new BigInteger(seen.value("B's keys", "dB"));

        assertThat(agreement(seen))
                .containsExactlyElementsOf(Stream.of(dA, dB, dA.multiply(dB), dA.multiply(dB))
                        .map(k -> CustomNamedCurves.getByName("P-256")
                                .getG()
                                .multiply(k)
                                .normalize())
                        .map(point -> "x = " + point.getXCoord().toBigInteger() + "\ny = "
                                + point.getYCoord().toBigInteger())
                        .toList());
    }

    @Test
    void bothSidesOfElGamalShowTheCiphertextEvenWhereAMaskIsInfinity() {
        ToyCurve toy = new ToyCurve(Form.WEIERSTRASS, 23, 1, 1);
        List<Xy> multiples = toy.multiples(new Xy(3, 10));
        for (int k = 1; k < 28; k++) {
            Watcher seen = run(MOD_23, Mode.ELGAMAL_ON_A_POINT, "4, 0", "7", "" + k);

            assertThat(seen.values("Decryption", "C1", "C2", "M"))
                    .isEqualTo(seen.values("Encryption", "C1", "C2", "M"))
                    .isEqualTo(
                            Stream.of(multiples.get(k), toy.add(new Xy(4, 0), multiples.get(7 * k % 28)), new Xy(4, 0))
                                    .map(point -> new SmallPoint(point.x(), point.y()).toString())
                                    .toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ECDSA_ON_A_HASH    | ''   | 5  | 3  | Give a number for e
            ECDSA_ON_A_HASH    | abc  | 5  | 3  | The value e
            ECDSA_ON_A_HASH    | 7    | 5  | 3  | s = 0
            ECDSA_ON_A_HASH    | 8    | 19 | 3  | Choose d from 1
            ECDH               | ''   | 0  | 3  | Choose dA from 1
            ECDH               | ''   | 5  | 19 | Choose dB from 1
            ELGAMAL_ON_A_POINT | 5, 2 | 5  | 3  | M = (5, 2) is not on the curve
            """)
    void aValueThatCannotServeIsNamed(Mode mode, String message, String d, String k, String reason) {
        assertThatThrownBy(() -> run(MOD_17, mode, message, d, k))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(reason);
    }

    private static List<String> agreement(Watcher seen) {
        return List.of(
                seen.value("A's keys", "QA"),
                seen.value("B's keys", "QB"),
                seen.value("A's shared point", "S"),
                seen.value("B's shared point", "S"));
    }

    private static Watcher run(LabCurve curve, Mode mode, String message, String d, String k) {
        Watcher seen = new Watcher();
        assertThat(new TypedExperiment(curve, mode, PARALLEL, message, d, k).run(seen, seen))
                .isTrue();
        return seen;
    }
}
