package org.tercet.lanes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.testing.KnownMultiples;
import org.tercet.trace.LevelTraces;
import org.tercet.tuned.edwards.SingleCallChecks;
import org.tercet.tuned.field.LaneFieldChecks;
import org.tercet.tuned.field.LevelChecks;

/** What {@link LanesTest} runs for single calls, with the lanes forced on. The slower tiers get fewer cases. */
final class ForcedLevels {
    private static final List<String> CURVES = List.of("3dik-255", "P-256", "secp256k1");

    private ForcedLevels() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        String tier = arguments[0];
        boolean compiled = tier.equals("C2") && LaneFieldChecks.processorHasTheLanes();
        int stride = compiled ? 1 : tier.equals("interpreter") ? 41 : 7;
        // The two widths differ only in their conversions, so in the interpreter they share the curves out.
        int lanes = Integer.getInteger("tercet.lanes");
        for (String name : CURVES) {
            Curve curve = Curve.named(name);
            for (LevelChecks formula : LevelChecks.of(curve)) {
                if (compiled) {
                    formula.allocatesNothing();
                }
                formula.matchesBigInteger(compiled ? 1024 : 1024 / stride);
            }
            if (!tier.equals("interpreter") || name.equals("P-256") == (lanes == 8)) {
                productsMatchBouncyCastle(curve, stride);
                sumsMatchBouncyCastle(curve, stride);
            }
            if (tier.equals("C1") && lanes == 4) {
                LevelTraces.requireOneTrace(curve);
            }
            System.out.println(name);
        }
        assertEquals(lanes, Lanes.inUse("X25519"));
        SingleCallChecks.theLadderMatchesBouncyCastle(Math.min(stride, 13));
        SingleCallChecks.multiplesOfTheBaseMatchTheScalarCode(Math.min(stride, 7));
        SingleCallChecks.theEquationHoldsForOneSmallPointOnly(stride);
        if (tier.equals("C1")) {
            LevelTraces.requireOneTraceOn25519();
        }
        System.out.println("25519");
    }

    /** The scalars that come closest to the cases which the fast formulas do not cover. */
    private static void productsMatchBouncyCastle(Curve curve, int stride) {
        Point point = unprepared(curve.generator());
        List<BigInteger> edges = new ArrayList<>();
        for (int i = 0; i < 66; i++) {
            edges.add(curve.order().subtract(BigInteger.valueOf(i + 1)));
            edges.add(BigInteger.valueOf(i + 1));
        }
        for (int i = 0; i < edges.size(); i += stride == 1 ? 1 : 3 * stride + 2) {
            BigInteger k = edges.get(i);
            assertEquals(
                    KnownMultiples.byBouncyCastle(point, k),
                    point.multiply(Scalar.ofVarTime(curve, k)).toString());
        }
    }

    /** With Q = G the two halves can be equal or opposite, which the fast formula does not cover. */
    private static void sumsMatchBouncyCastle(Curve curve, int stride) {
        Point g = curve.generator();
        BigInteger any = new BigInteger(250, new Random(curve.name().hashCode()));
        List<BigInteger> values = List.of(any, BigInteger.ZERO, BigInteger.ONE, any.negate(), any.pow(2));
        for (int i = 4; i < 4 + values.size() * values.size(); i += stride) {
            BigInteger u = values.get(i % values.size());
            BigInteger v = values.get(i / values.size() % values.size());
            BigInteger total = u.add(v).mod(curve.order());
            String expected =
                    total.signum() == 0 ? curve.infinity().toString() : KnownMultiples.byBouncyCastle(g, total);
            for (Point q : List.of(unprepared(g), g)) {
                Point sum = Multiplier.tuned().sumVarTime(Scalar.ofVarTime(curve, u), Scalar.ofVarTime(curve, v), q);
                assertEquals(expected, sum.toString(), "case " + i);
            }
        }
    }

    private static Point unprepared(Point point) {
        return point.curve().decodePoint(point.encode());
    }
}
