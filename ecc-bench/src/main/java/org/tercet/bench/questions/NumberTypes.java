package org.tercet.bench.questions;

import static org.tercet.bench.numbers.NumberType.BITS;
import static org.tercet.bench.numbers.NumberType.DECIMAL_DIGITS;
import static org.tercet.bench.report.Paper.KULTINOV;
import static org.tercet.study.Coordinates.AFFINE;
import static org.tercet.study.Coordinates.JACOBIAN;

import java.util.List;
import java.util.function.Function;
import org.tercet.bench.numbers.AdditionBenchmark;
import org.tercet.bench.numbers.NumberType;
import org.tercet.bench.numbers.PointBenchmark;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Section;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;
import org.tercet.curve.Curve;
import org.tercet.study.Coordinates;

/** Tables 3 to 5 of Kultinov, Liu and Wang. */
final class NumberTypes implements Question {
    /** The paper's microseconds for one addition (Table 3). */
    private record Size(String curve, double digitMicros, double bitMicros) {
        Row row(NumberType type) {
            return Row.of(AdditionBenchmark.class, "add", "curve", curve, "type", type);
        }
    }

    /** The paper's milliseconds: on digits and on bits in affine coordinates, and on digits in Jacobian ones. */
    private record Operation(String title, String method, double digitMillis, double bitMillis, double jacobianMillis) {
        Row row(NumberType type, Coordinates coordinates) {
            return Row.of(PointBenchmark.class, method, "type", type, "coordinates", coordinates)
                    .singleShot(type == BITS && method.equals("multiply") ? 4 : 0);
        }

        Estimate jacobianGain(Results results, NumberType type) {
            return results.speedUp(row(type, AFFINE), row(type, JACOBIAN));
        }
    }

    private static final Size P192 = new Size("P-192", 0.9602, 1.0700);
    private static final List<Size> SIZES = List.of(
            new Size("secp160r1", 0.9024, 1.2686),
            P192,
            new Size("P-256", 0.7904, 1.1150),
            new Size("P-384", 1.4684, 2.7106),
            new Size("brainpoolP512r1", 1.6644, 2.2730));
    private static final Operation ADDITION = new Operation("Addition", "add", 7.0504, 19.4550, 8.2093);
    private static final Operation DOUBLING = new Operation("Doubling", "twice", 25.4880, 58.7686, 8.3371);
    private static final Operation MULTIPLICATION = new Operation("k·P", "multiply", 448.0902, 1046.708, 294.576);
    private static final List<Operation> OPERATIONS = List.of(ADDITION, DOUBLING, MULTIPLICATION);

    @Override
    public void plan(Plan plan) {
        for (NumberType type : NumberType.values()) {
            Suite suite = type == DECIMAL_DIGITS ? Suite.SHORT : Suite.FULL;
            OPERATIONS.forEach(operation ->
                    plan.add(Group.NUMBER_TYPES, suite, operation.row(type, AFFINE), operation.row(type, JACOBIAN)));
            SIZES.forEach(size -> plan.add(Group.NUMBER_TYPES, Suite.FULL, size.row(type)));
        }
        plan.add(
                Group.NUMBER_TYPES,
                Suite.SHORT,
                MULTIPLICATION.row(BITS, AFFINE),
                P192.row(DECIMAL_DIGITS),
                P192.row(BITS));
    }

    @Override
    public Section answer(Results results) {
        return new Section(
                "Affine against Jacobian, and number types",
                "The same formulas on P-192, over four number types. Decimal digits and bits are the paper's: a byte for"
                        + " each, with schoolbook arithmetic. Limbs are the tuned engine's, but here each step allocates its result.",
                new Findings()
                        .add(
                                "In schoolbook digits like the paper's, k·P in Jacobian coordinates is {} in affine ones.",
                                MULTIPLICATION.jacobianGain(results, DECIMAL_DIGITS))
                        .add(
                                "On BigInteger, it is {} in affine ones.",
                                MULTIPLICATION.jacobianGain(results, NumberType.BIG_INTEGER))
                        .sentences(),
                claims(results),
                List.of(gains(results), points(results), additions(results)));
    }

