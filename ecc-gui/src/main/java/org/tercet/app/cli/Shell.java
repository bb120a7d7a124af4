package org.tercet.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.tercet.app.io.NamedOutput;
import org.tercet.app.io.TerminalText;
import org.tercet.app.store.Home;

/** Everything that a command has of the outside world. Text is UTF-8 whatever the locale. */
public final class Shell {
    private final InputStream stdin;
    private final OutputStream stdout;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Terminal terminal;
    private final Supplier<Home> home;

    Shell(InputStream stdin, OutputStream stdout, OutputStream stderr, Terminal terminal, Supplier<Home> home) {
        this.stdin = stdin;
        this.stdout = new NamedOutput(stdout, "standard output");
        this.out = new PrintWriter(stdout, true, StandardCharsets.UTF_8);
        this.err = new PrintWriter(stderr, true, StandardCharsets.UTF_8);
        this.terminal = terminal;
        this.home = home;
    }

    /** The streams and terminal of this process. Unlike {@code System.out}, they report a failure to write. */
    public static Shell ofProcess() {
        return new Shell(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                new SystemTerminal(),
                Home::standard);
    }

    InputStream stdin() throws IOException {
        if (stdin == System.in && isStandardInputClosed()) {
            throw new IOException("Standard input is closed. Name a file, or pipe something in.");
        }
        return stdin;
    }

    OutputStream stdout() {
        return stdout;
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    Home home() {
        return home.get();
    }

    Terminal terminal() {
        return terminal;
    }

    /** Whether there is somebody to ask. */
    boolean isInteractive() {
        return terminal.canAsk();
    }

    /** Asks a question whose default answer is no. */
    boolean confirm(String question) throws IOException {
        if (!isInteractive()) {
            return false;
        }
        char[] answer = terminal.ask(TerminalText.clean(question) + " [y/N] ", false);
        return new String(answer).strip().toLowerCase(Locale.ROOT).matches("y|yes");
    }

    /** Tells a person something that a script has no use for. */
    void remark(String message) {
        if (terminal.isAttachedTo(Terminal.Stream.ERROR)) {
            err.println(TerminalText.clean(message));
        }
    }

    /** A line that shows up on a terminal once the work has taken a moment. */
    ProgressLine progress(String label) {
        return new ProgressLine(err, label, terminal.isAttachedTo(Terminal.Stream.ERROR), System::nanoTime);
    }

    /** The JVM's first file then takes its place, and would pass for the user's data. */
    private static boolean isStandardInputClosed() {
        try {
            return Files.isSameFile(Path.of("/dev/stdin"), Path.of(System.getProperty("java.home"), "lib", "modules"));
        } catch (IOException noSuchFile) {
            return false;
        }
    }
}
