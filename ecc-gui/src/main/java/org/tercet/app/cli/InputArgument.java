package org.tercet.app.cli;

import java.io.IOException;
import org.tercet.app.files.Source;
import org.tercet.app.io.FileNames;
import picocli.CommandLine.Parameters;

/** The argument IN: a file, or standard input. */
final class InputArgument {
    private static final String STANDARD_INPUT = "-";

    @Parameters(arity = "0..1", paramLabel = "IN", description = "The file to read. By default, standard input.")
    private String name = STANDARD_INPUT;

    Source source(Shell shell) throws IOException {
        if (name.isEmpty()) {
            throw new UsageException("The name of the input file is empty.");
        }
        if (!name.equals(STANDARD_INPUT)) {
            return Source.of(FileNames.parse(name));
        }
        if (shell.terminal().isAttachedTo(Terminal.Stream.INPUT)) {
            shell.remark("Reading from the keyboard. End with Ctrl-D on a line of its own.");
        }
        return Source.of(shell.stdin());
    }
}
