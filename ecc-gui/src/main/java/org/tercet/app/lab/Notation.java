package org.tercet.app.lab;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.tercet.Form;

/** Formulas and numbers as the Lab prints them. */
public final class Notation {
    private static final int KEPT_DIGITS = 4;

    private Notation() {}

    /** A step's expression with the signs of mathematics. */
    public static String typeset(String expression) {
        return expression.replace("*", "·").replace("^2", "²").replace("-", "−");
    }

    static String decimal(double number, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", number);
    }

    /** The first and last digits of a long number. */
    public static String brief(BigInteger number) {
        String digits = number.abs().toString();
        String sign = number.signum() < 0 ? "−" : "";
        return digits.length() <= 2 * KEPT_DIGITS + 1
                ? sign + digits
                : sign + digits.substring(0, KEPT_DIGITS) + "…" + digits.substring(digits.length() - KEPT_DIGITS);
    }

    public static String form(Form form) {
        return form == Form.WEIERSTRASS ? "Weierstrass" : "3DIK";
    }

    /** Signatures and shared secrets carry the Weierstrass x, which on a 3DIK curve is not the x on display. */
    static String encodedX(Form form, String point) {
        return form == Form.WEIERSTRASS ? "the x of " + point : "the Weierstrass x of " + point + " (x + a mod p)";
    }

    /** A point with all its digits, or ∞ if it has no coordinates. */
    static String point(List<BigInteger> xy) {
        return xy.isEmpty() ? "∞" : "(" + xy.get(0) + ", " + xy.get(1) + ")";
    }
}
