package org.tercet.bench.questions;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.tercet.Form;
import org.tercet.bench.engine.FormBenchmark;
import org.tercet.bench.engine.PrimeBenchmark;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Section;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.threads.Threading;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;

/** Where the speed of 3dik-255 comes from: its form, its tripling or its prime. */
final class FormAndPrime implements Question {
    private static final String CURVE = "3dik-255";
    private static final List<String> FORM_METHODS = List.of("twice", "thrice", "naf");
    private static final List<String> FORM_TITLES = List.of("doubling", "tripling", "k·P by NAF");
    private static final List<String> PRIME_METHODS = List.of("multiply", "square");
    private static final List<Coordinates> CHAIN_COORDINATES = List.of(Coordinates.JACOBIAN, Coordinates.HOMOGENEOUS);
    private static final int COUNTED_SCALARS = 20;

    @Override
    public List<Heat> heats() {
        List<Row> study = new ArrayList<>();
        CHAIN_COORDINATES.forEach(coordinates ->
                study.addAll(List.of(chain(coordinates, Algorithm.NAF), chain(coordinates, Algorithm.DOUBLE_BASE))));
        FORM_METHODS.forEach(
                method -> study.addAll(List.of(form(method, Form.WEIERSTRASS), form(method, Form.TRIPLING_ORIENTED))));
        List<Row> tuned = new ArrayList<>();
        PRIME_METHODS.forEach(method -> tuned.addAll(List.of(prime(method, "P-256"), prime(method, CURVE))));
        return List.of(new Heat(BIG_INTEGER_HEAT, study), new Heat(PEERS_HEAT, tuned));
    }

    @Override
    public Section answer(Results results) {
        Block.Table forms = Block.Table.of(
                "The form: one group, one prime, two sets of formulas",
                "3dik-255 against its own Weierstrass image, on the BigInteger engine in Jacobian coordinates."
                        + " The 3DIK doubling is the paper's, corrected.",
                "Operation",
                "Weierstrass",
                "3DIK",
                "Speed-up");
        Block.Table primes = Block.Table.of(
                "The prime: one engine, two primes",
                "The tuned engine runs every curve in Weierstrass form, so none of this gain is the 3DIK form's.",
                "Operation",
                "P-256",
                CURVE,
                "Speed-up");
        Block.Bars chart = Block.Bars.of("Speed-up of 3dik-255", Unit.RATIO, "from its form", "from its prime");
        for (int i = 0; i < FORM_METHODS.size(); i++) {
            String method = FORM_METHODS.get(i);
            Estimate gain = compare(
                    results,
                    forms,
                    FORM_TITLES.get(i),
                    form(method, Form.WEIERSTRASS),
                    form(method, Form.TRIPLING_ORIENTED));
            chart.add(FORM_TITLES.get(i), gain, Estimate.MISSING);
        }
        for (String method : PRIME_METHODS) {
            chart.add(
                    "field " + method,
                    Estimate.MISSING,
                    compare(results, primes, "field " + method, prime(method, "P-256"), prime(method, CURVE)));
        }
        chart.add(
                "tuned k·P",
                Estimate.MISSING,
                compare(
                        results,
                        primes,
                        "k·P",
                        AgainstPeers.library("multiply", "P-256"),
                        AgainstPeers.library("multiply", CURVE)));

        return new Section(
                "3DIK against Weierstrass",
                "3dik-255 differs from P-256 in its form and in its prime, 2²⁵⁵ − 19. Here each is changed alone.",
                List.of(
                        faster(
                                ALKHATIB,
                                "k·P by NAF is faster in the 3DIK form",
                                results.speedUp(form("naf", Form.WEIERSTRASS), form("naf", Form.TRIPLING_ORIENTED))),
                        faster(
                                TERCET,
                                "Tripling is faster in the 3DIK form",
                                results.speedUp(
                                        form("thrice", Form.WEIERSTRASS), form("thrice", Form.TRIPLING_ORIENTED))),
                        faster(
                                TERCET,
                                "A double-base chain beats NAF on 3DIK (Jacobian)",
                                chainGain(results, Coordinates.JACOBIAN))),
                List.of(forms, primes, chains(results), chart));
    }

    private static Claim faster(String source, String statement, Estimate ratio) {
        return Claim.gains(source, statement, Double.NaN, ratio);
    }

    private static Estimate compare(Results results, Block.Table table, String title, Row baseline, Row contender) {
        Estimate gain = results.speedUp(baseline, contender);
        table.add(title, Question.time(results, baseline), Question.time(results, contender), Cell.ratio(gain));
        return gain;
    }

    private static Block chains(Results results) {
        Block.Table table = Block.Table.of(
                "What tripling gains",
                "Products are field multiplications and squarings, counted over " + COUNTED_SCALARS
                        + " scalars. The time" + " includes finding the chain.",
                "k·P on " + CURVE,
                "Products",
                "Time",
                "Speed-up");
        for (Coordinates coordinates : CHAIN_COORDINATES) {
            for (Algorithm algorithm : List.of(Algorithm.NAF, Algorithm.DOUBLE_BASE)) {
                table.add(
                        algorithm.title() + ", " + coordinates.title(),
                        Math.round(meanProducts(coordinates, algorithm)),
                        Question.time(results, chain(coordinates, algorithm)),
                        algorithm == Algorithm.NAF ? Cell.EMPTY : Cell.ratio(chainGain(results, coordinates)));
            }
        }
        return table;
    }

    private static double meanProducts(Coordinates coordinates, Algorithm algorithm) {
        Curve curve = Curve.named(CURVE);
        Random random = new Random(1);
        BigIntegerMultiplier multiplier = BigIntegerMultiplier.builder()
                .coordinates(coordinates)
                .algorithm(algorithm)
                .build();
        return Stream.generate(
                        () -> Scalar.of(curve, new BigInteger(2 * curve.order().bitLength(), random)))
                .limit(COUNTED_SCALARS)
                .mapToDouble(k ->
                        multiplier.countVarTime(curve.generator(), k).field().products())
                .average()
                .orElseThrow();
    }

    private static Estimate chainGain(Results results, Coordinates coordinates) {
        return results.speedUp(chain(coordinates, Algorithm.NAF), chain(coordinates, Algorithm.DOUBLE_BASE));
    }

    private static Row chain(Coordinates coordinates, Algorithm algorithm) {
        return SequentialAgainstParallel.multiplication(CURVE, coordinates, algorithm, Threading.SEQUENTIAL, 1);
    }

    private static Row form(String method, Form form) {
        return Row.of(FormBenchmark.class, method, "form", form);
    }

    private static Row prime(String method, String curve) {
        return Row.of(PrimeBenchmark.class, method, "curve", curve);
    }
}
