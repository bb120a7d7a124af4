package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An empty folder and an empty home for each test of the key and file commands. */
abstract class CommandFixture {
    static final String TEXT = "héllo 世界 🙂\n";

    @TempDir
    Path folder;

    @TempDir
    Path home;

    Ecc ecc;

    @BeforeEach
    void startEcc() {
        ecc = new Ecc(home);
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Path write(String name, String content) throws IOException {
        return Files.writeString(file(name), content);
    }

    /** Makes NAME and NAME.pub, and returns the first. */
    Path keygen(String name, String curve) {
        ecc.run("keygen", "--curve", curve, "-o", file(name)).succeeds();
        return file(name);
    }

    Path keygen(String name) {
        return keygen(name, "3dik-255");
    }

    String fingerprint(Path key) {
        return ecc.run("pubkey", "--fingerprint", key).succeeds().out().strip();
    }
}
