package org.tercet.tuned.edwards;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tercet.key.Edwards.BASE;
import static org.tercet.key.Edwards.P;
import static org.tercet.key.Edwards.SMALL;
import static org.tercet.tuned.edwards.EdwardsEngineTest.edgeScalars;
import static org.tercet.tuned.edwards.EdwardsEngineTest.words;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.tercet.key.Edwards;

/** Checks of {@link SingleCalls}, for a JVM in which the lanes are forced on. A stride of n takes every n-th case. */
public final class SingleCallChecks {
    /** The five of small order, a point of the twist, B, and values that are not below p. */
    static final List<BigInteger> EDGE_POINTS = List.of(
            BigInteger.ZERO,
            ONE,
            P.subtract(ONE),
            new BigInteger("325606250916557431795983626356110631294008115727848805560023387167927233504"),
            new BigInteger("39382357235489614581723060781553021112529911719440698176882885853963445705823"),
            BigInteger.TWO,
            BigInteger.valueOf(9),
            P,
            P.add(ONE),
            ONE.shiftLeft(256).subtract(ONE));

    private SingleCallChecks() {}

    public static void theLadderMatchesBouncyCastle(int stride) {
        Random random = new Random(7748);
        for (int i = 0; i < 4 * EDGE_POINTS.size(); i += stride) {
            byte[] k = Edwards.bytes(
                    switch (i % 4) {
                        case 0 -> new BigInteger(256, random);
                        case 1 -> BigInteger.ZERO;
                        case 2 -> ONE.shiftLeft(256).subtract(ONE);
                        default -> ONE.shiftLeft(256).divide(BigInteger.valueOf(3));
                    });
            byte[] u = Edwards.bytes(EDGE_POINTS.get(i / 4));
            byte[] expected = new byte[32];
            X25519.scalarMult(k, 0, u, 0, expected, 0);
            assertArrayEquals(expected, Ladder.multiply(Scalars25519.clamped(k), u), "case " + i);
        }
    }

    public static void multiplesOfTheBaseMatchTheScalarCode(int stride) {
        List<BigInteger> scalars = edgeScalars();
        for (int i = 0; i < scalars.size(); i += stride) {
            long[] k = words(scalars.get(i));
            assertArrayEquals(BasePoint.table().multiply(k).encode(), BasePoint.edwardsMultiple(k), "case " + i);
        }
    }

    /** With A = B + T and s = k, the equation leaves R = −k·T. With A = T, it leaves that for s = 0. */
    public static void theEquationHoldsForOneSmallPointOnly(int stride) {
        List<BigInteger> scalars = edgeScalars();
        for (boolean small : new boolean[] {false, true}) {
            Edwards point = small ? SMALL.get(1) : BASE.plus(SMALL.get(1));
            PublicPoint plain = PublicPoint.decodeVarTime(point.encode()).orElseThrow();
            for (PublicPoint key : List.of(plain, plain.prepare())) {
                for (int i = 2; i < scalars.size() + 2; i += stride) {
                    BigInteger k = scalars.get(i % scalars.size());
                    long[] s = words(small ? BigInteger.ZERO : k);
                    for (int miss : new int[] {0, 1 + i % 7}) {
                        byte[] r = SMALL.get((miss - k.intValue()) & 7).encode();
                        assertEquals(
                                miss == 0, new Equation(key, r, s, words(k)).holdsVarTime(), k + " missed by " + miss);
                    }
                }
            }
        }
    }
}
