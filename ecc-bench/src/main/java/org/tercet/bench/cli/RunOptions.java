package org.tercet.bench.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.TimeValue;
import org.tercet.bench.machine.Pace;
import org.tercet.bench.peers.NativeCode;
import org.tercet.bench.run.ChildJvm;
import org.tercet.bench.run.Effort;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Launcher;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Run;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Which rows to measure and for how long, spelled as JMH spells it. */
final class RunOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Parameters(paramLabel = "REGEX", description = "Only benchmarks whose name contains a match.")
    List<Pattern> includes = new ArrayList<>();

    @Option(names = "-e", paramLabel = "REGEX", description = "Leave out benchmarks whose name contains a match.")
    List<Pattern> excludes = new ArrayList<>();

    @Option(
            names = "-p",
            paramLabel = "NAME=V1,V2",
            description = "Of rows with this parameter, only those with these values.")
    Map<String, String> params = new LinkedHashMap<>();

    @Option(names = "-f", paramLabel = "N", description = "JVMs for each group of rows.")
    @Nullable
    Integer forks;

    @Option(
            names = "-wi",
            paramLabel = "N",
            description = "Rounds of warm-up, in which each row runs until the JIT is quiet.")
    @Nullable
    Integer warmupRounds;

    @Option(
            names = "-w",
            paramLabel = "TIME",
            description = "How long it must be quiet, such as 100ms. The default grows on a slow machine.")
    @Nullable
    String warmupTime;

    @Option(names = "-i", paramLabel = "N", description = "Rounds of measuring.")
    @Nullable
    Integer rounds;

    @Option(
            names = "-r",
            paramLabel = "TIME",
            description = "Time for each row in one of those. The default grows likewise.")
    @Nullable
    String time;

    @Option(names = "-jvm", paramLabel = "JAVA", description = "The program that starts the measuring JVMs.")
    String java = ChildJvm.THIS_JAVA;

    @Option(
            names = {"-jvmArgs", "-jvmArgsAppend"},
            paramLabel = "OPTIONS",
            split = " +",
            splitSynopsisLabel = " ",
            description = "Further options for them.")
    List<String> jvmOptions = new ArrayList<>();

    @Option(names = "--no-native", description = "Leave out Corretto, Conscrypt and libsecp256k1, even if they load.")
    boolean noNative;

    /** The groups that still have rows after the filters. */
    Map<Group, List<Row>> select(Map<Group, List<Row>> plan) {
        for (String name : params.keySet()) {
            if (plan.values().stream()
                    .flatMap(List::stream)
                    .noneMatch(row -> row.params().containsKey(name))) {
                throw new ParameterException(command.commandLine(), "no benchmark has a parameter '" + name + "'");
            }
        }
        List<String> absent = Arrays.stream(NativeCode.values())
                .filter(code -> noNative || !code.loads())
                .map(NativeCode::name)
                .toList();
        Map<Group, List<Row>> selected = new EnumMap<>(Group.class);
        plan.forEach((group, rows) -> selected.put(
                group,
                rows.stream()
                        .filter(row -> Collections.disjoint(absent, row.params().values()))
                        .filter(this::matches)
                        .toList()));
        selected.values().removeIf(List::isEmpty);
        if (selected.isEmpty()) {
            throw new ParameterException(
                    command.commandLine(), "no row matches these filters; --suite full -l lists all rows");
        }
        return selected;
    }

    Run measure(Map<Group, List<Row>> plan, Effort usual) throws IOException, InterruptedException {
        // A bad option is refused before the probe's half second.
        Effort effort = effort(usual);
        if (effort.warmupRounds() > 0 && (warmupTime == null || time == null)) {
            effort = effort(usual.slowedBy(Pace.slowness()));
        }
        return new Launcher(effort, java, jvmOptions, command.commandLine().getErr()).run(plan);
    }

    private boolean matches(Row row) {
        return (includes.isEmpty()
                        || includes.stream()
                                .anyMatch(pattern ->
                                        pattern.matcher(row.benchmark()).find()))
                && excludes.stream()
                        .noneMatch(pattern -> pattern.matcher(row.benchmark()).find())
                && row.params().entrySet().stream().allMatch(param -> {
                    String wanted = params.get(param.getKey());
                    return wanted == null || List.of(wanted.split(",")).contains(param.getValue());
                });
    }

    private Effort effort(Effort usual) {
        try {
            return new Effort(
                    usual.name(),
                    Objects.requireNonNullElse(forks, usual.forks()),
                    Objects.requireNonNullElse(forks, usual.threadForks()),
                    Objects.requireNonNullElse(warmupRounds, usual.warmupRounds()),
                    warmupTime == null ? usual.warmupMillis() : millis(warmupTime),
                    Objects.requireNonNullElse(rounds, usual.rounds()),
                    time == null ? usual.millis() : millis(time));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), "bad -f, -i, -r, -w or -wi: " + e.getMessage(), e);
        }
    }

    private static long millis(String time) {
        return TimeValue.fromString(time).convertTo(TimeUnit.MILLISECONDS);
    }
}
