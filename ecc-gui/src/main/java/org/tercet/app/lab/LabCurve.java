package org.tercet.app.lab;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.curve.Point;
import org.tercet.format.CurveFiles;

/** The Lab's curve with its generator: one of the library's, or a small one, whose generator may have any order. */
public final class LabCurve {
    private final CurveParameters parameters;
    private final @Nullable SmallCurve small;
    private final @Nullable Curve large;

    private LabCurve(CurveParameters parameters, @Nullable SmallCurve small, @Nullable Curve large) {
        this.parameters = parameters;
        this.small = small;
        this.large = large;
    }

    public static LabCurve of(Curve curve) {
        return SmallCurve.fits(curve.p()) ? of(curve.parameters()) : new LabCurve(curve.parameters(), null, curve);
    }

    public static LabCurve of(SmallCurve curve, SmallPoint generator) {
        return new LabCurve(curve.parameters(generator), curve, null);
    }

    /** Checks a small curve by counting its points, and leaves any other to the library. */
    static LabCurve of(CurveParameters given) {
        if (!SmallCurve.fits(given.p())) {
            return of(Curve.of(given));
        }
        SmallCurve curve = SmallCurve.of(given.form(), given.p(), given.a(), given.b());
        LabCurve counted = of(curve, curve.point("G", List.of(given.gx(), given.gy())));
        requireCounted("n", given.n(), counted.parameters.n());
        requireCounted("h", given.h(), counted.parameters.h());
        return counted;
    }

    public static LabCurve read(byte[] curveFile) {
        return of(CurveFiles.readParameters(curveFile));
    }

    static void requireCounted(String key, BigInteger given, BigInteger counted) {
        if (!given.equals(counted)) {
            throw new InvalidInputException(
                    "Counting the points gives " + key + " = " + counted + ", not " + given + ".");
        }
    }

    /** Curves to check by hand. All but those mod 37 and mod 23 have prime orders. */
    public static List<LabCurve> presets() {
        return List.of(
                preset(Form.TRIPLING_ORIENTED, 13, 2, 0, new SmallPoint(1, 5)),
                preset(Form.TRIPLING_ORIENTED, 31, 5, 0, new SmallPoint(2, 9)),
                preset(Form.TRIPLING_ORIENTED, 37, 4, 0, new SmallPoint(1, 7)),
                preset(Form.TRIPLING_ORIENTED, 103, 9, 0, new SmallPoint(4, 11)),
                preset(Form.WEIERSTRASS, 17, 2, 2, new SmallPoint(5, 1)),
                preset(Form.WEIERSTRASS, 23, 1, 1, new SmallPoint(3, 10)));
    }

    private static LabCurve preset(Form form, int p, int a, int b, SmallPoint generator) {
        return of(SmallCurve.of(form, BigInteger.valueOf(p), BigInteger.valueOf(a), BigInteger.valueOf(b)), generator);
    }

    public CurveParameters parameters() {
        return parameters;
    }

    public String name() {
        return parameters.name();
    }

    public Form form() {
        return parameters.form();
    }

    public Optional<SmallCurve> small() {
        return Optional.ofNullable(small);
    }

    /** Of a small curve only. */
    public SmallPoint smallGenerator() {
        return new SmallPoint(parameters.gx().intValueExact(), parameters.gy().intValueExact());
    }

    /** The name, and of a small curve all that is needed to redo its arithmetic. */
    public String describe() {
        if (small == null) {
            return name();
        }
        String constant = form() == Form.WEIERSTRASS ? "" : " (a = " + small.a() + ")";
        return small.equation() + " mod " + small.p() + constant + ", with G = " + smallGenerator() + " of order "
                + parameters.n();
    }

    /** Whether the order of G is an odd prime, as the library's keys, schemes and threads require. */
    public boolean hasPrimeOrder() {
        return small == null || SmallCurve.isOddPrime(parameters.n().intValue());
    }

    /** The weaknesses of a curve that could be taken for a real one. */
    public List<String> warnings() {
        return large == null ? List.of() : large.warnings();
    }

    /**
     * The library's curve, which its schemes and threads run on.
     *
     * @throws InvalidInputException unless the order of G is an odd prime
     */
    public Curve toCurve() {
        if (small != null && !hasPrimeOrder()) {
            SmallCurve curve = small;
            throw new InvalidInputException("This needs a G whose order is an odd prime, but " + smallGenerator()
                    + " has order " + parameters.n() + ". "
                    + curve.primeGenerator()
                            .map(point ->
                                    "Under Points, use " + point + " as G: it has order " + curve.order(point) + ".")
                            .orElse("This curve has no such point."));
        }
        return large == null ? Curve.of(parameters) : large;
    }

    /** The parameters in which a typed point is G; those of this curve if nothing is typed. */
    CurveParameters at(String name, String typed) {
        if (typed.isBlank()) {
            return parameters;
        }
        if (small != null) {
            return small.parameters(small.read(name, typed));
        }
        List<BigInteger> xy = TypedNumber.pair(name, typed);
        Point point = toCurve().point(xy.get(0), xy.get(1));
        CurveParameters c = parameters;
        return new CurveParameters(c.name(), c.form(), c.p(), c.a(), c.b(), point.x(), point.y(), c.n(), c.h());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LabCurve curve && parameters.equals(curve.parameters);
    }

    @Override
    public int hashCode() {
        return parameters.hashCode();
    }
}
