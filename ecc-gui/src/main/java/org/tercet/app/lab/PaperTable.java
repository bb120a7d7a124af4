package org.tercet.app.lab;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tercet.app.io.Progress;
import org.tercet.app.lab.Comparison.Entry;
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
public record PaperTable(
        String title, String method, List<String> columns, List<List<String>> rows, Comparison timings) {
    private static final Curve CURVE = Curve.named("3dik-255");

    /** A single doubling is too short to time, so 2^250·P is timed and divided. */
    private static final int DOUBLINGS = 250;

    /** A row as published, in the unit of its table. */
    private record Published(
            String label, Coordinates coordinates, Algorithm algorithm, double sequential, double parallel) {}

    private static final List<Published> TABLE_8 = List.of(
            doubling(Coordinates.HOMOGENEOUS, 443.493, 217.900),
            doubling(Coordinates.LOPEZ_DAHAB, 432.079, 233.794),
            doubling(Coordinates.JACOBIAN, 89.223, 61.393));

    private static final List<Published> TABLE_10 = List.of(
            product("Ladder", Algorithm.LADDER, Coordinates.HOMOGENEOUS, 18.175, 11.287),
            product("Ladder", Algorithm.LADDER, Coordinates.LOPEZ_DAHAB, 21.800, 14.912),
            product("Ladder", Algorithm.LADDER, Coordinates.JACOBIAN, 23.184, 19.015),
            product("NAF", Algorithm.NAF, Coordinates.HOMOGENEOUS, 13.224, 7.900),
            product("NAF", Algorithm.NAF, Coordinates.LOPEZ_DAHAB, 12.961, 11.337),
            product("NAF", Algorithm.NAF, Coordinates.JACOBIAN, 15.440, 13.331),
            product("Binary", Algorithm.BINARY_LTR, Coordinates.HOMOGENEOUS, 17.461, 10.713),
            product("Binary", Algorithm.BINARY_LTR, Coordinates.LOPEZ_DAHAB, 21.395, 18.033),
            product("Binary", Algorithm.BINARY_LTR, Coordinates.JACOBIAN, 22.105, 20.530));

    public static PaperTable eight(Duration budget, Progress progress) {
        Scalar power = Scalar.ofVarTime(CURVE, BigInteger.ONE.shiftLeft(DOUBLINGS));
        List<Row> each = time(TABLE_8, () -> power, budget, progress).stream()
                .map(row -> new Row(
                        row.label(),
                        row.choice(),
                        row.medianNanos() / DOUBLINGS,
                        row.fastestNanos() / DOUBLINGS,
                        row.runs()))
                .toList();
        return beside(
                "Table 8: one doubling, in µs", "The mean of " + DOUBLINGS + " doublings in a row", TABLE_8, each, 1e3);
    }

    public static PaperTable ten(Duration budget, Progress progress) {
        SecureRandom random = new SecureRandom();
        List<Row> timed = time(TABLE_10, () -> Scalar.random(CURVE, random), budget, progress);
        return beside("Table 10: one k·P, in ms", "A random k and P", TABLE_10, timed, 1e6);
    }

    public String toCsv() {
        return Stream.concat(Stream.of(columns), rows.stream())
                .map(cells -> String.join(",", cells) + "\r\n")
                .collect(Collectors.joining());
    }

    private static List<Row> time(List<Published> table, Supplier<Scalar> scalars, Duration budget, Progress progress) {
        List<Entry> entries = new ArrayList<>();
        for (Published row : table) {
            for (Threading threading : List.of(Threading.SEQUENTIAL, Threading.LEVELS)) {
                entries.add(new Entry(
                        row.label(),
                        new EngineChoice(
                                row.coordinates(), row.algorithm(), threading, LevelExecutor.DEFAULT_THREADS)));
            }
        }
        return Comparison.measure(CURVE, entries, scalars, budget, progress).rows();
    }

    private static PaperTable beside(String title, String input, List<Published> table, List<Row> timed, double unit) {
        List<List<String>> rows = new ArrayList<>();
        for (Published paper : table) {
            double sequential = timed.get(rows.size()).medianNanos() / unit;
            double parallel = timed.get(rows.size() + 1).medianNanos() / unit;
            rows.add(cells(paper.label(), "here", sequential, parallel));
            rows.add(cells(paper.label(), "paper", paper.sequential(), paper.parallel()));
        }
        String method =
                input + " on " + CURVE.name() + "; median of " + timed.get(0).runs() + ". Parallel is "
                        + LevelExecutor.DEFAULT_THREADS + " threads. The paper had 4 cores, and this machine has "
                        + Runtime.getRuntime().availableProcessors() + ".";
        List<String> columns = List.of("Choice", "Timed", "Sequential", "Parallel", "Speed-up");
        return new PaperTable(title, method, columns, rows, new Comparison(CURVE, timed));
    }

    private static List<String> cells(String label, String source, double sequential, double parallel) {
        return List.of(
                label,
                source,
                String.format(Locale.ROOT, "%.3f", sequential),
                String.format(Locale.ROOT, "%.3f", parallel),
                String.format(Locale.ROOT, "%.2f", sequential / parallel));
    }

    private static Published doubling(Coordinates coordinates, double sequential, double parallel) {
        return new Published(coordinates.title(), coordinates, Algorithm.BINARY_LTR, sequential, parallel);
    }

    private static Published product(
            String name, Algorithm algorithm, Coordinates coordinates, double sequential, double parallel) {
        return new Published(name + " · " + coordinates.title(), coordinates, algorithm, sequential, parallel);
    }
}
