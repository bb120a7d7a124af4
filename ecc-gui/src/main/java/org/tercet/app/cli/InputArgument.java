package org.tercet.app.cli;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tercet.app.files.Source;
import picocli.CommandLine.Parameters;

/** The argument IN: a file, or standard input. */
final class InputArgument {
    @Parameters(arity = "0..1", paramLabel = "IN", description = "The file to read. By default, standard input.")
    private Path file = Shell.STANDARD_INPUT;

    Source source(Shell shell) throws IOException {
        if (!file.equals(Shell.STANDARD_INPUT)) {
            shell.claimIfStandardInput(file);
            return Source.of(file);
        }
        InputStream stdin = shell.stdin();
        if (shell.terminal().isAttachedTo(Terminal.Stream.INPUT)) {
            return Source.of(new Keyboard(shell, stdin));
        }
        Path behind = Path.of("/dev/stdin");
        return stdin == System.in && Files.isRegularFile(behind)
                ? Source.ofRedirected(new FileInputStream(FileDescriptor.in).getChannel(), behind)
                : Source.of(stdin);
    }

    /** Takes all that is typed at the first read, so that none of it is taken for a passphrase asked for later. */
    private static final class Keyboard extends InputStream {
        private final Shell shell;
        private final InputStream keys;
        private @Nullable InputStream typed;

        Keyboard(Shell shell, InputStream keys) {
            this.shell = shell;
            this.keys = keys;
        }

        @Override
        public int read() throws IOException {
            return typed().read();
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            return typed().read(bytes, offset, length);
        }

        private InputStream typed() throws IOException {
            if (typed == null) {
                shell.remarkOnTyping("the input");
                typed = new ByteArrayInputStream(keys.readAllBytes());
            }
            return typed;
        }
    }
}
