package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;

class SignatureFormatTest {
    private static final Curve CURVE = Curve.defaultCurve();
    private static final byte[] TELLING_BYTES = Samples.HEX.parseHex("000102307f808182ff");

    @ParameterizedTest(name = "{1}")
    @CsvSource({
        "'', empty",
        "30, only a tag",
        "308106020101020102, a long form for a short length",
        "300702810101020102, a long form for an integer's length",
        "30800201010201020000, an indefinite length",
        "300702020001020102, a padded r",
        "300702010102020002, a padded s",
        "3006020181020102, a negative r",
        "30050200020102, an empty r",
        "300602010102010200, a byte after the sequence",
        "300702010102010200, a byte within the sequence",
        "3005020101020102, a sequence shorter than its content",
        "3007020101020102, a sequence longer than its content",
        "3003020101, one integer",
        "3009020101020102020103, three integers",
        "3106020101020102, a set",
        "3006040101020102, an octet string",
        "3084ffffffff020101020102, a huge length"
    })
    void nonCanonicalDerIsRefused(String hex, String fault) {
        assertThat(SignatureFormat.DER.matches(CURVE, Samples.HEX.parseHex(hex)))
                .as(fault)
                .isFalse();
    }

    @Test
    void theCanonicalFormOfThoseIsRead() {
        assertThat(SignatureFormat.DER.matches(CURVE, Samples.HEX.parseHex("3006020101020102")))
                .isTrue();
    }

    /** A user's own curve of 1024 bits needs every form of length. */
    @ParameterizedTest
    @ValueSource(ints = {1, 32, 66, 129})
    void numbersOfEverySizeAreWrittenAsBouncyCastleDoesAndReadBack(int width) {
        Random random = new Random(width);
        for (int bits = 0; bits <= 8 * width; bits++) {
            BigInteger r = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
            BigInteger s = new BigInteger(random.nextBoolean() ? bits : 8 * width, random);
            byte[][] written = {BigIntegers.asUnsignedByteArray(width, r), BigIntegers.asUnsignedByteArray(width, s)};
            byte[][] read = new byte[2][width];
            byte[] der = DerSignature.encode(written[0], written[1]);
            assertThat(der).as("%d bits", bits).isEqualTo(Bouncy.der(r, s));
            assertThat(DerSignature.decode(der, read[0], read[1])).isTrue();
            assertThat(read).isDeepEqualTo(written);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3dik-255", "P-521"})
    void damagedSignaturesAreReadExactlyAsBouncyCastleReadsThem(String name) {
        Curve curve = Curve.named(name);
        Random random = new Random(name.hashCode());
        int read = 0;
        for (int round = 0; round < 5000; round++) {
            byte[] input = Bouncy.der(number(curve, random), number(curve, random));
            for (int changes = random.nextInt(3); changes > 0 && input.length > 0; changes--) {
                input = damage(input, random);
            }
            read += SignatureParsing.agreesWithBouncyCastle(curve, input) ? 1 : 0;
        }
        assertThat(read).isBetween(500, 4500);
    }

    private static BigInteger number(Curve curve, Random random) {
        return new BigInteger(random.nextInt(18) + (random.nextBoolean() ? 0 : 8 * curve.scalarBytes() - 12), random);
    }

    private static byte[] damage(byte[] input, Random random) {
        int at = random.nextInt(random.nextBoolean() ? Math.min(6, input.length) : input.length);
        byte[] before = Arrays.copyOf(input, at);
        byte[] after = Arrays.copyOfRange(input, at + 1, input.length);
        byte[] telling = {TELLING_BYTES[random.nextInt(TELLING_BYTES.length)]};
        return switch (random.nextInt(5)) {
            case 0 -> before;
            case 1 -> Bytes.concat(before, after);
            case 2 -> Bytes.concat(before, telling, after);
            case 3 -> Bytes.concat(before, telling, new byte[] {input[at]}, after);
            default -> Samples.flipped(input, at);
        };
    }
}
