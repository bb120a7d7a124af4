package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import org.bouncycastle.crypto.signers.StandardDSAEncoding;
import org.tercet.curve.Curve;

/** The property that the seeded tests and the fuzzer share. */
final class SignatureParsing {
    private SignatureParsing() {}

    /** Checks that we read exactly what BouncyCastle's strict reader does, and tells whether that was anything. */
    static boolean agreesWithBouncyCastle(Curve curve, byte[] input) {
        SignatureFormat.Numbers ours = SignatureFormat.DER.decode(curve, input);
        BigInteger[] read =
                ours == null ? null : new BigInteger[] {new BigInteger(1, ours.r), new BigInteger(1, ours.s)};
        assertThat(read).as(() -> Samples.HEX.formatHex(input)).isEqualTo(theirs(curve, input));
        assertThat(SignatureFormat.FIXED_WIDTH.matches(curve, input))
                .isEqualTo(input.length == 2 * curve.scalarBytes());
        return ours != null;
    }

    private static BigInteger[] theirs(Curve curve, byte[] input) {
        try {
            return StandardDSAEncoding.INSTANCE.decode(BigInteger.ONE.shiftLeft(8 * curve.scalarBytes()), input);
        } catch (IOException | RuntimeException refusal) {
            return null;
        }
    }
}
