package org.tercet.app.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.tercet.app.files.FileSignatures;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.key.AnyPrivateKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "sign", description = "Sign text or a file, with ECDSA or Ed25519.")
final class SignCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    private final IdentityOptions identity = new IdentityOptions();

    @Mixin
    private final OutputOptions output = new OutputOptions();

    @Mixin
    private final HashOption hash = new HashOption();

    @Mixin
    private final InputArgument input = new InputArgument();

    @Mixin
    private final WeakOption weak = new WeakOption();

    SignCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        if (output.isTerminal(shell)) {
            throw new UsageException("A signature is binary and would garble the terminal. Add -o FILE.");
        }
        Source source = input.source(shell);
        Target target = output.target(shell, source, identity.files());
        AnyPrivateKey key = identity.anyPrivateKey(shell);
        weak.check(key.publicKey());
        try (ProgressLine progress = shell.progress("Signing")) {
            FileSignatures.sign(source, target, key, hash.chosen(key.algorithm()), progress);
        }
        return 0;
    }
}
