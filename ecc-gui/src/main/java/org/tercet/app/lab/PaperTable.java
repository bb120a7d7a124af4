package org.tercet.app.lab;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tercet.app.io.Progress;
import org.tercet.app.lab.Comparison.Row;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.parallel.LevelExecutor;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/**
 * Table 8 or 10 of Alkhatib and Aldalbahy, timed on this machine and set beside their figures.
 *
 * @param rows for each choice, the figures from here and then the paper's
 * @param timings for each choice, the sequential and then the parallel time
 */
public record PaperTable(String title, String method, List<List<String>> rows, Comparison timings) {
    public static final String CITATION = "Alkhatib and Aldalbahy, “A Low-Cost and High-Performance Cryptosystem Using"
            + " Tripling-Oriented Elliptic Curve”";
    public static final List<String> COLUMNS = List.of("Choice", "Timed", "Sequential", "Parallel", "Speed-up");

    private static final Curve CURVE = Curve.named("3dik-255");

    /** A single doubling is too short to time, so 2^250·P is timed and divided. */
    private static final int DOUBLINGS = 250;

    /** A row as published, in the unit of its table. */
    private record Published(
            String name, Algorithm algorithm, Coordinates coordinates, double sequential, double parallel) {
        String label() {
            return (name.isEmpty() ? "" : name + " · ") + coordinates.title();
        }
    }

    private static final List<Published> TABLE_8 = List.of(
            new Published("", Algorithm.BINARY_LTR, Coordinates.HOMOGENEOUS, 443.493, 217.900),
            new Published("", Algorithm.BINARY_LTR, Coordinates.LOPEZ_DAHAB, 432.079, 233.794),
            new Published("", Algorithm.BINARY_LTR, Coordinates.JACOBIAN, 89.223, 61.393));

    private static final List<Published> TABLE_10 = List.of(
            new Published("Ladder", Algorithm.LADDER, Coordinates.HOMOGENEOUS, 18.175, 11.287),
            new Published("Ladder", Algorithm.LADDER, Coordinates.LOPEZ_DAHAB, 21.800, 14.912),
            new Published("Ladder", Algorithm.LADDER, Coordinates.JACOBIAN, 23.184, 19.015),
            new Published("NAF", Algorithm.NAF, Coordinates.HOMOGENEOUS, 13.224, 7.900),
            new Published("NAF", Algorithm.NAF, Coordinates.LOPEZ_DAHAB, 12.961, 11.337),
            new Published("NAF", Algorithm.NAF, Coordinates.JACOBIAN, 15.440, 13.331),
            new Published("Binary", Algorithm.BINARY_LTR, Coordinates.HOMOGENEOUS, 17.461, 10.713),
            new Published("Binary", Algorithm.BINARY_LTR, Coordinates.LOPEZ_DAHAB, 21.395, 18.033),
            new Published("Binary", Algorithm.BINARY_LTR, Coordinates.JACOBIAN, 22.105, 20.530));

    public static PaperTable eight(Duration budget, Progress progress) {
        Scalar power = Scalar.ofVarTime(CURVE, BigInteger.ONE.shiftLeft(DOUBLINGS));
        List<Row> each = time(TABLE_8, () -> power, budget, progress).stream()
                .map(row -> new Row(
                        row.label(),
                        row.choice(),
                        row.nanos().stream().map(all -> all / DOUBLINGS).toList()))
                .toList();
        return beside(
                "Table 8: one doubling, in µs", "The mean of " + DOUBLINGS + " doublings in a row", TABLE_8, each, 1e3);
    }

    public static PaperTable ten(Duration budget, Progress progress) {
        return ten(time(TABLE_10, () -> Scalar.random(CURVE, Comparison.RANDOM), budget, progress));
    }

    static PaperTable ten(List<Row> timed) {
        return beside("Table 10: one k·P, in ms", "A random k and P", TABLE_10, timed, 1e6);
    }

    /** Each ± has a column of its own, after those of the table, so that every figure is a number. */
    public String toCsv() {
        StringBuilder csv = new StringBuilder(
                String.join(",", COLUMNS) + ",Sequential deviation,Parallel deviation,Speed-up deviation\r\n");
        for (List<String> row : rows) {
            csv.append(String.join(",", row).replaceAll(" ±[^,]*", ""));
            row.subList(2, row.size()).forEach(cell -> csv.append(',').append(cell.replaceFirst("[^±]*±?", "")));
            csv.append("\r\n");
        }
        return csv.toString();
    }

    private static List<Row> time(List<Published> table, Supplier<Scalar> scalars, Duration budget, Progress progress) {
        List<Row> rows = new ArrayList<>();
        for (Published row : table) {
            for (Threading threading : List.of(Threading.SEQUENTIAL, Threading.LEVELS)) {
                rows.add(new Row(
                        row.label(),
                        new EngineChoice(
                                row.coordinates(), row.algorithm(), threading, LevelExecutor.DEFAULT_THREADS)));
            }
        }
        return Comparison.measure(CURVE, rows, scalars, budget, progress).rows();
    }

    private static PaperTable beside(String title, String input, List<Published> table, List<Row> timed, double unit) {
        List<List<String>> rows = new ArrayList<>();
        for (Published paper : table) {
            Row sequential = timed.get(rows.size());
            Row parallel = timed.get(rows.size() + 1);
            // The two times of a round share their k and P, so the deviation is that of the rounds' own ratios.
            Spread ratios = Spread.of(IntStream.range(0, sequential.nanos().size())
                    .mapToDouble(i -> (double) sequential.nanos().get(i)
                            / parallel.nanos().get(i)));
            Spread speedUp = new Spread(
                    sequential.time(unit).median() / parallel.time(unit).median(), ratios.deviation());
            rows.add(List.of(
                    paper.label(),
                    "here",
                    sequential.time(unit).format(2),
                    parallel.time(unit).format(2),
                    speedUp.format(2)));
            rows.add(List.of(
                    paper.label(),
                    "paper",
                    Notation.decimal(paper.sequential(), 3),
                    Notation.decimal(paper.parallel(), 3),
                    Notation.decimal(paper.sequential() / paper.parallel(), 2)));
        }
        Comparison timings = new Comparison(CURVE, timed);
        String method = input + " on " + CURVE.name() + ": " + timings.describeFigures() + ". Parallel is "
                + LevelExecutor.DEFAULT_THREADS + " threads. Alkhatib and Aldalbahy had 4 cores, and this machine has "
                + Runtime.getRuntime().availableProcessors() + ".";
        return new PaperTable(title, method, rows, timings);
    }
}
