package org.tercet.bench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.tercet.InvalidInputException;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.report.Markdown;
import org.tercet.bench.timing.LeakReport;
import org.tercet.bench.timing.LeakSearch;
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
    enum Code {
        SCALAR,
        WARM,
        COLD
    }

    @Spec
    CommandSpec command;

    @Option(
            names = "--curve",
            paramLabel = "NAME",
            split = ",",
            description = "Default: 3dik-255,P-256,secp256k1,Ed25519,X25519.")
    List<String> curves = List.of("3dik-255", "P-256", "secp256k1", "Ed25519", "X25519");

    @Option(names = "--samples", paramLabel = "N", description = "For each comparison (default: 200000).")
    int samples = 200_000;

    @Option(
            names = "--code",
            paramLabel = "KIND",
            split = ",",
            description = "scalar, warm (lanes) or cold (lanes). Default: all three.")
    List<Code> codes = List.of(Code.values());

    @Option(
            names = "-jvmArgs",
            paramLabel = "OPTIONS",
            split = " +",
            splitSynopsisLabel = " ",
            description = "Further options for the JVMs that time the lanes.")
    List<String> jvmOptions = new ArrayList<>();

    @Option(names = "--brief", description = "Print one row for each engine, not for each operation.")
    boolean brief;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (samples < 1) {
            throw new ParameterException(command.commandLine(), "--samples must be positive");
        }
        requireKnownCurves();
        LeakSearch search = new LeakSearch(samples, command.commandLine().getErr()::println);
        for (Code code : codes) {
            if (code == Code.SCALAR) {
                curves.forEach(search::searchScalarCode);
            } else {
                search.searchLanes(curves, code == Code.COLD, jvmOptions);
            }
        }
        LeakReport report = search.report();
        PrintWriter out = command.commandLine().getOut();
        out.println(Machine.current().summary()
                + (jvmOptions.isEmpty() ? "" : "; the lanes with `" + String.join(" ", jvmOptions) + "`") + ".\n\n"
                + Markdown.of(brief ? report.briefTable() : report.table()) + "\n" + report.conclusion());
        return report.passed() ? 0 : 1;
    }

    private void requireKnownCurves() {
        try {
            curves.forEach(LeakSearch::inputsFor);
        } catch (InvalidInputException e) {
            throw new ParameterException(command.commandLine(), e.getMessage(), e);
        }
    }
}
