package org.tercet.bench.questions;

import static org.tercet.bench.report.Paper.ALKHATIB;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.tercet.Form;
import org.tercet.bench.Fixtures;
import org.tercet.bench.engine.ExtendedFormBenchmark;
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
    private static final List<Class<?>> FORMULAS = List.of(FormBenchmark.class, ExtendedFormBenchmark.class);
    private static final List<Algorithm> CHAINS =
            List.of(Algorithm.NAF, Algorithm.DOUBLE_BASE, Algorithm.WINDOWED_DOUBLE_BASE);
    private static final double SQUARING_COST = 0.8;
    private static final int COUNTED_SCALARS = 20;

    @Override
    public List<Heat> heats() {
        List<Row> study = new ArrayList<>();
        study.add(chain(Coordinates.JACOBIAN, Algorithm.NAF));
        study.add(chain(Coordinates.JACOBIAN, Algorithm.DOUBLE_BASE));
        CHAINS.forEach(algorithm -> study.add(chain(Coordinates.EXTENDED_JACOBIAN, algorithm)));
        for (String method : FORM_METHODS) {
            study.addAll(forms(method, Form.WEIERSTRASS));
            study.addAll(forms(method, Form.TRIPLING_ORIENTED));
        }
        List<Row> tuned = new ArrayList<>();
        PRIME_METHODS.forEach(method -> tuned.addAll(List.of(prime(method, "P-256"), prime(method, CURVE))));
        return List.of(new Heat(BIG_INTEGER_HEAT, study), new Heat(PEERS_HEAT, tuned));
    }

    @Override
    public Section answer(Results results) {
        Block.Table forms = Block.Table.of(
                "The form: one group, one prime, two sets of formulas",
                "3dik-255 against its own Weierstrass image, on the BigInteger engine. In Jacobian coordinates the 3DIK"
                        + " doubling is the paper's, corrected; extended ones have the cheapest published. The speed-up"
                        + " sets each form's faster coordinates against the other's.",
                "Operation",
                "Weierstrass, Jacobian",
                "Weierstrass, extended",
                "3DIK, Jacobian",
                "3DIK, extended",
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
            Estimate gain = formGain(results, method);
            List<Object> cells = new ArrayList<>(List.of(FORM_TITLES.get(i)));
            for (Form form : List.of(Form.WEIERSTRASS, Form.TRIPLING_ORIENTED)) {
                forms(method, form).forEach(row -> cells.add(Question.time(results, row)));
            }
            cells.add(Cell.ratio(gain));
            forms.addAll(cells);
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
                new Findings()
                        .add(
                                "With the best formulas for each, k·P by NAF in the 3DIK form is {} in the Weierstrass form.",
                                formGain(results, "naf"))
                        .add("Its tripling is {} the Weierstrass one.", formGain(results, "thrice"))
                        .add(
                                "On the tuned engine, where only the prime differs, 3dik-255 is {} P-256.",
                                results.speedUp(
                                        AgainstPeers.library("multiply", "P-256"),
                                        AgainstPeers.library("multiply", CURVE)))
                        .sentences(),
                List.of(Claim.gains(
                                ALKHATIB, "k·P by NAF is faster in the 3DIK form", Double.NaN, formGain(results, "naf"))
                        .remarking("Each form in its faster coordinates.")),
                List.of(forms, chains(results), primes, chart));
    }

    private static Estimate formGain(Results results, String method) {
        return results.speedUpOverFastest(
                forms(method, Form.WEIERSTRASS), results.fastest(forms(method, Form.TRIPLING_ORIENTED)));
    }

    private static Estimate compare(Results results, Block.Table table, String title, Row baseline, Row contender) {
        Estimate gain = results.speedUp(baseline, contender);
        table.add(title, Question.time(results, baseline), Question.time(results, contender), Cell.ratio(gain));
        return gain;
    }

    private static Block chains(Results results) {
        Block.Table table = Block.Table.of(
                "What tripling gains",
                "The cost is in field multiplications, with a squaring as " + SQUARING_COST + " of one, counted over "
                        + COUNTED_SCALARS
                        + " scalars. Cost and time include any table, and time includes finding the chain.",
                "k·P on " + CURVE,
                "Cost for each bit",
                "Time",
                "Over NAF, Jacobian");
        Row baseline = chain(Coordinates.JACOBIAN, Algorithm.NAF);
        for (Coordinates coordinates : List.of(Coordinates.JACOBIAN, Coordinates.EXTENDED_JACOBIAN)) {
            for (Algorithm algorithm : CHAINS) {
                Row row = chain(coordinates, algorithm);
                if (!results.time(row).isMissing()) {
                    table.add(
                            algorithm.title() + ", " + coordinates.title(),
                            Unit.PLAIN.format(Fixtures.once(
                                    List.of(FormAndPrime.class, row), () -> costPerBit(coordinates, algorithm))),
                            Question.time(results, row),
                            row.equals(baseline) ? Cell.EMPTY : Cell.ratio(results.speedUp(baseline, row)));
                }
            }
        }
        return table;
    }

    private static double costPerBit(Coordinates coordinates, Algorithm algorithm) {
        Curve curve = Curve.named(CURVE);
        Random random = new Random(1);
        BigIntegerMultiplier multiplier = BigIntegerMultiplier.builder()
                .coordinates(coordinates)
                .algorithm(algorithm)
                .build();
        return Stream.generate(() -> Scalar.ofVarTime(
                                curve, new BigInteger(2 * curve.order().bitLength(), random)))
                        .limit(COUNTED_SCALARS)
                        .map(k -> multiplier.countVarTime(curve.generator(), k).field())
                        .mapToDouble(counts -> counts.multiplications() + SQUARING_COST * counts.squarings())
                        .average()
                        .orElseThrow()
                / curve.p().bitLength();
    }

    private static Row chain(Coordinates coordinates, Algorithm algorithm) {
        return SequentialAgainstParallel.multiplication(CURVE, coordinates, algorithm, Threading.SEQUENTIAL, 1);
    }

    private static List<Row> forms(String method, Form form) {
        return FORMULAS.stream().map(type -> Row.of(type, method, "form", form)).toList();
    }

    private static Row prime(String method, String curve) {
        return Row.of(PrimeBenchmark.class, method, "curve", curve);
    }
}
