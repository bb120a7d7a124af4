package org.tercet.bench;

import java.math.BigInteger;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;

/** BouncyCastle's arithmetic, against which benchmarks check Tercet's. */
public final class Oracle {
    private Oracle() {}

    /** Returns k·G. */
    public static Point multiple(Curve curve, BigInteger k) {
        ECCurve theirs =
                new ECCurve.Fp(curve.p(), curve.weierstrassA(), curve.weierstrassB(), curve.order(), curve.cofactor());
        ECPoint product = theirs.decodePoint(curve.generator().encode()).multiply(k);
        return curve.decodePoint(product.getEncoded(false));
    }
}
