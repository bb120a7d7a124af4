package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.app.keys.KeyFile;
import org.tercet.format.KeyFiles;
import org.tercet.key.AnyPublicKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pubkey", description = "Print the public key of a key file, or of your identity.")
final class PubkeyCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(names = "--hex", description = "Print the bare point in hex instead of PEM.")
    private boolean hex;

    @Option(names = "--fingerprint", description = "Print the fingerprint instead of PEM.")
    private boolean fingerprint;

    @Option(names = "--ssh", description = "Print a line for OpenSSH's authorized_keys instead of PEM.")
    private boolean ssh;

    @Option(
            names = "--public",
            description = "KEY is 32 raw bytes of a public key: Ed25519, X25519, or x-only on secp256k1.")
    private boolean rawPublic;

    @Option(names = "--private", description = "KEY is the raw bytes of a private key.")
    private boolean rawPrivate;

    @Mixin
    private final KeyOptions keys = new KeyOptions();

    @Parameters(
            arity = "0..1",
            paramLabel = "KEY",
            description = "Any key file, or - for standard input. By default, your identity.")
    private @Nullable Path file;

    PubkeyCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        long forms = Stream.of(hex, fingerprint, ssh).filter(given -> given).count();
        if (forms > 1) {
            throw new UsageException("Give either --hex, --fingerprint or --ssh.");
        }
        if (rawPublic && rawPrivate) {
            throw new UsageException("Give either --public or --private.");
        }
        KeyFile keyFile = file == null ? null : keys.read(file, shell);
        if ((rawPublic || rawPrivate) && (keyFile == null || !keyFile.isBareNumber())) {
            throw new UsageException("--public and --private are only for one number in hex or base64, with --curve.");
        }
        if (keyFile == null) {
            if (shell.hasUnreadInput()) {
                throw new UsageException("There is input, and no KEY. `ecc pubkey -` reads the input's key. For your"
                        + " identity's, give the command no input.");
            }
            print(shell.home().identity().publicKey());
            return 0;
        }
        if (forms == 0 && keyFile.isAge()) {
            keys.requireUsed();
            keyFile.recipients().forEach(shell.out()::println);
        } else {
            print(publicKey(keyFile));
        }
        return 0;
    }

    private AnyPublicKey publicKey(KeyFile keyFile) throws IOException {
        if (rawPublic) {
            return keyFile.barePublicKey();
        }
        if (!rawPrivate && keyFile.mayBeEitherHalf()) {
            throw new UsageException("These 32 bytes could be a public key or a private one, and the two give different"
                    + " keys. Say which, with --public or --private.");
        }
        return keyFile.isBareNumber() ? keyFile.anyPrivateKey().publicKey() : keyFile.anyPublicKey();
    }

    private void print(AnyPublicKey key) {
        keys.requireUsed();
        if (hex) {
            shell.out().println(HexFormat.of().formatHex(key.encode()));
        } else if (fingerprint) {
            shell.out().println(key.fingerprint());
        } else if (ssh) {
            shell.out().println(KeyFile.toSshLine(key));
        } else {
            shell.out().print(KeyFiles.toPem(key));
        }
    }
}
