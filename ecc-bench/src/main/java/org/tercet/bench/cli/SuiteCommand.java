package org.tercet.bench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tercet.bench.questions.Questions;
import org.tercet.bench.report.ReportFiles;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Run;
import org.tercet.bench.run.Suite;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

@Command(
        name = "benchmarks.jar",
        description = "Measures this machine and writes a report.",
        subcommands = {ExcerptCommand.Ratios.class, ExcerptCommand.OfLanes.class, TimingCommand.class},
        footer = "  jmh     Plain JMH, with all its options and profilers, and no report.",
        abbreviateSynopsis = true,
        sortOptions = false)
final class SuiteCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Option(
            names = "--suite",
            paramLabel = "NAME",
            description =
                    "short (about 2 minutes; the default), manual (what the manual quotes), full, or check (every result, no figures).")
    Suite suite = Suite.SHORT;

    @Option(names = "--out", paramLabel = "DIR", description = "Where the report goes (default: report).")
    Path directory = Path.of("report");

    @Option(names = "--from", paramLabel = "DIR", description = "Measure nothing: report on the run saved there.")
    @Nullable
    Path saved;

    @Option(names = "--watts", paramLabel = "W", description = "Power read off a meter, to work out energy.")
    @Nullable
    Double watts;

    @Option(names = "-l", description = "List the rows instead of measuring them.")
    boolean list;

    @Mixin
    RunOptions options;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (watts != null && !(watts > 0 && Double.isFinite(watts))) {
            throw new ParameterException(command.commandLine(), "--watts must be a positive number");
        }
        PrintWriter out = command.commandLine().getOut();
        if (list) {
            plan().values().stream()
                    .flatMap(List::stream)
                    .map(Row::id)
                    .distinct()
                    .forEach(out::println);
            return 0;
        }
        Run run = saved == null ? measure() : ReportFiles.read(saved);
        Path page = ReportFiles.write(Questions.report(run.withMeter(watts)), directory);
        out.println("Report: " + page.toAbsolutePath().normalize());
        return 0;
    }

    private Map<Group, List<Row>> plan() {
        return options.select(Questions.plan(suite, Runtime.getRuntime().availableProcessors()));
    }

    private Run measure() throws IOException, InterruptedException {
        Map<Group, List<Row>> plan = plan();
        // Finding this out afterwards would lose the run.
        if (Files.isRegularFile(directory) || !Files.isWritable(Files.createDirectories(directory))) {
            throw new IOException(directory + " is not a directory that can be written to");
        }
        return options.measure(plan, suite.effort());
    }
}
