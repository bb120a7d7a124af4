package org.tercet.app.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tercet.app.files.Descriptor;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options {@code -o} and {@code --force}: a file, or standard output. */
final class OutputOptions {
    private static final Path STANDARD_OUTPUT = Path.of("-");
    private static final Path BEHIND_STANDARD_INPUT = Path.of("/dev/stdin");
    private static final Path BEHIND_STANDARD_OUTPUT = Path.of("/dev/stdout");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            converter = Converter.class,
            description = "The file to write, which appears only once it is whole. By default, standard output.")
    private Path file = STANDARD_OUTPUT;

    @Option(
            names = {"-f", "--force"},
            description = "Replace OUT if it exists.")
    private boolean force;

    boolean isTerminal(Shell shell) {
        return isStandard() && shell.terminal().isAttachedTo(Terminal.Stream.OUTPUT);
    }

    /** Checks the output before any work is done, or any passphrase asked for. */
    Target target(Shell shell, Source source, List<Path> keyFiles) throws IOException {
        if (force && file.equals(STANDARD_OUTPUT)) {
            throw new UsageException("--force has no effect on standard output. Leave it out, or add -o FILE.");
        }
        List<Path> inputs = new ArrayList<>(source.files().isEmpty() ? List.of(BEHIND_STANDARD_INPUT) : source.files());
        keyFiles.forEach(key -> inputs.add(key.equals(Shell.STANDARD_INPUT) ? BEHIND_STANDARD_INPUT : key));
        inputs.addAll(shell.home().identity().files());
        if (isStandard()) {
            Target.requireDistinct(BEHIND_STANDARD_OUTPUT, inputs);
            return Target.of(isTerminal(shell) ? new TerminalOutput(shell.out()) : shell.stdout());
        }
        Target target = Target.file(file, force);
        target.check(inputs);
        return target;
    }

    private boolean isStandard() {
        return file.equals(STANDARD_OUTPUT)
                || file.equals(BEHIND_STANDARD_OUTPUT)
                || Descriptor.behind(file).filter(Descriptor::isStandardOutput).isPresent();
    }

    /** A path would drop the slash that shows that a folder was meant. */
    static final class Converter implements ITypeConverter<Path> {
        @Override
        public Path convert(String name) {
            if (name.endsWith("/") || name.endsWith(File.separator)) {
                throw new TypeConversionException(name + " is the name of a folder; name a file");
            }
            return Dispatcher.path(name);
        }
    }
}
