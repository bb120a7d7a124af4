package org.tercet.app.lab;

import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.Form;
import org.tercet.app.lab.RealCurve.RealPoint;
import org.tercet.study.PointOperation;
import org.tercet.testing.ToyCurve;
import org.tercet.testing.ToyCurve.Xy;

class SmallCurveTest {
    @ParameterizedTest
    @CsvSource({"WEIERSTRASS, 5", "WEIERSTRASS, 11", "TRIPLING_ORIENTED, 5", "TRIPLING_ORIENTED, 19"})
    void pointsOrdersAndSumsMatchTheModelOnEveryCurve(Form form, int p) {
        for (ToyCurve toy : ToyCurve.all(form, p)) {
            SmallCurve curve = SmallCurve.of(form, valueOf(p), valueOf(toy.a()), valueOf(toy.b()));
            assertEquals(toy.points().size(), curve.size());
            for (Xy s : toy.points()) {
                assertEquals(toy.multiples(s).size(), curve.order(small(s)));
                assertThat(curve.order(curve.generator())).isGreaterThanOrEqualTo(curve.order(small(s)));
                toy.points().forEach(t -> assertEquals(small(toy.add(s, t)), curve.add(small(s), small(t))));
            }
        }
    }

    /** The library checks n·G and Hasse's bound with arithmetic of its own. */
    @ParameterizedTest
    @CsvSource({"WEIERSTRASS, 65520, 65519", "TRIPLING_ORIENTED, 65000, 0"})
    void theLargestFieldOverflowsNothing(Form form, int a, int b) {
        SmallCurve curve = SmallCurve.of(form, valueOf(65521), valueOf(a), valueOf(b));
        SmallPoint generator = curve.primeGenerator().orElseThrow();

        assertThat(LabCurve.of(curve, generator).toCurve().order()).isEqualTo(curve.order(generator));
    }

    @Test
    void theWorkingIsThatOfTheTextbook() {
        SmallCurve curve = SmallCurve.of(Form.WEIERSTRASS, valueOf(23), valueOf(1), valueOf(1));

        assertThat(Working.of(curve, PointOperation.ADD, new SmallPoint(3, 10), new SmallPoint(9, 7))
                        .text())
                .isEqualTo("""
                        P + Q = (3, 10) + (9, 7), mod 23
                        m  = (y₂ − y₁) / (x₂ − x₁)
                           = (7 − 10) / (9 − 3)
                           ≡ 20 / 6 ≡ 20·4 ≡ 11
                             as 6·4 ≡ 1
                        x₃ = m² − x₁ − x₂
                           = 11² − 3 − 9 ≡ 17
                        y₃ = m(x₁ − x₃) − y₁
                           = 11·(3 − 17) − 10 ≡ 20""");
        Working ofOrderTwo = Working.of(curve, PointOperation.TRIPLE, new SmallPoint(4, 0), SmallPoint.INFINITY);
        assertThat(ofOrderTwo.text()).contains("The tangent is vertical", "∞ is the identity");
        assertThat(ofOrderTwo.answer()).isEqualTo("3P = (4, 0)");
    }

    @Test
    void thePapersRuleLeavesThe3dikCurve() {
        SmallCurve curve = SmallCurve.of(Form.TRIPLING_ORIENTED, valueOf(13), valueOf(2), valueOf(0));
        // m = 27/10 = 4, so the paper's x₃ is 16 − 2 = 1, and its y₃ is −5.
        Working twice = Working.of(curve, PointOperation.DOUBLE, new SmallPoint(1, 5), SmallPoint.INFINITY);

        assertThat(twice.answer()).isEqualTo("2P = (8, 6)");
        assertThat(twice.correction()).contains("(1, 8), which is another point");
    }

    @Test
    void theRealPictureHasItsPointsOnTheCurveAndInView() {
        List<ToyCurve> toys = new ArrayList<>(ToyCurve.all(Form.WEIERSTRASS, 7));
        toys.addAll(ToyCurve.all(Form.TRIPLING_ORIENTED, 31));
        toys.add(new ToyCurve(Form.WEIERSTRASS, 1009, 400, 700));
        for (ToyCurve toy : toys) {
            RealCurve real =
                    new RealCurve(SmallCurve.of(toy.form(), valueOf(toy.p()), valueOf(toy.a()), valueOf(toy.b())));
            for (PointOperation operation : PointOperation.values()) {
                assertThat(real.example(operation))
                        .as(toy + " " + operation)
                        .isNotEmpty()
                        .allSatisfy(line -> {
                            RealPoint sum = line.sum();
                            assertEquals(real.square(sum.x()), sum.y() * sum.y(), 1e-9 * real.top() * real.top());
                            assertThat(sum.x()).isBetween(real.left(), real.right());
                        });
            }
        }
    }

    private static SmallPoint small(Xy point) {
        return new SmallPoint(point.x(), point.y());
    }
}
