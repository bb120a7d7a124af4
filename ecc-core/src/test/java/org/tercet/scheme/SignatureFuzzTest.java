package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.tercet.curve.Curve;
import org.tercet.key.EcPublicKey;

@Tag("jazzer")
class SignatureFuzzTest {
    private static final List<Curve> CURVES =
            List.of(Curve.named("secp160r1"), Curve.defaultCurve(), Curve.named("P-521"));
    private static final EcPublicKey KEY = Samples.key(Curve.defaultCurve(), 1).publicKey();

    @FuzzTest(maxDuration = "2m")
    void anyBytesAreReadOrRefusedAndNoneVerify(byte[] input) {
        CURVES.forEach(curve -> SignatureParsing.agreesWithBouncyCastle(curve, input));
        for (SignatureFormat format : SignatureFormat.values()) {
            assertThat(Ecdsa.on(KEY.curve()).withFormat(format).verify(KEY, Samples.MESSAGE, input))
                    .isFalse();
            assertThat(Ecnr.on(KEY.curve()).withFormat(format).verify(KEY, Samples.MESSAGE, input))
                    .isFalse();
        }
    }
}
