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
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.NamedOutput;
import org.tercet.app.io.SmallFiles;
import org.tercet.app.io.TerminalText;
import org.tercet.app.io.Windows;
import org.tercet.app.io.WindowsConsole;
import org.tercet.app.store.Home;
import org.tercet.text.SmallFile;

/** Everything that a command has of the outside world. Text is UTF-8 whatever the locale. */
public final class Shell {
    /** Stands for standard input wherever a key, passphrase or signature file is named. */
    static final Path STANDARD_INPUT = Path.of("-");

    private static final Set<Path> BEHIND_STANDARD_INPUT =
            Set.of(Path.of("/dev/stdin"), Path.of("/dev/fd/0"), Path.of("/proc/self/fd/0"));
    private static final String MAIN_INPUT = "the input";

    private final InputStream stdin;
    private final OutputStream stdout;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Terminal terminal;
    private final Supplier<Home> homeSource;
    private @Nullable Home home;
    private @Nullable String stdinUse;

    Shell(InputStream stdin, OutputStream stdout, OutputStream stderr, Terminal terminal, Supplier<Home> home) {
        this.stdin = stdin;
        this.stdout = new NamedOutput(stdout, "standard output");
        this.out = new PrintWriter(stdout, true, StandardCharsets.UTF_8);
        this.err = new PrintWriter(stderr, true, StandardCharsets.UTF_8);
        this.terminal = terminal;
        this.homeSource = home;
    }

    /** The streams and terminal of this process. Unlike {@code System.out}, they report a failure to write. */
    public static Shell ofProcess() {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        OutputStream err = new FileOutputStream(FileDescriptor.err);
        return WindowsConsole.ofProcess()
                .map(console -> new Shell(
                        console.input(System.in),
                        console.output(1, out),
                        console.output(2, err),
                        new WindowsTerminal(console),
                        Home::standard))
                .orElseGet(() -> new Shell(System.in, out, err, new SystemTerminal(), Home::standard));
    }

    /** Standard input as the command's main input. */
    InputStream stdin() throws IOException {
        claimStdin(MAIN_INPUT);
        return stdin;
    }

    /** A main input that is named /dev/stdin or the like is standard input all the same. */
    void claimIfStandardInput(Path file) throws IOException {
        if (BEHIND_STANDARD_INPUT.contains(file)) {
            claimStdin(MAIN_INPUT);
        }
    }

    /** Reads a small file whole, or standard input for {@code -}. The kind is for messages, such as "a key file". */
    byte[] read(Path file, String kind) throws IOException {
        return read(file, kind, SmallFile.MAX_BYTES);
    }

    byte[] read(Path file, String kind, int limit) throws IOException {
        if (file.equals(STANDARD_INPUT) || BEHIND_STANDARD_INPUT.contains(file)) {
            claimStdin(kind);
        }
        if (!file.equals(STANDARD_INPUT)) {
            return SmallFiles.read(file, kind, limit);
        }
        if (terminal.isAttachedTo(Terminal.Stream.INPUT)) {
            remarkOnTyping(kind);
        }
        return SmallFiles.read(stdin, nameOf(file), kind, limit);
    }

    static String nameOf(Path file) {
        return file.equals(STANDARD_INPUT) ? "standard input" : FileNames.display(file);
    }

    /** Whether a file or a pipe has already put something on standard input. Nothing is read or waited for. */
    boolean hasUnreadInput() {
        try {
            return stdin.available() > 0 && !terminal.isAttachedTo(Terminal.Stream.INPUT) && !isStandardInputClosed();
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** A second reader would find it empty, and might sign or encrypt that. */
    private synchronized void claimStdin(String use) throws IOException {
        if (stdinUse != null && !(use.equals(MAIN_INPUT) && use.equals(stdinUse))) {
            throw new UsageException(
                    "Standard input cannot be both " + stdinUse + " and " + use + ". Name a file for one.");
        }
        if (isStandardInputClosed()) {
            throw new IOException("Standard input is closed. Name a file, or pipe something in.");
        }
        stdinUse = use;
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

    synchronized Home home() {
        if (home == null) {
            home = homeSource.get();
        }
        return home;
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

    /** Says that the keyboard is being read, and how to end that. */
    void remarkOnTyping(String what) {
        String key = Windows.isHere() ? "Ctrl-Z and Enter" : "Ctrl-D";
        remark("Reading " + what + " from the keyboard. End with " + key + " on a line of its own.");
    }

    /** Tells people and scripts alike of something that they would not expect. */
    void note(String message) {
        err.println("ecc: " + TerminalText.cleanLine(message));
    }

    /** A line that shows up on a terminal once the work has taken a moment. */
    ProgressLine progress(String label) {
        return new ProgressLine(err, label, terminal.isAttachedTo(Terminal.Stream.ERROR), System::nanoTime);
    }

    /** The JVM's first file then takes its place, and would pass for the user's data. */
    private boolean isStandardInputClosed() {
        try {
            return stdin == System.in
                    && Files.isSameFile(
                            Path.of("/dev/stdin"), Path.of(System.getProperty("java.home"), "lib", "modules"));
        } catch (IOException noSuchFile) {
            return false;
        }
    }
}
