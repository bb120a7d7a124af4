package org.tercet.app.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.lab.SmallCurve;
import org.tercet.app.lab.SmallPoint;
import org.tercet.app.lab.TypedNumber;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.parallel.Batch;
import org.tercet.parallel.LevelExecutor;
import org.tercet.parallel.Pipeline;
import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;
import org.tercet.study.OperationCounts;
import org.tercet.study.Reduction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "mul", description = "Multiply a point by each K, and print X,Y in the curve's own form, or infinity.")
final class MulCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(names = "--curve", required = true, paramLabel = "C", description = "A curve's name, or a curve file.")
    private String curveName = "";

    @Option(names = "--point", paramLabel = "X,Y", description = "The point to multiply. Default: the generator.")
    private @Nullable String pointText;

    @Option(
            names = "--engine",
            paramLabel = "E",
            description = "tuned (the default) or bigint, which is variable-time."
                    + " --coordinates, --algorithm, --reduction, --parallel and --count imply bigint.")
    private @Nullable Engine engine;

    @Option(names = "--coordinates", paramLabel = "S", description = StudyWords.COORDINATES + ". Default: jacobian.")
    private @Nullable Coordinates coordinates;

    @Option(
            names = "--algorithm",
            paramLabel = "A",
            description =
                    "binary-ltr, binary-rtl, naf (the default), wnaf, ladder, reduced, double-base or wdouble-base.")
    private @Nullable Algorithm algorithm;

    @Option(names = "--reduction", paramLabel = "R", description = "division (the default) or barrett.")
    private @Nullable Reduction reduction;

    @Option(
            names = "--parallel",
            paramLabel = "P",
            description = "Split each multiplication: levels, or pipeline (two threads; binary-rtl or naf).")
    private @Nullable Split parallel;

    @Option(names = "--count", description = "Report each K's operations, as done in sequence, on standard error.")
    private boolean count;

    @Option(
            names = "--threads",
            converter = StudyWords.Threads.class,
            paramLabel = "N",
            description = "Threads for levels (default: 4). Without --parallel, threads that share the Ks.")
    private @Nullable Integer threads;

    @Parameters(
            arity = "1..*",
            paramLabel = "K",
            description = "Decimal or 0x hex; may be negative or above the order.")
    private List<String> scalarTexts = List.of();

    enum Engine {
        TUNED,
        BIGINT
    }

    enum Split {
        LEVELS,
        PIPELINE
    }

    MulCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        BigIntegerMultiplier study = usesBigIntegers() ? studyMultiplier() : null;
        List<BigInteger> numbers =
                scalarTexts.stream().map(text -> number("K", text)).toList();
        LabCurve curve = CurveArgument.resolve(curveName, LabCurve::of, LabCurve::read);
        CurveParameters given = curve.parameters();
        List<BigInteger> xy = pointText == null ? List.of(given.gx(), given.gy()) : point(pointText);
        if (curve.small().isEmpty()) {
            return multiply(curve.toCurve(), xy, numbers, study);
        }
        SmallCurve small = curve.small().get();
        SmallPoint point = small.point("P", xy);
        if (curve.hasPrimeOrder() && given.n().intValue() % small.order(point) == 0) {
            return multiply(curve.toCurve(), point.coordinates(), numbers, study);
        }
        // Only the sequential BigInteger engine works outside a group of odd prime order.
        if (engine == Engine.TUNED || parallel != null || threads != null || count) {
            throw new UsageException("--engine tuned, --parallel, --threads and --count need a G of odd prime order,"
                    + " and a point that is a multiple of G.");
        }
        for (BigInteger k : numbers) {
            SmallPoint product = small.multiply(studyMultiplier(), point, k);
            shell.out().println(product.isInfinity() ? "infinity" : product.x() + "," + product.y());
        }
        return 0;
    }

    private int multiply(
            Curve curve, List<BigInteger> xy, List<BigInteger> numbers, @Nullable BigIntegerMultiplier study) {
        int threadCount = threads != null ? threads : parallel == null ? 1 : LevelExecutor.DEFAULT_THREADS;
        Point point = pointText == null
                ? curve.generator()
                : xy.isEmpty() ? curve.infinity() : curve.point(xy.get(0), xy.get(1));
        List<Point> points = Collections.nCopies(numbers.size(), point);
        List<Scalar> scalars =
                numbers.stream().map(k -> Scalar.ofVarTime(curve, k)).toList();

        List<Point> products;
        if (study == null || parallel == null) {
            products = batched(study == null ? Multiplier.tuned() : study, threadCount, points, scalars);
        } else if (parallel == Split.LEVELS) {
            try (LevelExecutor executor = new LevelExecutor(threadCount)) {
                products = executor.multiplierVarTime(study).multiplyAll(points, scalars);
            }
        } else {
            products = pipelined(study, points, scalars);
        }
        for (int i = 0; i < products.size(); i++) {
            shell.out().println(products.get(i));
            if (count && study != null) {
                shell.err().println(describe(study.countVarTime(point, scalars.get(i))));
            }
        }
        return 0;
    }

    private boolean usesBigIntegers() {
        boolean implied = coordinates != null || algorithm != null || reduction != null || parallel != null || count;
        if (engine == null) {
            return implied;
        }
        boolean chosen = engine == Engine.BIGINT;
        if (implied && !chosen) {
            throw new UsageException(
                    "--coordinates, --algorithm, --reduction, --parallel and --count need --engine bigint.");
        }
        return chosen;
    }

    private BigIntegerMultiplier studyMultiplier() {
        BigIntegerMultiplier.Builder builder = BigIntegerMultiplier.builder();
        if (coordinates != null) {
            builder.coordinates(coordinates);
        }
        if (algorithm != null) {
            builder.algorithm(algorithm);
        }
        if (reduction != null) {
            builder.reduction(reduction);
        }
        return builder.build();
    }

    private static List<Point> batched(Multiplier multiplier, int threads, List<Point> points, List<Scalar> scalars) {
        ExecutorService executor = Executors.newCachedThreadPool();
        try {
            return Batch.on(executor, threads).multiplyAll(points, scalars, multiplier);
        } finally {
            executor.shutdown();
        }
    }

    private List<Point> pipelined(BigIntegerMultiplier study, List<Point> points, List<Scalar> scalars) {
        if (!Pipeline.supports(study.algorithm())) {
            throw new UsageException("--parallel pipeline takes --algorithm binary-rtl or naf, not "
                    + study.algorithm().id() + ".");
        }
        if (threads != null && threads != 2) {
            throw new UsageException(
                    "--parallel pipeline always has two threads, so --threads " + threads + " cannot apply.");
        }
        try (Pipeline pipeline = new Pipeline()) {
            return pipeline.multiplierVarTime(study).multiplyAll(points, scalars);
        }
    }

    private static String describe(OperationCounts counts) {
        return "doublings " + counts.doublings() + ", triplings " + counts.triplings() + ", additions "
                + counts.additions() + "; " + counts.field();
    }

    private static List<BigInteger> point(String text) {
        if (text.strip().equalsIgnoreCase("infinity")) {
            return List.of();
        }
        String[] parts = text.split(",", -1);
        if (parts.length != 2) {
            throw new UsageException("--point must be X,Y or infinity, not \"" + text + "\".");
        }
        return List.of(number("X", parts[0]), number("Y", parts[1]));
    }

    private static BigInteger number(String role, String text) {
        return TypedNumber.read(text)
                .orElseThrow(() -> new UsageException(
                        role + " must be an integer, in decimal or after 0x in hex, not \"" + text + "\"."));
    }
}
