package org.tercet.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Progress;
import org.tercet.curve.Curve;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.testing.ToyCurve;

/** The values on display must be the true ones, so BouncyCastle redoes the arithmetic from the displayed text. */
class ExperimentTest {
    private static final X9ECParameters P256 = CustomNamedCurves.getByName("P-256");

    private final Watcher watcher = new Watcher();

    @Test
    void elGamalsStagesFitTogether() {
        run(new Experiment(Curve.named("P-256"), LabScheme.ELGAMAL, "hello", false, Secrets.RANDOM));

        assertThat(watcher.titles()).containsExactly("Keys", "Encoding", "Encryption", "Decryption", "Decoding");
        BigInteger d = new BigInteger(watcher.value("Keys", "d"));
        assertThat(point("Keys", "Q")).isEqualTo(P256.getG().multiply(d));
        assertThat(point("Encryption", "C2[1]")
                        .subtract(point("Encryption", "C1[1]").multiply(d)))
                .isEqualTo(point("Encoding", "M[1]"));
        BigInteger k = new BigInteger(watcher.value("Encryption", "k[1]"));
        assertThat(point("Decryption", "C1[1]")).isEqualTo(P256.getG().multiply(k));
        assertThat(point("Decryption", "C2[1]"))
                .isEqualTo(P256.getG().multiply(k.multiply(d)).add(point("Encoding", "M[1]")));
    }

    @Test
    void theDisplayedSignatureVerifies() throws Exception {
        run(new Experiment(Curve.named("P-256"), LabScheme.ECDSA, "hello", false, Secrets.RANDOM));

        ECDSASigner verifier = new ECDSASigner();
        verifier.init(false, new ECPublicKeyParameters(point("Keys", "Q"), new ECDomainParameters(P256)));
        assertThat(verifier.verifySignature(
                        MessageDigest.getInstance("SHA-256").digest("hello".getBytes(UTF_8)),
                        new BigInteger(watcher.value("Signing", "r")),
                        new BigInteger(watcher.value("Signing", "s"))))
                .isTrue();
    }

    /** The P-256 example of RFC 6979, A.2.5. */
    @Test
    void aChosenKeyAndNonceGiveThePublishedSignature() {
        Secrets secrets = Secrets.typed(
                "0xC9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721",
                "0xA6E3C57DD01ABE90086538398355DD4C3B17AA873382B0F24D6129493D8AAD60");
        run(new Experiment(Curve.named("P-256"), LabScheme.ECDSA, "sample", false, secrets));

        assertThat(new BigInteger(watcher.value("Signing", "s")).toString(16))
                .isEqualTo("f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8");
        assertThat(watcher.value("Verification", "v")).isEqualTo(watcher.value("Signing", "r"));
    }

    @Test
    void eciesUsesTheChosenNonce() {
        run(new Experiment(Curve.named("P-256"), LabScheme.ECIES, "hi", false, Secrets.typed("5", "9")));

        assertThat(point("Encryption", "R")).isEqualTo(P256.getG().multiply(BigInteger.valueOf(9)));
        assertThat(point("Encryption", "k·Q"))
                .isEqualTo(P256.getG().multiply(BigInteger.valueOf(45)))
                .isEqualTo(point("Decryption", "d·R"));
        assertThat(point("Decryption", "R")).isEqualTo(P256.getG().multiply(BigInteger.valueOf(9)));
        assertThat(watcher.value("Decryption", "Cipher")).hasSize(4).isEqualTo(watcher.value("Encryption", "Cipher"));
    }

