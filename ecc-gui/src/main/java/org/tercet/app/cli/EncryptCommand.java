package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.tercet.InvalidInputException;
import org.tercet.age.Recipient;
import org.tercet.app.files.FileEncryption;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.io.FileNames;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.keys.KeyLookup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "encrypt", description = "Encrypt text or a file of any size to public keys, or under a passphrase.")
final class EncryptCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(
            names = {"-r", "--recipient"},
            paramLabel = "PUB",
            description =
                    "A key file, a contact's name, an age1... key or an SSH public key. Repeat -r for each recipient.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = {"-R", "--recipients-file"},
            paramLabel = "FILE",
            description = "A file of recipients, one on each line; - is standard input. May be repeated.")
    private List<Path> recipientFiles = new ArrayList<>();

    @Option(names = "--skip-unsupported", description = "Leave out the recipients that cannot be used, and name them.")
    private boolean skipUnsupported;

    @Option(
            names = {"-p", "--passphrase"},
            description = "Encrypt under a passphrase, as --passphrase-file does when there is no recipient.")
    private boolean passphrase;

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

    @Mixin
    private final WeakOption weak = new WeakOption();

    EncryptCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        boolean toKeys = !names.isEmpty() || !recipientFiles.isEmpty();
        if (toKeys && passphrase) {
            throw new UsageException(
                    "A message under a passphrase can have no other recipient. Give -p, or -r and -R.");
        }
        if (!toKeys && !passphrase && !keys.hasPassphraseFile()) {
            throw new UsageException("Say who can read it: --recipient PUB, -R FILE, or -p for a passphrase.");
        }
        if (!toKeys && (skipUnsupported || weak.isGiven() || keys.hasCurve())) {
            throw new UsageException("--allow-weak, --curve and --skip-unsupported have no effect with a passphrase.");
        }
        if (!armor && output.isTerminal(shell)) {
            throw new UsageException("Binary output would garble the terminal. Add -a for text, or -o FILE.");
        }
        List<Recipient> recipients = toKeys ? recipients() : List.of();
        Source source = input.source(shell);
        Target target = output.target(shell, source, keyFiles());
        if (!toKeys) {
            char[] chosen = keys.newPassphrase(shell);
            recipients = List.of(Recipient.ofPassphrase(chosen));
            Arrays.fill(chosen, '\0');
        }
        try (ProgressLine progress = shell.progress("Encrypting")) {
            FileEncryption.encrypt(source, target, recipients, armor, progress);
        }
        return 0;
    }

    private List<Recipient> recipients() throws IOException {
        List<Recipient> recipients = new ArrayList<>();
        for (String name : names) {
            if (!KeyLookup.isAgeKey(name)) {
                recipients.addAll(recipientsIn(keys.find(name, shell)));
            } else if (skipUnsupported) {
                recipients.addAll(KeyLookup.ageRecipient(name, shell::note));
            } else {
                recipients.add(Recipient.parse(name));
            }
        }
        for (Path file : recipientFiles) {
            recipients.addAll(recipientsIn(keys.readList(file, shell)));
        }
        keys.requireUsed();
        if (recipients.isEmpty()) {
            throw new InvalidInputException("No recipient is left, so nothing was encrypted.");
        }
        return recipients;
    }

    private List<Recipient> recipientsIn(KeyFile file) throws IOException {
        file.checking(weak::check);
        return skipUnsupported ? file.recipients(shell::note) : file.recipients();
    }

    /** The files that the output must not replace. */
    private List<Path> keyFiles() {
        List<Path> files = new ArrayList<>(keys.files());
        files.addAll(recipientFiles);
        for (String name : names) {
            try {
                files.add(FileNames.parse(name));
            } catch (InvalidPathException e) {
                // On Windows a contact's name can be one that no file could have.
            }
        }
        return files;
    }
}
