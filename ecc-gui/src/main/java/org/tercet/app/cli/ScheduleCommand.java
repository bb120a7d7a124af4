package org.tercet.app.cli;

import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tercet.curve.Curve;
import org.tercet.parallel.FormulaTiming;
import org.tercet.parallel.LevelExecutor;
import org.tercet.parallel.Schedule;
import org.tercet.study.Coordinates;
import org.tercet.study.FieldCounts;
import org.tercet.study.PointOperation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "schedule", description = "Show a formula's levels, its operation counts and Amdahl's estimates.")
final class ScheduleCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(names = "--curve", required = true, paramLabel = "C", description = "A curve's name, or a curve file.")
    private String curveName = "";

    @Option(names = "--coordinates", required = true, paramLabel = "S", description = StudyWords.COORDINATES + ".")
    private Coordinates coordinates = Coordinates.JACOBIAN;

    @Option(names = "--operation", paramLabel = "O", description = "double (the default), add or triple.")
    private PointOperation operation = PointOperation.DOUBLE;

    @Option(
            names = "--threads",
            converter = StudyWords.Threads.class,
            paramLabel = "N",
            description = "The most multiplications in a level. Default: 4.")
    private int threads = LevelExecutor.DEFAULT_THREADS;

    ScheduleCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        Curve curve = CurveArgument.resolve(curveName);
        Schedule schedule = Schedule.of(curve.form(), coordinates, operation, threads);

        print("%s on %s in %s coordinates, width %d%n%n", operation.title(), curve.name(), coordinates.id(), threads);
        printLevels(schedule);
        printCounts(schedule);
        printEstimates(FormulaTiming.measure(curve, coordinates, operation));
        return 0;
    }

    private void printLevels(Schedule schedule) {
        print("Level  Kind            Steps%n");
        int number = 1;
        for (Schedule.Level level : schedule.levels()) {
            String steps = level.steps().stream().map(Schedule.Step::toString).collect(Collectors.joining("; "));
            print("%5d  %-14s  %s%n", number++, level.kind().name().toLowerCase(Locale.ROOT), steps);
        }
        String results = schedule.outputs().entrySet().stream()
                .map(result -> result.getKey() + " = " + result.getValue())
                .collect(Collectors.joining("; "));
        print("%nResult: %s%n", results);
    }

    private void printCounts(Schedule schedule) {
        FieldCounts counts = schedule.counts();
        print("Cost: %s; by a: %d; additions: %d%n", counts, counts.constantMultiplications(), counts.additions());
        print("Multiplication levels: %d%n", schedule.multiplicationLevels());
    }

    private void printEstimates(FormulaTiming timing) {
        int cores = Runtime.getRuntime().availableProcessors();
        print(
                "%nMeasured here: %.0f ns in sequence, serial share %.2f, hand-off %.0f ns%n",
                timing.sequentialNanos(), timing.serialShare(), timing.handOffNanos());
        print("Estimated speed-up:%nThreads  Amdahl  With hand-off%n");
        Stream.of(2, LevelExecutor.DEFAULT_THREADS, threads)
                .distinct()
                .sorted()
                .forEach(n -> print(
                        "%7d  %6.2f  %13.2f%s%n",
                        n,
                        timing.amdahl().speedup(n),
                        timing.amdahlWithHandOff(n).speedup(n),
                        n > cores ? "  (prediction: more cores than the " + cores + " here)" : ""));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would make Error Prone a dependency.
    private void print(String format, Object... values) {
        shell.out().format(Locale.ROOT, format, values);
    }
}
