package org.tercet.tuned.edwards;

import java.math.BigInteger;

/** Numbered public inputs, on which the lanes are timed and compared with the scalar code. */
final class Samples {
    private Samples() {}

    /** A large power has digits like those of a random scalar. */
    static long[] scalar(int number) {
        return Scalars25519.ORDER.ofVarTime(BigInteger.valueOf(2L * number + 3).pow(1000));
    }

    static Ladder.Input agreement(int number) {
        return new Ladder.Input(Scalars25519.clamped(point(number)), point(number + 1));
    }

    /** It holds if the number is even: with A = a·B and R = r·B, s is then r + ka. */
    static Equation equation(int number, boolean prepared) {
        PublicPoint key = PublicPoint.decodeVarTime(point(0)).orElseThrow();
        long[] k = scalar(number + 2);
        long[] s = Scalars25519.reduce(Scalars25519.multiplyAdd(k, scalar(number % 2), scalar(number + 1)));
        return new Equation(prepared ? key.prepare() : key, point(number + 1), s, k);
    }

    static byte[] encode(boolean verdict) {
        return new byte[verdict ? 1 : 0];
    }

    private static byte[] point(int number) {
        return BasePoint.table().multiply(scalar(number)).encode();
    }
}
