package org.tercet.bench.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.tercet.bench.questions.Questions;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Markdown;
import org.tercet.bench.report.Report;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Measures one group of the full suite, and prints its tables as Markdown. */
@Command(abbreviateSynopsis = true, sortOptions = false)
abstract class ExcerptCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Option(names = "--times", description = "Print the times behind the ratios too.")
    boolean times;

    @Mixin
    RunOptions options;

    private final Group group;

    ExcerptCommand(Group group) {
        this.group = group;
    }

    @Command(name = "ratios", description = "Prints the ratios to other providers as Markdown.")
    static final class Ratios extends ExcerptCommand {
        Ratios() {
            super(Group.PEERS);
        }
    }

    @Command(name = "lanes", description = "Prints the lanes' ratios to scalar and native code as Markdown.")
    static final class OfLanes extends ExcerptCommand {
        OfLanes() {
            super(Group.LANES);
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Map<Group, List<Row>> plan =
                Questions.plan(Suite.FULL, Runtime.getRuntime().availableProcessors());
        plan.keySet().retainAll(Set.of(group));
        Report report = Questions.report(options.measure(options.select(plan), Suite.MANUAL.effort()));
        command.commandLine()
                .getOut()
                .println(Markdown.tables(report, times ? Block.Shown.IN_REPORT : Block.Shown.IN_MANUAL));
        return 0;
    }
}
