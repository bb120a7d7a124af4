package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.WrongKeyException;
import org.tercet.age.Identity;
import org.tercet.app.files.FileEncryption;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.io.FileNames;
import org.tercet.app.store.IdentityStore;
import org.tercet.app.store.KeptKeys;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "decrypt",
        description = "Decrypt text or a file, binary or armored, with a key or a passphrase.",
        footer = "%nAnyone with your public key can make such a file: only a signature tells who sent it.")
final class DecryptCommand implements Callable<Integer> {
    private final Shell shell;
    private final List<Path> stillLocked = new ArrayList<>();

    @Option(
            names = {"-i", "--identity"},
            paramLabel = "KEY",
            description =
                    "A private key file or an age identity file; may be repeated. By default, your identity and the old ones.")
    private List<Path> keyFiles = new ArrayList<>();

    @Mixin
    private final OutputOptions output = new OutputOptions();

    @Mixin
    private final KeyOptions keys = new KeyOptions();

    @Mixin
    private final InputArgument input = new InputArgument();

    DecryptCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        List<Path> secrets = new ArrayList<>(keyFiles);
        secrets.addAll(keys.files());
        Source source = input.source(shell);
        Target target = output.target(shell, source, secrets);
        List<Identity> named = new ArrayList<>();
        for (Path file : keyFiles) {
            named.addAll(keys.read(file, shell).identities());
        }
        try (ProgressLine progress = shell.progress("Decrypting")) {
            FileEncryption.decrypt(source, target, needsPassphrase -> identities(named, needsPassphrase), progress);
        } catch (WrongKeyException e) {
            if (stillLocked.isEmpty()) {
                throw e;
            }
            String files = stillLocked.stream().map(FileNames::display).collect(Collectors.joining(" or -i "));
            throw new DecryptionException(
                    e.getMessage() + "\nTo try an old identity that has its own passphrase, add -i " + files, e);
        }
        return 0;
    }

    private List<Identity> identities(List<Identity> named, boolean needsPassphrase) throws IOException {
        // As in age: a script that names its key expects a message for that key, and no costly passphrase.
        if (needsPassphrase && !keyFiles.isEmpty()) {
            throw new DecryptionException("The message was encrypted with a passphrase, not to a key. Leave out -i.");
        }
        List<Identity> all = needsPassphrase ? List.of(passphrase()) : keyFiles.isEmpty() ? ownIdentities() : named;
        keys.requireUsed();
        return all;
    }

    private Identity passphrase() throws IOException {
        char[] passphrase = keys.passphrases(shell).ask("the message");
        Identity identity = Identity.ofPassphrase(passphrase);
        Arrays.fill(passphrase, '\0');
        return identity;
    }

    private List<Identity> ownIdentities() throws IOException {
        IdentityStore store = shell.home().identity();
        // One made now could open nothing, and would hide that ECC_HOME points to the wrong folder.
        if (!store.exists()) {
            throw new InvalidInputException("There is no identity in "
                    + FileNames.display(shell.home().directory()) + " yet. Name your key file with -i.");
        }
        KeptKeys kept = store.loadAll(keys.passphrases(shell));
        stillLocked.addAll(kept.locked().values());
        return kept.keys().stream().map(Identity::of).toList();
    }
}
