package org.tercet.bench.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.tercet.bench.Fixtures;
import org.tercet.bench.machine.Load;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.machine.Thermal;

/**
 * The JVM in which one group runs. JMH by itself forks and warms a JVM for each row, and finishes one row before it
 * starts the next, so that a change in the machine's speed shows as a difference between rows. Here JMH runs
 * embedded, and the rows take turns.
 */
public final class Fork {
    // Warm-up gives up after so many turns in which the JIT was busy.
    private static final int SPARE_TURNS_FOR_JVM = 100;
    private static final int SPARE_TURNS_FOR_ROW = 20;

    private static final int ATTEMPTS_AT_SAMPLE = 8;
    private static final int RESOURCE_TIME_FACTOR = 3;

    private final Job job;
    private final Map<Row, Trial> trials = new HashMap<>();

    /** What a fork is to do. */
    record Job(List<Row> rows, Effort effort, int firstRound) {}

    /** What it found. A row that did not get warm has no samples. */
    record Outcome(
            Machine machine,
            Thermal thermal,
            Load load,

            Map<String, String> facts,
            Map<String, List<Sample>> samples) {}

    private Fork(Job job) {
        this.job = job;
    }

    /** Reads a job from the file, and writes the outcome there. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        Fork fork = new Fork(Json.read(file, Job.class));
        try {
            Json.write(file, fork.measure(fork.warmUp()));
        } catch (RuntimeException e) {
            e.printStackTrace(System.err);
            System.exit(1);
        }
        // The trials are never torn down, so their pools' threads would keep the JVM alive.
        System.exit(0);
    }

    /** Returns the rows that may be timed. */
    private List<Row> warmUp() {
        List<Row> rows = job.rows().stream().filter(this::needsWarmUp).toList();
        // All run once first, lest the JIT compile shared code for one row alone and have to start again.
        rows.forEach(row -> trial(row).iterate(0));
        int spareTurns = SPARE_TURNS_FOR_JVM + SPARE_TURNS_FOR_ROW * rows.size();
        Set<Row> cold = new HashSet<>();
        for (int round = 0; round < job.effort().warmupRounds(); round++) {
            cold.clear();
            for (Row row : rows) {
                while (!turnWasQuiet(row)) {
                    if (--spareTurns < 0) {
                        cold.add(row);
                        break;
                    }
                }
            }
        }
        return job.rows().stream().filter(row -> !cold.contains(row)).toList();
    }

    private boolean turnWasQuiet(Row row) {
        JitWatch jit = new JitWatch();
        do {
            trial(row).iterate(0);
        } while (jit.elapsedMillis() < job.effort().warmupMillis());
        return jit.wasQuiet();
    }

    private boolean needsWarmUp(Row row) {
        return row.shots() == 0 && job.effort().warmupRounds() > 0;
    }

    private Outcome measure(List<Row> warm) {
        Map<String, List<Sample>> samples = new LinkedHashMap<>();
        job.rows().forEach(row -> samples.put(row.id(), new ArrayList<>()));
        Thermal thermal = Thermal.UNKNOWN;
        List<Row> order = new ArrayList<>(warm);
        Load.Clocks start = Load.Clocks.read();
        for (int round = 0; round < job.effort().rounds(); round++) {
            for (Row row : order) {
                // Single shots come last, when their rivals are least likely to lose a round to the JIT.
                if (row.shots() == 0 || round >= job.effort().rounds() - row.shots()) {
                    quietSample(row, job.firstRound() + round)
                            .ifPresent(Objects.requireNonNull(samples.get(row.id()))::add);
                }
            }
            // No row should always be the one that runs after its rival.
            Collections.reverse(order);
            thermal = thermal.worst(Thermal.read());
        }
        Load load = start.until(Load.Clocks.read());
        for (Row row : warm) {
            if (needsWarmUp(row)
                    && 2 * Objects.requireNonNull(samples.get(row.id())).size()
                            < job.effort().rounds()) {
                samples.put(row.id(), List.of());
            }
        }
        return new Outcome(Machine.current(), thermal, load, Fixtures.facts(), samples);
    }

    /** A sample during which the JIT went back to work is taken again. */
    private Optional<Sample> quietSample(Row row, int round) {
        for (int attempt = 0; attempt < ATTEMPTS_AT_SAMPLE; attempt++) {
            if (row.watchesResources()) {
                System.gc();
            }
            JitWatch jit = new JitWatch();
            Sample sample = trial(row).iterate(round);
            if (!needsWarmUp(row) || jit.wasQuiet()) {
                return Optional.of(sample);
            }
        }
        return Optional.empty();
    }

    private Trial trial(Row row) {
        long millis = job.effort().millis() * (row.watchesResources() ? RESOURCE_TIME_FACTOR : 1);
        return trials.computeIfAbsent(row, key -> Trial.start(row, millis));
    }
}
