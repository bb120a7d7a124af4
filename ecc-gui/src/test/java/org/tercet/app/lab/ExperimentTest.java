package org.tercet.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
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
import org.junit.jupiter.params.provider.EnumSource;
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
        new Experiment(Curve.named("P-256"), LabScheme.ELGAMAL, "hello").run(Watcher.PLAIN, watcher, watcher);

        assertThat(watcher.titles()).containsExactly("Keys", "Encoding", "Encryption", "Decryption", "Decoding");
        BigInteger d = new BigInteger(watcher.value("Keys", "d"));
        assertThat(point("Keys", "Q")).isEqualTo(P256.getG().multiply(d));
        assertThat(point("Encryption", "C2[1]")
                        .subtract(point("Encryption", "C1[1]").multiply(d)))
                .isEqualTo(point("Encoding", "M[1]"));
    }

    @Test
    void theDisplayedSignatureVerifies() throws Exception {
        new Experiment(Curve.named("P-256"), LabScheme.ECDSA, "hello").run(Watcher.PLAIN, watcher, watcher);

        ECDSASigner verifier = new ECDSASigner();
        verifier.init(false, new ECPublicKeyParameters(point("Keys", "Q"), new ECDomainParameters(P256)));
        assertThat(verifier.verifySignature(
                        MessageDigest.getInstance("SHA-256").digest("hello".getBytes(UTF_8)),
                        new BigInteger(watcher.value("Signing", "r")),
                        new BigInteger(watcher.value("Signing", "s"))))
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(LabScheme.class)
    void textComesThroughUnderEveryThreading(LabScheme scheme) {
        for (Threading threading : Threading.values()) {
            EngineChoice engine = new EngineChoice(Coordinates.HOMOGENEOUS, Algorithm.NAF, threading, 2);
            Experiment experiment = new Experiment(Curve.defaultCurve(), scheme, "Grüße 你好 🔑");

            assertThat(experiment.run(engine, watcher, watcher)).isEqualTo("Grüße 你好 🔑");
        }
    }

    @Test
    void toyCurvesTakeTheSchemesThatFitThem() {
        for (ToyCurve toy : ToyCurve.withPrimeSubgroups()) {
            Curve curve = toy.toCurve();
            for (LabScheme scheme : List.of(LabScheme.ECIES, LabScheme.ECDSA)) {
                assertThat(new Experiment(curve, scheme, "toy").run(Watcher.PLAIN, watcher, watcher))
                        .isEqualTo("toy");
            }
            assertThatThrownBy(() -> new Experiment(curve, LabScheme.ELGAMAL, "toy"))
                    .isInstanceOf(InvalidInputException.class);
        }
    }

    @Test
    void theLimitCountsBytes() {
        Curve curve = Curve.defaultCurve();
        String longest = "é".repeat(Experiment.MAX_TEXT_BYTES / 2);

        assertThat(new Experiment(curve, LabScheme.ECIES, longest).run(Watcher.PLAIN, watcher, watcher))
                .isEqualTo(longest);
        assertThatThrownBy(() -> new Experiment(curve, LabScheme.ECIES, longest + "."))
                .hasMessageContaining("16 KiB");
    }

    @Test
    void cancellingStopsWithinAStage() {
        Experiment experiment = new Experiment(Curve.defaultCurve(), LabScheme.ELGAMAL, "x".repeat(1000));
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

        assertThatThrownBy(() -> experiment.run(Watcher.PLAIN, watcher, untilTheThirdMultiplication))
                .isInstanceOf(CancellationException.class);
        assertThat(watcher.titles()).containsExactly("Keys", "Encoding");
    }

    private ECPoint point(String title, String name) {
        String[] lines = watcher.value(title, name).replaceAll("[xy] = ", "").split("\n");
        return P256.getCurve().validatePoint(new BigInteger(lines[0]), new BigInteger(lines[1]));
    }
}
