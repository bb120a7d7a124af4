package org.tercet.bench.questions;

import static org.tercet.bench.report.Paper.ALKHATIB;
import static org.tercet.study.Coordinates.EXTENDED_JACOBIAN;
import static org.tercet.study.Coordinates.JACOBIAN;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tercet.Form;
import org.tercet.bench.engine.ExtendedFormBenchmark;
import org.tercet.bench.engine.FormBenchmark;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.threads.Threading;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/** Where the speed of 3dik-255 comes from: its form, its tripling or its prime. */
final class FormAndPrime implements Question {
    private static final String CURVE = SequentialAgainstParallel.CURVE;
    private static final List<String> FORM_METHODS = List.of("twice", "thrice", "naf");
    private static final List<String> FORM_TITLES = List.of("doubling", "tripling", "k·P by NAF");
    private static final List<Coordinates> COORDINATES = List.of(JACOBIAN, EXTENDED_JACOBIAN);
    private static final List<Algorithm> CHAINS =
            List.of(Algorithm.NAF, Algorithm.DOUBLE_BASE, Algorithm.WINDOWED_DOUBLE_BASE);
    private static final Row OUR_ECDH = AgainstPeers.row("agree", CURVE, Peer.TERCET);
    private static final Row P256_ECDH = AgainstPeers.row("agree", "P-256", Peer.TERCET);

    @Override
    public void plan(Plan plan) {
        for (String method : FORM_METHODS) {
            for (Form form : Form.values()) {
                plan.add(
                        Group.BIG_INTEGER,
                        method.equals("naf") ? Suite.MANUAL : Suite.FULL,
                        forms(method, form).toArray(Row[]::new));
            }
        }
        COORDINATES.forEach(coordinates ->
                CHAINS.forEach(algorithm -> plan.add(Group.BIG_INTEGER, Suite.FULL, chain(coordinates, algorithm))));
        plan.add(Group.PEERS, Suite.SHORT, P256_ECDH, OUR_ECDH);
    }

    @Override
    public Section answer(Results results) {
        Estimate counted = cheapestNaf(Form.TRIPLING_ORIENTED).speedUpOver(cheapestNaf(Form.WEIERSTRASS));
        return new Section(
                "3DIK against Weierstrass",
                "3dik-255 differs from P-256 in its form and in its prime, 2²⁵⁵ − 19. Here each is changed alone: the tuned engine runs every curve in Weierstrass form.",
                new Findings()
                        .add(
                                "Counted in field operations, k·P by NAF in the 3DIK form is {} in the Weierstrass form.",
                                counted)
                        .add(
                                "On the tuned engine, where only the prime differs, ECDH on 3dik-255 is {} on P-256.",
                                results.speedUp(P256_ECDH, OUR_ECDH))
                        .sentences(),
                List.of(Claim.gains(ALKHATIB, "k·P by NAF is faster in the 3DIK form", Double.NaN, counted)
                        .remarking("Each form in its cheaper coordinates.")
                        .countedBeside(formGain(results, "naf"))),
                List.of(formTable(results), chains(results)));
    }

    private static FieldWork cheapestNaf(Form form) {
        return COORDINATES.stream()
                .map(coordinates -> FieldWork.on3dik(form, coordinates, Algorithm.NAF))
                .min(Comparator.comparingDouble(FieldWork::meanCost))
                .orElseThrow();
    }

    private static Estimate formGain(Results results, String method) {
        return results.speedUpOverFastest(
                forms(method, Form.WEIERSTRASS), results.fastest(forms(method, Form.TRIPLING_ORIENTED)));
    }

    private static Block formTable(Results results) {
        Block.Table table = Block.Table.of(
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
        for (int i = 0; i < FORM_METHODS.size(); i++) {
            List<Object> cells = new ArrayList<>(List.of(FORM_TITLES.get(i)));
            for (Form form : List.of(Form.WEIERSTRASS, Form.TRIPLING_ORIENTED)) {
                forms(FORM_METHODS.get(i), form).forEach(row -> cells.add(Question.time(results, row)));
            }
            cells.add(Cell.ratio(formGain(results, FORM_METHODS.get(i))));
            table.addAll(cells);
        }
        return table;
    }

    private static Block chains(Results results) {
        Block.Table table = Block.Table.of(
                "What tripling gains",
                FieldWork.COST_NOTE + " Cost and time include any table, and time includes finding the chain.",
                "k·P on " + CURVE,
                "Cost",
                "Time",
                "Speed-up over NAF, Jacobian");
        for (Coordinates coordinates : COORDINATES) {
            for (Algorithm algorithm : CHAINS) {
                Row row = chain(coordinates, algorithm);
                if (results.time(row).isMissing()) {
                    continue;
                }
                table.add(
                        algorithm.title() + ", " + coordinates.title(),
                        Cell.plain(Math.round(FieldWork.on3dik(Form.TRIPLING_ORIENTED, coordinates, algorithm)
                                .meanCost())),
                        Question.time(results, row),
                        row.equals(chain(JACOBIAN, Algorithm.NAF))
                                ? Cell.EMPTY
                                : Cell.ratio(results.speedUp(chain(JACOBIAN, Algorithm.NAF), row)));
            }
        }
        return table;
    }

    private static Row chain(Coordinates coordinates, Algorithm algorithm) {
        return SequentialAgainstParallel.multiplication(CURVE, coordinates, algorithm, Threading.SEQUENTIAL, 1);
    }

    private static List<Row> forms(String method, Form form) {
        return List.of(
                Row.of(FormBenchmark.class, method, "form", form),
                Row.of(ExtendedFormBenchmark.class, method, "form", form));
    }
}
