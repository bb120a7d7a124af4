package org.tercet.bench.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.tercet.InvalidInputException;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.report.Markdown;
import org.tercet.bench.timing.LeakSearch;
import org.tercet.curve.Curve;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "timing",
        description = {
            "Looks for time that depends on a secret (Welch's t).",
            "Exits with 1 if it finds any, or if it misses the leak in its control."
        },
        sortOptions = false)
final class TimingCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Option(names = "--curve", paramLabel = "NAME", split = ",", description = "Default: 3dik-255,P-256.")
    List<String> curves = List.of("3dik-255", "P-256");

    @Option(names = "--samples", paramLabel = "N", description = "For each comparison (default: 200000).")
    int samples = 200_000;

    @Override
    public Integer call() {
        if (samples < 1) {
            throw new ParameterException(command.commandLine(), "--samples must be positive");
        }
        LeakSearch search =
                LeakSearch.run(namedCurves(), samples, command.commandLine().getErr()::println);
        PrintWriter out = command.commandLine().getOut();
        out.println(Machine.current().summary() + ".\n\n" + Markdown.of(search.table()) + "\n" + search.conclusion());
        return search.passed() ? 0 : 1;
    }

    private List<Curve> namedCurves() {
        try {
            return curves.stream().map(Curve::named).toList();
        } catch (InvalidInputException e) {
            throw new ParameterException(command.commandLine(), e.getMessage(), e);
        }
    }
}
