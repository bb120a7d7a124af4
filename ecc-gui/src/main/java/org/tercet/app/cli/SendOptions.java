package org.tercet.app.cli;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.Link;
import org.tercet.app.link.transfer.FileSet;
import org.tercet.app.link.transfer.UnsendableException;
import org.tercet.text.Text;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code ecc send} is to send, and to whom. A file's name must never go out as a text, nor a file's bytes, by mistake. */
final class SendOptions implements Closeable {
    static final String SKIP_ADVICE = "Add --skip to send the rest, or name what to leave out with --exclude.";

    private static final String STANDARD_INPUT = "-";

    @Parameters(index = "0", paramLabel = "CONTACT|HOST[:PORT]", description = "Whom to dial.")
    private String target = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "TEXT",
            description = "Up to 1 MiB. Standard input is sent for -, or if there is no text and no file.")
    private @Nullable String word;

    @Option(names = "--text", paramLabel = "T", description = "A text beside files, or one that is - or a file's name.")
    private @Nullable String plainText;

    @Option(
            names = "--file",
            paramLabel = "F",
            arity = "1..*",
            description = "Every word after it is a file or a folder; - is standard input. Sent again, they resume.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--name", paramLabel = "N", description = "The file name for --file -.")
    private @Nullable String inputName;

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Leave out what matches, such as *.o or build.")
    private List<String> excluded = new ArrayList<>();

    @Option(names = "--skip", description = "Leave out what cannot be sent, such as devices, and name it.")
    private boolean skip;

    private @Nullable FileChannel spool;

    String target() {
        return target;
    }

    /** Refuses a wrong call, before anything is read or asked. */
    void check() {
        long fromInput = files.stream().filter(Shell.STANDARD_INPUT::equals).count();
        if (fromInput + (STANDARD_INPUT.equals(word) ? 1 : 0) > 1) {
            throw new UsageException("Standard input can be sent only once.");
        }
        if ((fromInput == 1) != (inputName != null)) {
            throw new UsageException("--file - and --name go together: standard input needs a file name.");
        }
        if (inputName != null && inputName.matches("\\.{0,2}|.*[/\\\\].*")) {
            throw new UsageException("--name takes a file name without a folder.");
        }
        if (word != null && !word.equals(STANDARD_INPUT)) {
            checkMeantAsText(word);
        }
        if (word != null && plainText != null) {
            throw new UsageException("Give TEXT or --text, not both.");
        }
        if ((skip || !excluded.isEmpty()) && files.size() == fromInput) {
            throw new UsageException("--skip and --exclude apply to the files and folders named after --file.");
        }
    }

    boolean hasFiles() {
        return !files.isEmpty();
    }

    /** The text, if there is one. */
    @Nullable
    String text(Shell shell) throws IOException {
        if (plainText != null) {
            return plainText;
        }
        boolean fromInput = word == null ? files.isEmpty() : word.equals(STANDARD_INPUT);
        return fromInput ? readText(shell) : word;
    }

    /** The files, of which all can be sent. An offer states its size, so standard input is first read to its end. */
    FileSet files(Shell shell) throws IOException {
        FileSet set = FileSet.of(files.stream()
                        .filter(file -> !file.equals(Shell.STANDARD_INPUT))
                        .toList())
                .excluding(excluded)
                .skipping(skip)
                .protecting(shell.home().directory());
        if (inputName != null) {
            set = set.plus(inputName, spool(shell.stdin()));
        }
        try {
            set.scan();
        } catch (UnsendableException e) {
            throw new IOException(e.getMessage() + "\n" + SKIP_ADVICE, e);
        }
        return set;
    }

    @Override
    public void close() throws IOException {
        if (spool != null) {
            spool.close();
        }
    }

    /** The file loses its name before anything is written, or on Windows with the process, however that ends. */
    private FileChannel spool(InputStream input) throws IOException {
        Path file = Files.createTempFile("ecc-send", null);
        try {
            FileChannel channel = FileChannel.open(
                    file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
            spool = channel;
            input.transferTo(Channels.newOutputStream(channel));
            return channel;
        } catch (IOException e) {
            throw Failures.cannotWrite(file, e);
        }
    }

    private void checkMeantAsText(String text) {
        String shown = "\"" + TerminalText.cleanLine(text) + "\"";
        if (namesAFile(text)) {
            throw new UsageException(
                    shown + " names a file or folder. Put --file before it to send that, or --text to send the words.");
        }
        if (!files.isEmpty()) {
            throw new UsageException("Beside files, put --text before " + shown + " if it is a text.");
        }
    }

    private static boolean namesAFile(String text) {
        try {
            return !text.isEmpty() && Files.exists(FileNames.parse(text), LinkOption.NOFOLLOW_LINKS);
        } catch (InvalidPathException noPath) {
            return false;
        }
    }

    /** Without the last line feed, which the listener puts back. */
    private static String readText(Shell shell) throws IOException {
        if (shell.terminal().isAttachedTo(Terminal.Stream.INPUT)) {
            shell.remarkOnTyping("the text");
        }
        String advice = " To send it as it is, use --file - --name NAME.";
        int limit = Link.MAX_TEXT_BYTES + 1;
        byte[] bytes = shell.stdin().readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw new InvalidInputException("The text is longer than 1 MiB." + advice);
        }
        try {
            return Text.decode(bytes, "Standard input").replaceFirst("\n\\z", "");
        } catch (InvalidInputException e) {
            throw new InvalidInputException(e.getMessage() + advice, e);
        }
    }
}
