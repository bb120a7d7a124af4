package org.tercet.app.lab;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.CurveParameters;
import org.tercet.study.BigIntegerMultiplier;

/** A curve whose points can all be listed, with the chord and tangent as one does them by hand. Immutable. */
public final class SmallCurve {
    private static final int MAX_BITS = 16;
    private static final int PRIMALITY_CERTAINTY = 64;

    private final Form form;
    private final int p;
    private final int a;
    private final int b;
    private final List<SmallPoint> points;
    private final Map<SmallPoint, Integer> orders = new HashMap<>();

    private SmallCurve(Form form, int p, int a, int b) {
        this.form = form;
        this.p = p;
        this.a = a;
        this.b = b;
        if (mod(form == Form.WEIERSTRASS ? 4L * a * a * a + 27L * b * b : a * (4L * a - 9)) == 0) {
            throw new InvalidInputException("The curve is singular, since "
                    + (form == Form.WEIERSTRASS ? "4a³ + 27b²" : "a(4a − 9)") + " is 0 mod " + p + ".");
        }
        points = listPoints();
        orders.put(SmallPoint.INFINITY, 1);
        points.forEach(this::noteOrders);
    }

    /** Counts the points and finds their orders. */
    public static SmallCurve of(Form form, BigInteger p, BigInteger a, BigInteger b) {
        if (!fits(p)) {
            throw new InvalidInputException("Points are counted only for a p of up to " + MAX_BITS
                    + " bits. Give a larger curve, with its G, n and h, under Parameters.");
        }
        if (p.intValue() <= 3 || !p.isProbablePrime(PRIMALITY_CERTAINTY)) {
            throw new InvalidInputException("The value p must be a prime above 3, which " + p + " is not.");
        }
        if (form == Form.TRIPLING_ORIENTED && b.signum() != 0) {
            throw new InvalidInputException("A 3DIK curve has no coefficient b.");
        }
        return new SmallCurve(form, p.intValue(), a.mod(p).intValue(), b.mod(p).intValue());
    }

    static boolean fits(BigInteger p) {
        return p.bitLength() <= MAX_BITS;
    }

    public Form form() {
        return form;
    }

    public int p() {
        return p;
    }

    public int a() {
        return a;
    }

    public int b() {
        return b;
    }

    /** Every point but infinity, by x and then y. */
    public List<SmallPoint> points() {
        return points;
    }

    /** The number of points, infinity included. */
    public int size() {
        return points.size() + 1;
    }

    boolean contains(SmallPoint point) {
        return orders.containsKey(point);
    }

    public int order(SmallPoint point) {
        Integer order = orders.get(point);
        if (order == null) {
            throw new InvalidInputException(point + " is not on the curve.");
        }
        return order;
    }

    /** The first point of the highest order. It generates all points, if any does. */
    public SmallPoint generator() {
        return points.stream().max(Comparator.comparingInt(this::order)).orElseThrow();
    }

    /** The first point of the highest odd prime order, which is what signatures need. */
    Optional<SmallPoint> primeGenerator() {
        return orders.values().stream()
                .distinct()
                .filter(SmallCurve::isOddPrime)
                .max(Comparator.naturalOrder())
                .flatMap(n -> points.stream().filter(point -> order(point) == n).findFirst());
    }

    static boolean isOddPrime(int n) {
        return n > 2 && BigInteger.valueOf(n).isProbablePrime(PRIMALITY_CERTAINTY);
    }

    /** Reads a finite point of this curve, and calls it {@code name} if it is refused. */
    public SmallPoint read(String name, String text) {
        return point(name, TypedNumber.pair(name, text));
    }

    /** The point with these coordinates mod p, or infinity if there are none. */
    public SmallPoint point(String name, List<BigInteger> xy) {
        if (xy.isEmpty()) {
            return SmallPoint.INFINITY;
        }
        BigInteger modulus = BigInteger.valueOf(p);
        SmallPoint point = new SmallPoint(
                xy.get(0).mod(modulus).intValue(), xy.get(1).mod(modulus).intValue());
        if (!contains(point)) {
            throw new InvalidInputException(name + " = " + point + " is not on the curve: y² is "
                    + mod((long) point.y() * point.y()) + ", but the right side is " + rightSide(point.x()) + ".");
        }
        return point;
    }

    public SmallPoint negate(SmallPoint point) {
        return point.isInfinity() ? point : new SmallPoint(point.x(), mod(-point.y()));
    }

    public SmallPoint add(SmallPoint s, SmallPoint t) {
        if (s.isInfinity() || t.isInfinity()) {
            return s.isInfinity() ? t : s;
        }
        OptionalInt slope = slope(s, t);
        return slope.isEmpty() ? SmallPoint.INFINITY : sum(s, t, slope.getAsInt(), squareTerm());
    }

