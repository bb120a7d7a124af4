package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tercet.age.Identity;
import org.tercet.app.io.FileNames;
import org.tercet.app.keys.KeyPairFiles;
import org.tercet.curve.Curve;
import org.tercet.format.internal.Algorithm25519;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.EcPrivateKey;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "keygen", description = "Make a key pair: KEY and KEY.pub. Never overwrites.")
final class KeygenCommand implements Callable<Integer> {
    private final Shell shell;

    @ArgGroup
    private Kind kind = new Kind();

    @ArgGroup
    private @Nullable Lock lock;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "KEY",
            description = "The private key file, which only you can read.")
    private Path file = Path.of("");

    static final class Kind {
        @ArgGroup(exclusive = false)
        private @Nullable OnCurve curve;

        @ArgGroup(exclusive = false)
        private @Nullable ForAge age;
    }

    static final class OnCurve {
        @Option(
                names = "--curve",
                required = true,
                paramLabel = "C",
                description = "A curve's name, Ed25519, X25519, or a curve file. By default, 3dik-255.")
        private String name = "";

        @Option(names = WeakOption.NAME, description = WeakOption.DESCRIPTION)
        private boolean allowWeak;
    }

    static final class ForAge {
        @Option(names = "--age", description = "Make an age identity, which only encrypts and decrypts.")
        boolean age;

        @Option(names = "--post-quantum", description = "Make an age identity that joins ML-KEM-768 and X25519.")
        private boolean postQuantum;
    }

    static final class Lock {
        @Option(
                names = {"-p", "--ask-passphrase"},
                description = "Lock the key with a passphrase, which is asked for.")
        boolean ask;

        @Option(
                names = "--passphrase-file",
                paramLabel = "F",
                description = "Lock the key with the passphrase on the first line of F.")
        private @Nullable Path file;
    }

    KeygenCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        if (kind.age != null) {
            boolean postQuantum = kind.age.postQuantum;
            Identity identity = postQuantum ? Identity.generatePostQuantum() : Identity.generate();
            KeyPairFiles.write(identity, file, checkFileAndAsk());
            report(
                    postQuantum
                            ? "a post-quantum age identity."
                            : "an age identity.\nPublic key: " + identity.recipient());
            return 0;
        }
        AnyPrivateKey key = kind.curve == null ? EcPrivateKey.generate(Curve.defaultCurve()) : generate(kind.curve);
        KeyPairFiles.write(key, file, checkFileAndAsk());
        report("on " + (key instanceof EcPrivateKey ec ? ec.curve().name() : key.algorithm()) + ".\nFingerprint: "
                + key.publicKey().fingerprint());
        return 0;
    }

    private static AnyPrivateKey generate(OnCurve curve) throws IOException {
        Optional<Algorithm25519> type = Algorithm25519.find(curve.name);
        AnyPrivateKey key =
                type.isPresent() ? type.get().generate() : EcPrivateKey.generate(CurveArgument.resolve(curve.name));
        WeakOption.check(key.publicKey(), curve.allowWeak);
        return key;
    }

    /** The passphrase, if the key is to have one. Nobody is asked for it until the file's name is known to be free. */
    private char @Nullable [] checkFileAndAsk() throws IOException {
        if (file.equals(Shell.STANDARD_INPUT)) {
            throw new UsageException("A key pair is two files, so it cannot go to standard output. Name a file.");
        }
        KeyPairFiles.requireFree(file);
        return lock == null ? null : PassphraseOption.choose(shell, lock.file, "--passphrase-file");
    }

    private void report(String what) {
        shell.remark("Wrote " + FileNames.display(file) + " (keep it secret) and "
                + FileNames.display(KeyPairFiles.publicFile(file)) + ", " + what);
    }
}
