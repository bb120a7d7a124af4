package org.tercet.bench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.tercet.bench.questions.PeerRatios;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Markdown;
import org.tercet.bench.run.Effort;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "ratios",
        description = "Prints the ratios to other providers as Markdown.",
        abbreviateSynopsis = true,
        sortOptions = false)
final class RatiosCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Option(names = "--times", description = "Print the times behind the ratios too.")
    boolean times;

    @Mixin
    RunOptions options;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Run run = options.measure(options.select(List.of(PeerRatios.heat()), true), Effort.RATIOS);
        Results results = new Results(run);
        PrintWriter out = command.commandLine().getOut();
        out.println(run.machine().summary() + ".");
        for (Block.Table table : PeerRatios.tables(results)) {
            out.print("\n" + Markdown.of(table));
        }
        if (times) {
            out.print("\n" + Markdown.of(PeerRatios.times(results)));
        }
        out.flush();
        return 0;
    }
}
