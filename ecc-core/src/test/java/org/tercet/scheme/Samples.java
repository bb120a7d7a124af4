package org.tercet.scheme;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Named;
import org.tercet.Form;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.study.BigIntegerMultiplier;

/** Repeatable inputs for the tests of the schemes. */
final class Samples {
    static final String CURVES = "org.tercet.curve.Curve#all";
    static final String ENGINES = "org.tercet.scheme.Samples#engines";
    static final HexFormat HEX = HexFormat.of();
    static final byte[] MESSAGE = "héllo 世界 🙂".getBytes(StandardCharsets.UTF_8);
    static final Multiplier BIG_INTEGER = BigIntegerMultiplier.builder().build();

    private Samples() {}

    static List<Named<Multiplier>> engines() {
        return List.of(Named.of("tuned", Multiplier.tuned()), Named.of("BigInteger", BIG_INTEGER));
    }

    /** Seeded before its first use, SHA1PRNG always gives the same bytes. */
    static SecureRandom seeded(long seed) {
        try {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(BigInteger.valueOf(seed).toByteArray());
            return random;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    static EcPrivateKey key(Curve curve, long seed) {
        return EcPrivateKey.generate(curve, seeded(seed));
    }

    static EcPrivateKey key(Curve curve, BigInteger d) {
        return EcPrivateKey.of(Scalar.ofVarTime(curve, d));
    }

    static byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    static byte[] flipped(byte[] bytes, int index) {
        byte[] changed = bytes.clone();
        changed[index] ^= 1;
        return changed;
    }

    /** The textbook curve y^2 = x^3 + 2x + 2 over 17, which has 19 points. */
    static Curve tinyCurve() {
        BigInteger two = BigInteger.TWO;
        return Curve.of(new CurveParameters(
                "tiny",
                Form.WEIERSTRASS,
                BigInteger.valueOf(17),
                two,
                two,
                BigInteger.valueOf(5),
                BigInteger.ONE,
                BigInteger.valueOf(19),
                BigInteger.ONE));
    }
}
