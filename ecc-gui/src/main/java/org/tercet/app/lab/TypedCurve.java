package org.tercet.app.lab;

import java.math.BigInteger;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.CurveParameters;

/** Domain parameters as they were typed into a form. */
public final class TypedCurve {
    private TypedCurve() {}

    /** Returns the small curve with these coefficients. If no generator is typed, it finds one. */
    public static LabCurve small(Form form, String p, String a, String b, String generator) {
        SmallCurve curve = SmallCurve.of(
                form,
                TypedNumber.of("p", p),
                TypedNumber.of("a", a),
                form == Form.WEIERSTRASS ? TypedNumber.of("b", b) : BigInteger.ZERO);
        return LabCurve.of(curve, generator.isBlank() ? curve.generator() : curve.read("G", generator));
    }

    /**
     * Returns the curve whose numbers stand under the keys of a curve file. A small one needs only p, a and b.
     *
     * @throws InvalidInputException with the number at fault, or the check that failed
     */
    public static LabCurve validate(Form form, Map<String, String> numbers) {
        UnaryOperator<String> typed = key -> numbers.getOrDefault(key, "");
        Function<String, BigInteger> number = key -> TypedNumber.of(key, typed.apply(key));
        if (!SmallCurve.fits(number.apply("p"))) {
            return LabCurve.of(new CurveParameters(
                    CurveParameters.UNNAMED,
                    form,
                    number.apply("p"),
                    number.apply("a"),
                    form == Form.WEIERSTRASS ? number.apply("b") : BigInteger.ZERO,
                    number.apply("gx"),
                    number.apply("gy"),
                    number.apply("n"),
                    number.apply("h")));
        }
        String generator =
                (typed.apply("gx") + typed.apply("gy")).isBlank() ? "" : typed.apply("gx") + "," + typed.apply("gy");
        LabCurve curve = small(form, typed.apply("p"), typed.apply("a"), typed.apply("b"), generator);
        if (!typed.apply("n").isBlank()) {
            LabCurve.requireCounted("n", number.apply("n"), curve.parameters().n());
        }
        if (!typed.apply("h").isBlank()) {
            LabCurve.requireCounted("h", number.apply("h"), curve.parameters().h());
        }
        return curve;
    }
}
