package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tercet.TercetException;
import org.tercet.app.files.FileSignatures;
import org.tercet.app.files.Source;
import org.tercet.app.io.FileNames;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hash;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "verify", description = "Check an ECDSA or Ed25519 signature. Exits 0 only if it is good.")
final class VerifyCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(
            names = {"-r", "--signer"},
            required = true,
            paramLabel = "PUB",
            description = "The signer's key file, or a contact's name.")
    private String signer = "";

    @Option(
            names = {"-s", "--signature"},
            paramLabel = "SIG",
            description = "The signature file: DER or fixed-width, raw or in hex or base64. By default, IN.sig.")
    private @Nullable Path signature;

    @Mixin
    private final HashOption hash = new HashOption();

    @Mixin
    private final KeyOptions keys = new KeyOptions();

    @Mixin
    private final InputArgument input = new InputArgument();

    @Mixin
    private final WeakOption weak = new WeakOption();

    VerifyCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        Source source = input.source(shell);
        Path signatureFile = signature == null ? beside(source) : signature;
        AnyPublicKey key = keys.find(signer, shell).anyPublicKey();
        keys.requireUsed();
        weak.check(key);
        Hash chosen = hash.chosen(key.algorithm());
        byte[] content = shell.read(signatureFile, "a signature file");
        try (ProgressLine progress = shell.progress("Verifying")) {
            if (!FileSignatures.verify(source, Shell.nameOf(signatureFile), content, key, chosen, progress)) {
                throw new TercetException("Bad signature: the content was changed, or it was signed with another key"
                        + (key instanceof EcPublicKey ? " or another --hash" : "") + ". Do not trust it.");
            }
        }
        shell.out().println("Good signature by " + key.fingerprint());
        return 0;
    }

    private static Path beside(Source source) {
        if (source.files().isEmpty()) {
            throw new UsageException("Name the signature with --signature (-s), or the file that it lies beside.");
        }
        Path file = source.files().get(0);
        Path found = FileSignatures.beside(file);
        if (Files.notExists(found)) {
            throw new UsageException("There is no " + FileNames.display(found) + ". Name "
                    + (FileNames.name(file).endsWith(".sig")
                            ? "the file that was signed, not its signature."
                            : "the signature with --signature (-s)."));
        }
        return found;
    }
}
