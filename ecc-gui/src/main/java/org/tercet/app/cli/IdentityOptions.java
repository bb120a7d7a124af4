package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.EcPrivateKey;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The private key that a command works with: the file named by {@code -i}, or else the identity. */
final class IdentityOptions {
    @Option(
            names = {"-i", "--identity"},
            paramLabel = "KEY",
            description = "A private key file, or - for standard input. By default, your identity.")
    private @Nullable Path keyFile;

    @Mixin
    private final KeyOptions keys = new KeyOptions();

    EcPrivateKey privateKey(Shell shell) throws IOException {
        EcPrivateKey key = keyFile == null
                ? shell.home().identity().load(keys.passphrases(shell))
                : keys.read(keyFile, shell).privateKey();
        keys.requireUsed();
        return key;
    }

    /** As {@link #privateKey}, where the file may also hold an Ed25519 or X25519 key. */
    AnyPrivateKey anyPrivateKey(Shell shell) throws IOException {
        AnyPrivateKey key =
                keyFile == null ? privateKey(shell) : keys.read(keyFile, shell).anyPrivateKey();
        keys.requireUsed();
        return key;
    }

    /** The files that the key comes from, which an output must not replace. */
    List<Path> files() {
        List<Path> files = new ArrayList<>(keys.files());
        if (keyFile != null) {
            files.add(keyFile);
        }
        return files;
    }
}