    @ParameterizedTest
    @CsvSource({"'', false", "77, true"})
    void equalLettersGetEqualCiphertextOnlyUnderOneNonce(String k, boolean equal) {
        Experiment experiment =
                new Experiment(Curve.named("P-256"), LabScheme.ELGAMAL, "all", true, Secrets.typed("", k));

        assertThat(run(experiment)).isEqualTo("all");
        assertThat(point("Encryption", "C2[2]").equals(point("Encryption", "C2[3]")))
                .isEqualTo(equal);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, Choose d from 1", "1, 19, n = 19", "1, 7, r = 0", "x, 1, The value d"})
    void secretsThatCannotServeAreRefused(String d, String k, String reason) {
        // On this curve 7·G is (0, 6).
        Curve curve = TypedCurve.small(Form.WEIERSTRASS, "17", "2", "2", "5, 1").toCurve();

        assertThatThrownBy(() -> run(new Experiment(curve, LabScheme.ECDSA, "abc", false, Secrets.typed(d, k))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(reason);
    }

    /** A receiver takes no more points than 16 KiB needs in blocks. */
    @Test
    void aTextByCharacterIsRefusedBeforeAPeerWouldRefuseIt() {
        Curve curve = Curve.defaultCurve();

        assertThatCode(() -> new Experiment(curve, LabScheme.ELGAMAL, "é".repeat(547), true, Secrets.RANDOM))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> new Experiment(curve, LabScheme.ELGAMAL, "x".repeat(548), true, Secrets.RANDOM))
                .hasMessageContaining("547 points");
    }

    @Test
    void stagesReadAsPlainText() {
        Stage stage = new Stage("Keys", "Q = d·G", List.of(new Stage.Value("Q", "x = 1\ny = 2\u001b")), 1_500_000);

        assertThat(Stage.toText("P-256", List.of(stage)))
                .isEqualTo("P-256\n\n1. Keys (1.500 ms)\n   Q = d·G\n   Q: x = 1\n      y = 2\n");
    }

    @ParameterizedTest
    @EnumSource(LabScheme.class)
    void textComesThroughUnderEveryThreading(LabScheme scheme) {
        for (Threading threading : Threading.values()) {
            EngineChoice engine = new EngineChoice(Coordinates.HOMOGENEOUS, Algorithm.NAF, threading, 2);
            Experiment experiment = new Experiment(Curve.defaultCurve(), scheme, "Grüße 你好 🔑", false, Secrets.RANDOM);

            assertThat(run(experiment, engine, watcher)).isEqualTo("Grüße 你好 🔑");
        }
    }

    @Test
    void toyCurvesTakeTheSchemesThatFitThem() {
        for (ToyCurve toy : ToyCurve.withPrimeSubgroups()) {
            Curve curve = toy.toCurve();
            for (LabScheme scheme : List.of(LabScheme.ECIES, LabScheme.ECDSA)) {
                assertThat(run(new Experiment(curve, scheme, "toy", false, Secrets.RANDOM)))
                        .isEqualTo("toy");
            }
            assertThatThrownBy(() -> new Experiment(curve, LabScheme.ELGAMAL, "toy", false, Secrets.RANDOM))
                    .isInstanceOf(InvalidInputException.class);
        }
    }

    @Test
    void theLimitCountsBytes() {
        Curve curve = Curve.defaultCurve();
        String longest = "é".repeat(Experiment.MAX_TEXT_BYTES / 2);

        assertThat(run(new Experiment(curve, LabScheme.ECIES, longest, false, Secrets.RANDOM)))
                .isEqualTo(longest);
        assertThatThrownBy(() -> new Experiment(curve, LabScheme.ECIES, longest + ".", false, Secrets.RANDOM))
                .hasMessageContaining("16 KiB");
    }

    @Test
    void cancellingStopsWithinAStage() {
        Experiment experiment =
                new Experiment(Curve.defaultCurve(), LabScheme.ELGAMAL, "x".repeat(1000), false, Secrets.RANDOM);
        Progress untilTheThirdMultiplication = new Progress() {
            private long done;

            @Override
            public void update(long now, long total) {
                done = now;
            }

            @Override
            public boolean isCancelled() {
                return done == 2;
            }
        };

        assertThatThrownBy(() -> run(experiment, Watcher.PLAIN, untilTheThirdMultiplication))
                .isInstanceOf(CancellationException.class);
        assertThat(watcher.titles()).containsExactly("Keys", "Encoding");
    }

    private String run(Experiment experiment) {
        return run(experiment, Watcher.PLAIN, watcher);
    }

    private String run(Experiment experiment, EngineChoice engine, Progress progress) {
        try (Recorder recorder = new Recorder(engine, watcher, progress)) {
            return experiment.run(recorder);
        }
    }

    private ECPoint point(String title, String name) {
        String[] lines = watcher.value(title, name).replaceAll("[xy] = ", "").split("\n");
        return P256.getCurve().validatePoint(new BigInteger(lines[0]), new BigInteger(lines[1]));
    }
}
