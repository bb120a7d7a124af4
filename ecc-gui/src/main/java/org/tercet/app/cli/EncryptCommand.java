package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.tercet.age.Recipient;
import org.tercet.app.files.FileEncryption;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.io.FileNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "encrypt", description = "Encrypt text or a file of any size to one or more public keys.")
final class EncryptCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(
            names = {"-r", "--recipient"},
            required = true,
            paramLabel = "PUB",
            description = "A key file, a contact's name or an age1... key. Repeat -r for each recipient.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = {"-a", "--armor"},
            description = "Write text that survives mail and chat, instead of binary.")
    private boolean armor;

    @Mixin
    private final OutputOptions output = new OutputOptions();

    @Mixin
    private final KeyOptions keys = new KeyOptions();

    @Mixin
    private final InputArgument input = new InputArgument();

    EncryptCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        if (!armor && output.isTerminal(shell)) {
            throw new UsageException("Binary output would garble the terminal. Add -a for text, or -o FILE.");
        }
        List<Recipient> recipients = new ArrayList<>();
        List<Path> keyFiles = new ArrayList<>(keys.files());
        for (String name : names) {
            recipients.addAll(keys.recipients(name, shell));
            keyFiles.add(FileNames.parse(name));
        }
        Source source = input.source(shell);
        Target target = output.target(shell, source, keyFiles);
        try (ProgressLine progress = shell.progress("Encrypting")) {
            FileEncryption.encrypt(source, target, recipients, armor, progress);
        }
        return 0;
    }
}
