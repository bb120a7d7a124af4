package org.tercet.study.algorithm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tercet.Form;
import org.tercet.study.Coordinates;
import org.tercet.study.field.BigIntegerField;
import org.tercet.study.field.Field;
import org.tercet.study.formula.Evaluator;
import org.tercet.study.internal.Formulas;
import org.tercet.testing.ToyCurve;
import org.tercet.testing.ToyCurve.Xy;

@Tag("slow")
class FormulaGroupTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource
    void formulasMatchTheChordAndTangentOnEveryPairOfPoints(Coordinates coordinates) {
        List<ToyCurve> curves = new ArrayList<>(ToyCurve.all(Form.WEIERSTRASS, 7));
        for (int p : new int[] {5, 13, 17}) {
            curves.addAll(ToyCurve.all(Form.TRIPLING_ORIENTED, p));
        }
        Set<String> ordersMet = new HashSet<>();
        for (ToyCurve toy : curves) {
            checkEveryPair(toy, coordinates, new BigIntegerField(BigInteger.valueOf(toy.p())));
            checkEveryPair(toy, coordinates, BigIntegerField.barrett(BigInteger.valueOf(toy.p())));
            toy.points()
                    .forEach(point -> ordersMet.add(
                            toy.form() + " " + toy.multiples(point).size()));
        }
        for (Form form : Form.values()) {
            assertTrue(ordersMet.containsAll(List.of(form + " 2", form + " 3", form + " 9")), ordersMet::toString);
        }
    }

    @ParameterizedTest
    @EnumSource
    void formulasRunOnAnyNumberType(Coordinates coordinates) {
        checkEveryPair(new ToyCurve(Form.TRIPLING_ORIENTED, 43, 30, 0), coordinates, new IntField(43));
        checkEveryPair(new ToyCurve(Form.WEIERSTRASS, 43, 40, 8), coordinates, new IntField(43));
    }

    private <E> void checkEveryPair(ToyCurve toy, Coordinates coordinates, Field<E> field) {
        FormulaGroup<E> group = new FormulaGroup<>(
                field, BigInteger.valueOf(toy.a()), Formulas.of(toy.form(), coordinates), Evaluator.IN_SEQUENCE);
        List<Xy> points = toy.points();
        for (Xy s : points) {
            RawPoint<E> p = scaled(toy, coordinates, field, group, s);
            Xy doubled = toy.add(s, s);
            assertEquals(doubled, read(field, group, group.twice(p)), () -> toy + ": twice " + s);
            assertEquals(toy.add(doubled, s), read(field, group, group.thrice(p)), () -> toy + ": thrice " + s);
            assertEquals(ToyCurve.INFINITY, toy.add(s, read(field, group, group.negate(p))));
            for (Xy t : points) {
                RawPoint<E> q = scaled(toy, coordinates, field, group, t);
                Xy sum = toy.add(s, t);
                assertEquals(sum, read(field, group, group.add(p, q)), () -> toy + ": " + s + " + " + t);
                assertEquals(sum, read(field, group, group.add(p, group.toAffine(q))), () -> toy + ": mixed " + s);
            }
        }
    }

    /** The point with a random Z, built from the definition of its coordinate system. */
    private <E> RawPoint<E> scaled(ToyCurve toy, Coordinates coordinates, Field<E> field, FormulaGroup<E> group, Xy s) {
        if (s.equals(ToyCurve.INFINITY)) {
            return group.identity();
        }
        boolean extended = coordinates == Coordinates.EXTENDED_JACOBIAN;
        long z = coordinates == Coordinates.AFFINE ? 1 : 1 + random.nextInt(toy.p() - 1);
        long x = s.x() * (extended || coordinates == Coordinates.JACOBIAN ? z * z : z);
        long y = s.y()
                * switch (coordinates) {
                    case AFFINE, HOMOGENEOUS -> z;
                    case LOPEZ_DAHAB -> z * z;
                    case JACOBIAN, EXTENDED_JACOBIAN -> z * z * z;
                };
        List<E> all = List.of(element(field, x), element(field, y), element(field, z), element(field, z * z));
        return new RawPoint<>(all.subList(0, extended ? 4 : 3), false);
    }

    private static <E> E element(Field<E> field, long value) {
        return field.fromBigInteger(BigInteger.valueOf(value));
    }

    private static <E> Xy read(Field<E> field, FormulaGroup<E> group, RawPoint<E> point) {
        if (point.coordinates().size() == 4) {
            assertEquals(field.square(point.z()), point.coordinates().get(3));
        }
        RawPoint<E> affine = group.toAffine(point);
        return group.isIdentity(affine)
                ? ToyCurve.INFINITY
                : new Xy(
                        field.toBigInteger(affine.x()).intValueExact(),
                        field.toBigInteger(affine.y()).intValueExact());
    }

    /** Only what a field must have, so that the interface's defaults run. */
    private record IntField(int p) implements Field<Integer> {
        @Override
        public Integer fromBigInteger(BigInteger value) {
            return value.mod(BigInteger.valueOf(p)).intValue();
        }

        @Override
        public BigInteger toBigInteger(Integer a) {
            return BigInteger.valueOf(a);
        }

        @Override
        public boolean isZero(Integer a) {
            return a == 0;
        }

        @Override
        public Integer add(Integer a, Integer b) {
            return (a + b) % p;
        }

        @Override
        public Integer subtract(Integer a, Integer b) {
            return (a - b + p) % p;
        }

        @Override
        public Integer multiply(Integer a, Integer b) {
            return a * b % p;
        }

        @Override
        public Integer invert(Integer a) {
            return toBigInteger(a).modInverse(BigInteger.valueOf(p)).intValue();
        }
    }
}
