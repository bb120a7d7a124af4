package org.tercet.bench.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.openjdk.jmh.runner.CompilerHints;
import org.tercet.bench.Fixtures;
import org.tercet.bench.machine.Load;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.machine.PowerSensor;
import org.tercet.bench.machine.Thermal;

/**
 * Starts the forks, one after another, and gathers their samples.
 *
 * @param java the program that starts a JVM
 */
public record Launcher(Effort effort, String java, List<String> extraJvmOptions, PrintWriter progress) {

    /**
     * Without a fixed heap that was touched beforehand, code that allocates is timed erratically. This one fits beside
     * Maven in 1 GB.
     */
    public static final List<String> HEAP_OPTIONS = List.of("-Xms96m", "-Xmx96m", "-XX:+AlwaysPreTouch");

    public Run run(Map<Group, List<Row>> plan) throws IOException, InterruptedException {
        Instant started = Instant.now();
        List<Group> order = order(plan.keySet());
        Map<String, List<Sample>> samples = new LinkedHashMap<>();
        Map<String, String> facts = new TreeMap<>();
        Map<Group, List<Load>> loads = new EnumMap<>(Group.class);
        Thermal thermal = Thermal.UNKNOWN;
        Machine machine = Machine.current();
        for (int jvm = 0; jvm < order.size(); jvm++) {
            Group group = order.get(jvm);
            List<Row> rows = Objects.requireNonNull(plan.get(group));
            progress.printf("Measuring %s: %d rows, JVM %d of %d%n", group.title, rows.size(), jvm + 1, order.size());
            long start = System.nanoTime();
            Fork.Outcome outcome = fork(group, new Fork.Job(rows, effort, jvm * effort.rounds()));
            Load load = group == Group.COLD_START ? outcome.load().whileWaiting() : outcome.load();
            long cold =
                    outcome.samples().values().stream().filter(List::isEmpty).count();
            progress.printf(
                    "  %.1f s%s%s%n",
                    (System.nanoTime() - start) / 1e9,
                    cold == 0 ? "" : "; rows that did not get warm: " + cold,
                    load.busy() ? "; the machine was busy" : "");
            outcome.samples()
                    .forEach((id, taken) -> samples.computeIfAbsent(id, key -> new ArrayList<>())
                            .addAll(taken));
            outcome.facts().forEach((name, value) -> facts.merge(name, value, Fixtures::distinctLines));
            loads.computeIfAbsent(group, key -> new ArrayList<>()).add(load);
            thermal = thermal.worst(outcome.thermal());
            machine = outcome.machine();
        }
        return new Run(
                started.truncatedTo(ChronoUnit.SECONDS).toString(),
                Duration.between(started, Instant.now()).toSeconds(),
                effort,
                machine,
                jvmOptions(),
                ResourceProfiler.SENSOR.map(PowerSensor::name).orElse(null),
                null,
                thermal,
                loads.values().stream().map(Load::mean).reduce(Load::worst).orElseThrow(),
                facts,
                samples);
    }

    /** The cost of a hand-off between cores changes with time, so the threads' JVMs are spread over the whole run. */
    List<Group> order(Set<Group> groups) {
        List<Group> order = new ArrayList<>();
        for (int fork = 0; fork < effort.forks(); fork++) {
            groups.stream().filter(group -> group != Group.THREADS).forEach(order::add);
        }
        int others = order.size();
        for (int fork = 0; groups.contains(Group.THREADS) && fork < effort.threadForks(); fork++) {
            order.add(fork + fork * (others + 1) / effort.threadForks(), Group.THREADS);
        }
        return order;
    }

    private List<String> jvmOptions() {
        boolean ownHeap = extraJvmOptions.stream().anyMatch(option -> option.startsWith("-Xm"));
        List<String> options = new ArrayList<>(ownHeap ? List.of("-XX:+AlwaysPreTouch") : HEAP_OPTIONS);
        options.addAll(extraJvmOptions);
        return options;
    }

    private Fork.Outcome fork(Group group, Fork.Job job) throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(group == Group.LANES ? ChildJvm.vectorOptions() : List.of());
        options.addAll(jvmOptions());
        options.addAll(
                List.of("-Djava.awt.headless=true", "-Djmh.ignoreLock=true", "--enable-native-access=ALL-UNNAMED"));
        // What JMH gives its own forks: its loops are not inlined, and results go to a compiler blackhole.
        CompilerHints.addCompilerHints(options);
        return new ChildJvm(java, options).run(Fork.class, job, Fork.Outcome.class, line -> {});
    }
}