    /** P, 2P, 3P and so on, up to and including infinity. */
    public List<SmallPoint> multiples(SmallPoint point) {
        List<SmallPoint> multiples = new ArrayList<>();
        for (SmallPoint next = point; !next.isInfinity(); next = add(next, point)) {
            multiples.add(next);
        }
        multiples.add(SmallPoint.INFINITY);
        return multiples;
    }

    /** k·P by the library's engine, for any k and a point of any order. */
    public SmallPoint multiply(BigIntegerMultiplier engine, SmallPoint point, BigInteger k) {
        if (point.isInfinity()) {
            return point;
        }
        CurveParameters parameters = parameters(point);
        return point(
                "k·P",
                engine.traceVarTime(parameters, k.mod(parameters.n())).product().affine());
    }

    /** The parameters in which this point is G. */
    CurveParameters parameters(SmallPoint point) {
        return new CurveParameters(
                Notation.form(form) + " mod " + p,
                form,
                BigInteger.valueOf(p),
                BigInteger.valueOf(a),
                BigInteger.valueOf(b),
                BigInteger.valueOf(point.x()),
                BigInteger.valueOf(point.y()),
                BigInteger.valueOf(order(point)),
                BigInteger.valueOf(size() / order(point)));
    }

    /** Of the chord through two finite points, or the tangent if they are one; empty if it is vertical. */
    public OptionalInt slope(SmallPoint s, SmallPoint t) {
        return t.equals(negate(s)) ? OptionalInt.empty() : OptionalInt.of(mod((long) rise(s, t) * inverse(run(s, t))));
    }

    int rise(SmallPoint s, SmallPoint t) {
        long x = s.x();
        return mod(s.equals(t) ? 3 * x * x + (form == Form.WEIERSTRASS ? a : 6L * a * (x + 1)) : t.y() - s.y());
    }

    int run(SmallPoint s, SmallPoint t) {
        return mod(s.equals(t) ? 2L * s.y() : t.x() - s.x());
    }

    int inverse(int value) {
        return BigInteger.valueOf(value).modInverse(BigInteger.valueOf(p)).intValue();
    }

    /** With the curve's own {@code squareTerm} this is the sum; with 0 it is what the paper's rule gives. */
    SmallPoint sum(SmallPoint s, SmallPoint t, long slope, int squareTerm) {
        int x = mod(slope * slope - squareTerm - s.x() - t.x());
        return new SmallPoint(x, mod(slope * (s.x() - x) - s.y()));
    }

    /** The residue nearest to zero, so that p − 3 is −3. */
    public int signed(int residue) {
        return residue > p / 2 ? residue - p : residue;
    }

    /** Such as y² = x³ + x + 1, without its modulus. */
    public String equation() {
        return form == Form.WEIERSTRASS
                ? "y² = x³" + term(signed(a), "x") + term(signed(b), "")
                : "y² = x³" + term(3 * signed(a), "(x + 1)²");
    }

    private static String term(int factor, String power) {
        String size = Math.abs(factor) == 1 && !power.isEmpty() ? "" : String.valueOf(Math.abs(factor));
        return factor == 0 ? "" : (factor < 0 ? " − " : " + ") + size + power;
    }

    /** The coefficient of x². */
    private int squareTerm() {
        return form == Form.WEIERSTRASS ? 0 : 3 * a;
    }

    private int rightSide(long x) {
        return mod(x * x * x + (form == Form.WEIERSTRASS ? a * x + b : 3L * a * (x + 1) * (x + 1)));
    }

    private List<SmallPoint> listPoints() {
        int[] roots = new int[p];
        Arrays.fill(roots, -1);
        for (int y = 0; y <= p / 2; y++) {
            roots[mod((long) y * y)] = y;
        }
        List<SmallPoint> found = new ArrayList<>();
        for (int x = 0; x < p; x++) {
            int y = roots[rightSide(x)];
            if (y >= 0) {
                found.add(new SmallPoint(x, y));
            }
            if (y > 0) {
                found.add(new SmallPoint(x, p - y));
            }
        }
        return List.copyOf(found);
    }

    /** If P has order n then i·P has order n / gcd(i, n), so one walk settles all of P's multiples. */
    private void noteOrders(SmallPoint point) {
        if (!orders.containsKey(point)) {
            List<SmallPoint> multiples = multiples(point);
            int n = multiples.size();
            for (int i = 1; i < n; i++) {
                orders.put(
                        multiples.get(i - 1),
                        n / BigInteger.valueOf(i).gcd(BigInteger.valueOf(n)).intValue());
            }
        }
    }

    private int mod(long value) {
        return Math.floorMod(value, p);
    }
}
