package org.tercet.app;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import org.tercet.app.cli.Commands;
import org.tercet.app.cli.Shell;
import org.tercet.app.io.ProcessText;
import org.tercet.app.ui.Desktop;

/** Runs the command that the arguments name, or opens the window when there are none. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            System.exit(Commands.run(Shell.ofProcess(), ProcessText.arguments(arguments)));
        } else if (hasDisplay()) {
            Desktop.open(); // It ends the process when its window closes.
        } else {
            System.err.println("ecc: There is no display for the window, so this is `ecc demo`. See `ecc --help`.");
            System.exit(Commands.run(Shell.ofProcess(), "demo"));
        }
    }

    /** DISPLAY may name a server that is gone, and a headless JDK lacks the libraries to reach any. */
    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError unreachable) {
            return false;
        }
    }
}
