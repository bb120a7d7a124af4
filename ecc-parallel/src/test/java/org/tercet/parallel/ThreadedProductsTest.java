package org.tercet.parallel;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.testing.KnownMultiples;
import org.tercet.testing.ToyCurve;

@Tag("slow")
class ThreadedProductsTest {
    private static final List<ToyCurve> TOYS = ToyCurve.withPrimeSubgroups();

    @ParameterizedTest
    @ValueSource(strings = {"levels-1", "levels-4", "levels-5", "pipeline"})
    void everyCombinationMatchesRepeatedAdditionForEveryScalar(String kind) {
        try (Threaded threaded = Threaded.open(kind)) {
            List<Multiplier> multipliers = threaded.everyCombination();
            for (ToyCurve toy : TOYS) {
                Point generator = toy.toCurve().generator();
                List<ToyCurve.Xy> multiples = toy.multiples(toy.generator());
                for (int k = 0; k < multiples.size(); k++) {
                    assertProduct(multiples.get(k).toString(), multipliers, generator, BigInteger.valueOf(k));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"levels-2", "levels-4", "pipeline"})
    void everyCombinationMatchesBouncyCastleInBothForms(String kind) {
        Random random = new Random(kind.hashCode());
        try (Threaded threaded = Threaded.open(kind)) {
            for (String name : List.of("3dik-255", "secp160r1")) {
                Point generator = Curve.named(name).generator();
                BigInteger k = new BigInteger(160, random);
                assertProduct(KnownMultiples.byBouncyCastle(generator, k), threaded.everyCombination(), generator, k);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"levels-4", "pipeline"})
    @Tag("soak")
    void everyCombinationMatchesAllOfPari(String kind) throws IOException {
        try (Threaded threaded = Threaded.open(kind)) {
            List<Multiplier> multipliers = threaded.everyCombination();
            for (KnownMultiples.Case known : KnownMultiples.fromPari()) {
                assertProduct(known.product(), multipliers, known.point(), known.k());
            }
        }
    }

    @Test
    void impossibleRequestsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new LevelExecutor(0));
        try (Threaded pipeline = Threaded.open("pipeline")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> pipeline.multiplier(Coordinates.JACOBIAN, Algorithm.LADDER))
                    .withMessageContaining("binary-rtl or naf");
        }
    }

    private static void assertProduct(String expected, List<Multiplier> multipliers, Point point, BigInteger k) {
        Scalar scalar = Scalar.ofVarTime(point.curve(), k);
        for (int i = 0; i < multipliers.size(); i++) {
            assertEquals(
                    expected, multipliers.get(i).multiply(point, scalar).toString(), "combination " + i + ", k " + k);
        }
    }
}
