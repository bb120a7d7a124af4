package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.PassphraseException;
import org.tercet.app.io.Passphrases;
import org.tercet.app.io.TerminalText;
import org.tercet.format.internal.Spellings;
import org.tercet.text.Text;
import picocli.CommandLine.Option;

/** A passphrase from a file, or else from the terminal. Never from an argument, which other users could see. */
final class PassphraseOption {
    private static final int ATTEMPTS = 3;

    @Option(
            names = "--passphrase-file",
            paramLabel = "F",
            description = "Take the passphrase from the first line of F instead of asking; - is standard input.")
    private @Nullable Path file;

    /** Kept because F may be a pipe, which can be read only once. */
    private char @Nullable [] fromFile;

    List<Path> files() {
        return file == null ? List.of() : List.of(file);
    }

    /** Call this once all that might be locked has been opened, and before anything is written. */
    void requireUsed() {
        if (file != null && fromFile == null) {
            throw new UsageException(
                    "--passphrase-file has no effect here, since no key or message is locked. Leave it out.");
        }
    }

    Passphrases source(Shell shell) {
        return what -> {
            if (file != null) {
                return fromFile(file, shell);
            }
            if (!shell.isInteractive()) {
                throw new PassphraseException(
                        "A passphrase is needed for " + what + ". Give it with --passphrase-file.");
            }
            return shell.terminal().ask("Passphrase for " + TerminalText.cleanLine(what) + ": ", true);
        };
    }

    /** A passphrase to lock something with: from the file if there is one, or else typed twice. */
    char[] choose(Shell shell) throws IOException {
        return choose(shell, file, "--passphrase-file");
    }

    static char[] choose(Shell shell, @Nullable Path file, String option) throws IOException {
        char[] chosen = file == null ? askTwice(shell, option) : read(file, shell);
        if (!Spellings.hint(chosen).isEmpty()) {
            shell.note(Spellings.hint(chosen).strip());
        }
        return chosen;
    }

    private char[] fromFile(Path named, Shell shell) throws IOException {
        if (fromFile == null) {
            fromFile = read(named, shell);
        }
        return fromFile.clone();
    }

    private static char[] askTwice(Shell shell, String option) throws IOException {
        if (!shell.isInteractive()) {
            throw new UsageException("There is no terminal to ask for a passphrase on. Give it with " + option + ".");
        }
        char[] first = askLongEnough(shell);
        char[] second = shell.terminal().ask("Once more: ", true);
        boolean same = Arrays.equals(first, second);
        Arrays.fill(second, '\0');
        if (!same) {
            throw new PassphraseException("The two passphrases differ, so nothing was written.");
        }
        return first;
    }

    private static char[] askLongEnough(Shell shell) throws IOException {
        for (int attempt = 1; ; attempt++) {
            char[] typed = shell.terminal().ask("New passphrase: ", true);
            if (typed.length == 0) {
                throw new PassphraseException("The passphrase is empty, so nothing was written.");
            }
            if (Passphrases.isLongEnough(typed)) {
                return typed;
            }
            Arrays.fill(typed, '\0');
            if (attempt == ATTEMPTS) {
                throw new PassphraseException("The passphrase is too short, so nothing was written.");
            }
            shell.err().println(Passphrases.TOO_SHORT);
        }
    }

    private static char[] read(Path file, Shell shell) throws IOException {
        String line = Text.decode(shell.read(file, "a passphrase file"), "The passphrase file")
                .lines()
                .findFirst()
                .orElse("");
        if (line.isEmpty()) {
            throw new PassphraseException("The first line of " + Shell.nameOf(file) + " holds no passphrase.");
        }
        return line.toCharArray();
    }
}
