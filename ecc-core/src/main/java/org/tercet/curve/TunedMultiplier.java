package org.tercet.curve;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import org.tercet.tuned.group.Projective;
import org.tercet.tuned.multiply.FixedBase;
import org.tercet.tuned.multiply.Product;
import org.tercet.tuned.multiply.Sum;

/** Checks the operands and hands them to the tuned arithmetic of their curve. */
enum TunedMultiplier implements Multiplier {
    INSTANCE;

    @Override
    public Point multiply(Point point, Scalar k) {
        return new Point(point.curve(), point.curve().tuned().encode(product(point, k)));
    }

    @Override
    public List<Point> multiplyAll(List<Point> points, List<Scalar> scalars) {
        requireSameSize(points, scalars);
        if (points.isEmpty()) {
            return List.of();
        }
        Curve curve = points.get(0).curve();
        Iterator<Point> point = points.iterator();
        Iterator<Scalar> k = scalars.iterator();
        return Blocks.map(points.size(), count -> products(curve, Blocks.take(point, count), k));
    }

    private static List<Point> products(Curve curve, List<Point> points, Iterator<Scalar> scalar) {
        List<Product> finite = new ArrayList<>(points.size());
        for (Point point : points) {
            Scalar k = scalar.next();
            curve.requireSame(point.curve());
            curve.requireSame(k.curve());
            if (!point.isInfinity()) {
                finite.add(new Product(point.bytes(), point.table(), k.words()));
            }
        }
        Iterator<byte[]> encoded =
                curve.tuned().encodeAll(curve.tuned().multiplyAll(finite)).iterator();
        List<Point> products = new ArrayList<>(points.size());
        for (Point point : points) {
            products.add(point.isInfinity() ? curve.infinity() : new Point(curve, encoded.next()));
        }
        return products;
    }

    @Override
    public Point sumVarTime(Scalar u, Scalar v, Point q) {
        return new Point(q.curve(), q.curve().tuned().encode(projectiveSumVarTime(u, v, q)));
    }

    @Override
    public boolean sumHasXVarTime(Scalar u, Scalar v, Point q, Scalar r) {
        q.curve().requireSame(r.curve());
        return q.curve().tuned().hasXVarTime(projectiveSumVarTime(u, v, q), r.words());
    }

    @Override
    public List<Boolean> sumsHaveXVarTime(List<Scalar> u, List<Scalar> v, List<Point> q, List<Scalar> r) {
        requireSameSize(q, u, v, r);
        Iterator<Scalar> x = r.iterator();
        return sumsVarTime(u, v, q, (curve, sums) -> {
            List<Boolean> answers = new ArrayList<>(sums.size());
            for (Projective sum : sums) {
                Scalar wanted = x.next();
                curve.requireSame(wanted.curve());
                answers.add(curve.tuned().hasXVarTime(sum, wanted.words()));
            }
            return answers;
        });
    }

    @Override
    public List<Point> sumAllVarTime(List<Scalar> u, List<Scalar> v, List<Point> q) {
        requireSameSize(q, u, v);
        return sumsVarTime(
                u,
                v,
                q,
                (curve, sums) -> curve.tuned().encodeAll(sums).stream()
                        .map(encoded -> new Point(curve, encoded))
                        .toList());
    }

    private static <R> List<R> sumsVarTime(
            List<Scalar> u, List<Scalar> v, List<Point> q, BiFunction<Curve, List<Projective>, List<R>> finish) {
        if (q.isEmpty()) {
            return List.of();
        }
        Curve curve = q.get(0).curve();
        Scalar zero = Scalar.reduce(curve, new byte[1]);
        Iterator<Scalar> eachU = u.iterator();
        Iterator<Scalar> eachV = v.iterator();
        Iterator<Point> eachQ = q.iterator();
        return Blocks.map(q.size(), count -> {
            List<Sum> sums = new ArrayList<>(count);
            for (Point point : Blocks.take(eachQ, count)) {
                Scalar k = eachV.next();
                curve.requireSame(point.curve());
                curve.requireSame(k.curve());
                // The arithmetic takes finite points, and 0·G is the identity too.
                sums.add(point.isInfinity() ? sum(eachU.next(), zero, curve.generator()) : sum(eachU.next(), k, point));
            }
            return finish.apply(curve, curve.tuned().sumAllVarTime(sums));
        });
    }

    static void requireSameSize(List<Point> points, List<?>... listsOfScalars) {
        for (List<?> scalars : listsOfScalars) {
            if (points.size() != scalars.size()) {
                throw new IllegalArgumentException(
                        "There are " + points.size() + " points but " + scalars.size() + " scalars.");
            }
        }
    }

    private static Projective product(Point point, Scalar k) {
        Curve curve = point.curve();
        curve.requireSame(k.curve());
        return point.isInfinity()
                ? curve.tuned().identity()
                : curve.tuned().multiply(new Product(point.bytes(), point.table(), k.words()));
    }

    private static Projective projectiveSumVarTime(Scalar u, Scalar v, Point q) {
        Sum sum = sum(u, v, q);
        return q.isInfinity()
                ? product(q.curve().generator(), u)
                : q.curve().tuned().sumVarTime(sum);
    }

    private static Sum sum(Scalar u, Scalar v, Point q) {
        Curve curve = q.curve();
        curve.requireSame(u.curve());
        curve.requireSame(v.curve());
        FixedBase table = q.table();
        Point g = curve.generator();
        return new Sum(
                new Product(g.bytes(), table == null ? null : g.table(), u.words()),
                new Product(q.bytes(), table, v.words()));
    }
}
