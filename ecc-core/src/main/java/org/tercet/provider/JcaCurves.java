package org.tercet.provider;

import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECFieldFp;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.EllipticCurve;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;

/**
 * Named curves as JCA describes them: in short Weierstrass form, 3DIK curves included. The weak ones are not served,
 * since installing the provider must not make its host accept them.
 */
final class JcaCurves {
    static final List<Curve> SERVED =
            Curve.all().stream().filter(curve -> !curve.isWeak()).toList();

    private static final String X9_62 = "X9.62 ";
    private static final Map<Curve, ECParameterSpec> SPECS = new ConcurrentHashMap<>();

    private JcaCurves() {}

    /** The JDK's own object where it has one, since programs compare those by identity and read their names. */
    static ECParameterSpec toSpec(Curve curve) {
        ECParameterSpec spec = SPECS.get(curve);
        if (spec == null) {
            ECParameterSpec jdks = curve.oid().map(JdkKeys::parameters).orElse(null);
            SPECS.putIfAbsent(curve, jdks != null ? jdks : describe(curve));
            spec = Objects.requireNonNull(SPECS.get(curve));
        }
        return spec;
    }

    static ECPoint toSpec(Point point) {
        return new ECPoint(point.weierstrassX(), point.y());
    }

    static Optional<Curve> find(@Nullable AlgorithmParameterSpec spec) {
        return findAny(spec).filter(SERVED::contains);
    }

    /** Takes any {@code NamedParameterSpec}, not only {@code ECGenParameterSpec}, since keytool passes a bare one. */
    private static Optional<Curve> findAny(@Nullable AlgorithmParameterSpec spec) {
        if (spec instanceof NamedParameterSpec named) {
            // The JDK also knows two curves as "X9.62 prime192v1" and "X9.62 prime256v1".
            String name = named.getName();
            return Curve.find(
                    name.regionMatches(true, 0, X9_62, 0, X9_62.length()) ? name.substring(X9_62.length()) : name);
        }
        if (spec instanceof ECParameterSpec explicit) {
            for (Curve curve : Curve.all()) {
                if (curve.order().equals(explicit.getOrder()) && sameCurveAndGenerator(toSpec(curve), explicit)) {
                    return Optional.of(curve);
                }
            }
        }
        return Optional.empty();
    }

    static Curve require(@Nullable AlgorithmParameterSpec spec) {
        return find(spec).orElseThrow(() -> new InvalidInputException(refusal(spec)));
    }

    static void requireServed(Curve curve) {
        if (!SERVED.contains(curve)) {
            throw new InvalidInputException(tooWeak(curve));
        }
    }

    private static String tooWeak(Curve curve) {
        return "The curve " + curve + " is too weak: the Tercet provider serves none under 224 bits.";
    }

    static String refusal(@Nullable AlgorithmParameterSpec spec) {
        Optional<Curve> known = findAny(spec);
        if (known.isPresent()) {
            return tooWeak(known.get());
        }
        String what = spec instanceof NamedParameterSpec named
                ? "Unknown curve \"" + named.getName() + "\"."
                : "The parameters are not those of a named curve.";
        return what + " The Tercet provider has " + SERVED + ".";
    }

    private static boolean sameCurveAndGenerator(ECParameterSpec known, ECParameterSpec given) {
        return known.getCurve().equals(given.getCurve())
                && known.getGenerator().equals(given.getGenerator())
                && known.getCofactor() == given.getCofactor();
    }

    private static ECParameterSpec describe(Curve curve) {
        return new ECParameterSpec(
                new EllipticCurve(new ECFieldFp(curve.p()), curve.weierstrassA(), curve.weierstrassB()),
                toSpec(curve.generator()),
                curve.order(),
                curve.cofactor().intValueExact());
    }
}
