package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.tercet.app.store.Home;

/** Runs the {@code ecc} command inside the test's own process. Arguments may be paths or anything else printable. */
final class Ecc {
    /** For scripts and pipes: nobody to ask and nothing to animate. */
    private static final Terminal NO_TERMINAL = new Terminal() {
        @Override
        public boolean isAttachedTo(Stream stream) {
            return false;
        }

        @Override
        public boolean canAsk() {
            return false;
        }

        @Override
        public char[] ask(String prompt, boolean secret) throws IOException {
            throw new IOException("There is no terminal to ask on.");
        }
    };

    private final Path home;
    private final Terminal terminal;

    Ecc(Path home) {
        this(home, NO_TERMINAL);
    }

    Ecc(Path home, Terminal terminal) {
        this.home = home;
        this.terminal = terminal;
    }

    Result run(Object... arguments) {
        return runWithInput(new byte[0], arguments);
    }

    Result runWithInput(byte[] input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = runWithStreams(new ByteArrayInputStream(input), out, err, arguments);
        return new Result(exit, out.toByteArray(), err.toString(StandardCharsets.UTF_8));
    }

    /** For a command whose output must be watched while it runs. */
    int runWithStreams(InputStream in, OutputStream out, OutputStream err, Object... arguments) {
        Shell shell = new Shell(in, out, err, terminal, () -> Home.at(home));
        return Commands.run(shell, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    }

    record Result(int exit, byte[] bytes, String err) {
        String out() {
            return new String(bytes, StandardCharsets.UTF_8);
        }

        Result succeeds() {
            assertThat(exit).as(err).isZero();
            return this;
        }

        /** Checks the status, and that the error is a line or two with these words in it. */
        Result fails(int status, String... words) {
            assertThat(exit).as(err).isEqualTo(status);
            assertThat(err).startsWith("ecc: ").doesNotContain("Exception", "Internal error");
            assertThat(err.lines().count()).as(err).isBetween(1L, 2L);
            for (String word : words) {
                assertThat(err).containsIgnoringCase(word);
            }
            return this;
        }
    }
}