    private static List<Claim> claims(Results results) {
        return List.of(
                Claim.gains(
                        KULTINOV,
                        "Decimal digits add faster than bits, at 192 bits",
                        P192.bitMicros() / P192.digitMicros(),
                        results.speedUp(P192.row(BITS), P192.row(DECIMAL_DIGITS))),
                Claim.gains(
                        KULTINOV,
                        "k·P is faster on decimal digits than on bits",
                        MULTIPLICATION.bitMillis() / MULTIPLICATION.digitMillis(),
                        results.speedUp(MULTIPLICATION.row(BITS, AFFINE), MULTIPLICATION.row(DECIMAL_DIGITS, AFFINE))),
                Claim.gains(
                        KULTINOV,
                        "On digits, addition is faster in affine coordinates",
                        ADDITION.jacobianMillis() / ADDITION.digitMillis(),
                        ADDITION.jacobianGain(results, DECIMAL_DIGITS).map(gain -> 1 / gain)),
                Claim.gains(
                        KULTINOV,
                        "On digits, doubling is faster in Jacobian coordinates",
                        DOUBLING.digitMillis() / DOUBLING.jacobianMillis(),
                        DOUBLING.jacobianGain(results, DECIMAL_DIGITS)),
                Claim.gains(
                        KULTINOV,
                        "On digits, k·P is faster in Jacobian coordinates",
                        MULTIPLICATION.digitMillis() / MULTIPLICATION.jacobianMillis(),
                        MULTIPLICATION.jacobianGain(results, DECIMAL_DIGITS)));
    }

    private static Block gains(Results results) {
        Block.Chart chart = Block.Chart.of(
                "Jacobian against affine coordinates",
                "Jacobian coordinates trade an inversion for multiplications. In schoolbook arithmetic, Euclid's"
                        + " inversion costs only a few of those.");
        for (NumberType type : NumberType.values()) {
            OPERATIONS.forEach(
                    operation -> chart.add(type.title(), operation.title(), operation.jacobianGain(results, type)));
        }
        return chart;
    }

    private static Block points(Results results) {
        Block.Table table = byType("Point operations (the paper's Tables 4 and 5)", "", "Operation");
        for (Operation operation : OPERATIONS) {
            addRow(
                    table,
                    results,
                    operation.title() + ", affine",
                    type -> operation.row(type, AFFINE),
                    operation.digitMillis() * 1e6,
                    operation.bitMillis() * 1e6);
            addRow(
                    table,
                    results,
                    operation.title() + ", Jacobian",
                    type -> operation.row(type, JACOBIAN),
                    operation.jacobianMillis() * 1e6,
                    Double.NaN);
        }
        return table;
    }

    private static Block additions(Results results) {
        Block.Table table = byType(
                "One addition (the paper's Table 3)", "Ours is reduced modulo a prime of that size.", "Size in bits");
        for (Size size : SIZES) {
            addRow(
                    table,
                    results,
                    Integer.toString(Curve.named(size.curve()).p().bitLength()),
                    size::row,
                    size.digitMicros() * 1e3,
                    size.bitMicros() * 1e3);
        }
        return table;
    }

    private static Block.Table byType(String title, String note, String firstColumn) {
        return Block.Table.of(
                title,
                note,
                firstColumn,
                "Limbs",
                "BigInteger",
                "Decimal digits",
                "Paper's digits",
                "Bits",
                "Paper's bits");
    }

    private static void addRow(
            Block.Table table,
            Results results,
            String title,
            Function<NumberType, Row> row,
            double digitNanos,
            double bitNanos) {
        table.add(
                title,
                Question.time(results, row.apply(NumberType.LIMBS)),
                Question.time(results, row.apply(NumberType.BIG_INTEGER)),
                Question.time(results, row.apply(DECIMAL_DIGITS)),
                Unit.NANOS.format(digitNanos),
                Question.time(results, row.apply(BITS)),
                Unit.NANOS.format(bitNanos));
    }
}
