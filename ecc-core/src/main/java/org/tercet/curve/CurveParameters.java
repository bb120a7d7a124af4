package org.tercet.curve;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import java.math.BigInteger;
import org.tercet.Form;

/**
 * Domain parameters as somebody gave them. {@link Curve#of} validates them.
 *
 * @param name a label for people; {@link #UNNAMED} if there is none
 * @param form the shape of the equation
 * @param p the field's prime
 * @param a the coefficient a of that form; a negative one counts from p, as in a = −3
 * @param b the Weierstrass coefficient b; zero for a 3DIK curve
 * @param gx the generator's x, in the form's own coordinates
 * @param gy the generator's y
 * @param n the generator's order, a prime
 * @param h the cofactor
 */
@DefaultSerializer(JavaSerializer.class)
public record CurveParameters(
        String name,
        Form form,
        BigInteger p,
        BigInteger a,
        BigInteger b,
        BigInteger gx,
        BigInteger gy,
        BigInteger n,
        BigInteger h)
        implements Serializable {

    /** The name of a curve that was given none. */
    public static final String UNNAMED = "custom";

    /** Reduces the coefficients and renames, so that two spellings of one curve are equal. */
    CurveParameters canonical(String newName) {
        return new CurveParameters(newName, form, p, a.mod(p), b.mod(p), gx, gy, n, h);
    }

    /** What is added to a native x to give the Weierstrass u. */
    BigInteger shift() {
        return form == Form.TRIPLING_ORIENTED ? a.mod(p) : BigInteger.ZERO;
    }

    /** The same group as a short Weierstrass curve: y² = u³ + (6a − 3a²)u + (2a³ − 6a² + 3a), with u = x + a. */
    CurveParameters toWeierstrass() {
        if (form == Form.WEIERSTRASS) {
            return canonical(UNNAMED);
        }
        BigInteger shiftedA = times(6, a).subtract(times(3, a.pow(2)));
        BigInteger shiftedB = times(2, a.pow(3)).subtract(times(6, a.pow(2))).add(times(3, a));
        return new CurveParameters(
                        UNNAMED,
                        Form.WEIERSTRASS,
                        p,
                        shiftedA,
                        shiftedB,
                        gx.add(a).mod(p),
                        gy,
                        n,
                        h)
                .canonical(UNNAMED);
    }

    private static BigInteger times(int factor, BigInteger value) {
        return BigInteger.valueOf(factor).multiply(value);
    }

    private Object writeReplace() {
        return new CurveForm("CurveParameters", name, form, p, a, b, gx, gy, n, h);
    }
}
