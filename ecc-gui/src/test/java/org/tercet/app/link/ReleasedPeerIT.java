package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.cli.LinkProcess;
import org.tercet.testing.Outside;

/** Against the last release's own {@code ecc.jar}, both sides say that the versions differ, and who must update. */
@Tag("slow")
class ReleasedPeerIT {
    private static final Path RELEASE = Path.of(System.getProperty("api.baseline", ""), "ecc.jar");
    private static final String OLD_SAYS =
            "The peer speaks version 2 of the link and this is version 1. Update Tercet on this machine.";
    private static final String NEW_SAYS =
            "The peer speaks version 1 of the link and this is version 2. Update Tercet on the other machine.";
    private static final Object[] LISTEN = {"listen", "--bind", "127.0.0.1", "--port", 0, "--allow-any"};

    @TempDir
    private Path folder;

    @BeforeEach
    void requireTheRelease() {
        Outside.require(Files.exists(RELEASE), "the last release, which .ci/run builds");
    }

    @Test
    void whenItListens() throws Exception {
        try (var old = released(LISTEN);
                var sender = current("send", old.address(), "--trust-new", "hello");
                var pairer = current("pair", old.address(), "--code", "123456")) {
            sender.exitsWith(1);
            pairer.exitsWith(1);
            assertThat(sender.err()).contains(NEW_SAYS);
            assertThat(pairer.err()).contains(NEW_SAYS);
            old.awaitError(OLD_SAYS);
            assertThat(old.outFile()).isEmptyFile();
        }
    }

    @Test
    void whenItCalls() throws Exception {
        try (var listener = current(LISTEN);
                var old = released("send", listener.address(), "--trust-new", "hello")) {
            old.exitsWith(1);
            assertThat(old.err()).contains(OLD_SAYS);
            listener.awaitError(NEW_SAYS);
            assertThat(listener.outFile()).isEmptyFile();
        }
    }

    private LinkProcess released(Object... arguments) throws IOException {
        return LinkProcess.ofJar(RELEASE, folder.resolve("old"), arguments);
    }

    private LinkProcess current(Object... arguments) throws IOException {
        return LinkProcess.brief(folder.resolve("new"), arguments);
    }
}
