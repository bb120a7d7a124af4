package org.tercet.app;

import org.tercet.app.cli.Commands;
import org.tercet.app.cli.Shell;
import org.tercet.app.io.ProcessText;

/** Runs the command that the arguments name, or opens the window when there are none. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Commands.run(Shell.ofProcess(), ProcessText.arguments(arguments)));
    }
}
