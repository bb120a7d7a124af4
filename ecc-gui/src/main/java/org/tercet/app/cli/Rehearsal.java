package org.tercet.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tercet.app.io.Folders;
import org.tercet.app.store.Home;

/** Runs the short commands once in a scratch folder, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("tercet");
        try {
            rehearse(folder);
        } finally {
            Folders.delete(folder);
        }
    }

    private static void rehearse(Path folder) {
        String key = folder.resolve("key").toString();
        String publicKey = key + ".pub";
        String message = key + ".age";
        String signature = key + ".sig";
        List<List<String>> commands = List.of(
                List.of("--help"),
                List.of("keygen", "-o", key),
                List.of("pubkey", "--fingerprint"),
                List.of("contacts", "add", "friend", publicKey),
                List.of("encrypt", "-a", "-r", publicKey, "-o", message, publicKey),
                List.of("decrypt", "-i", key, message),
                List.of("sign", "-i", key, "-o", signature, message),
                List.of("verify", "-r", "friend", "-s", signature, message),
                List.of("agree", "-i", key, "-r", publicKey),
                List.of("keygen", "--curve", "P-256", "-o", key + "2"),
                List.of("keygen", "--curve", "Ed25519", "-o", key + "3"),
                List.of("sign", "-i", key + "3", "-o", signature + "3", message),
                List.of("verify", "-r", key + "3.pub", "-s", signature + "3", message));
        Shell shell = new Shell(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                System.err,
                new SystemTerminal(),
                () -> Home.at(folder));
        for (List<String> command : commands) {
            if (Commands.run(shell, command.toArray(new String[0])) != 0) {
                throw new IllegalStateException("The rehearsal of " + command + " failed.");
            }
        }
        // It loads the link and ML-KEM. A machine that forbids loopback sockets still gets the rest.
        Commands.run(shell, new String[] {"demo"});
    }
}
