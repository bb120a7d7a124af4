package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileAccess;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Folders;
import org.tercet.app.io.Quietly;
import org.tercet.app.io.SmallFiles;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hash;

/**
 * The key of an offer that no queue remembers. It stays in the home folder until the offer is confirmed, so the same
 * command, run again, is the same offer until then and a new one afterwards.
 *
 * @param file where it is kept
 * @param isKept false if the home folder cannot be written, so that only the user can give the key again
 */
public record RetryKey(UUID key, Path file, boolean isKept) {
    private static final String FIRST_LINE = "tercet-unconfirmed v1\n";
    private static final Pattern CONTENT = Pattern.compile(FIRST_LINE + "([0-9a-f]{8}(-[0-9a-f]{4}){4}[0-9a-f]{8})\n");
    private static final Duration LIFETIME = Duration.ofDays(90);
    private static final int NAME_BYTES = 16;

    /** The key that an unconfirmed offer of these files to that peer had, or else {@code fresh}. */
    public static RetryKey of(Path home, EcPublicKey peer, FileSet files, UUID fresh) {
        Path folder = home.resolve("unconfirmed");
        Path file = folder.resolve(name(peer, files));

        try {
            if (Files.exists(file)) {
                Matcher kept = CONTENT.matcher(new String(SmallFiles.read(file, "a key"), StandardCharsets.US_ASCII));
                if (kept.matches()) {
                    return new RetryKey(UUID.fromString(kept.group(1)), file, true);
                }
            }
            FileAccess.createPrivateFolders(folder);
            Folders.forEachChild(folder, other -> Quietly.close(() -> removeIfExpired(other)));
            AtomicOutput.writePrivate(file, (FIRST_LINE + fresh + "\n").getBytes(StandardCharsets.US_ASCII), true);
            return new RetryKey(fresh, file, true);
        } catch (IOException unwritable) {
            // A full disk must not stop anyone from sending files off it.
            return new RetryKey(fresh, file, false);
        }
    }

    /** Call it once the delivery has been reported. */
    public void confirm() {
        Quietly.close(() -> Files.deleteIfExists(file));
    }

    private static String name(EcPublicKey peer, FileSet files) {
        MessageDigest digest = Hash.SHA_256.newDigest();
        digest.update(peer.encode());
        Stream.concat(
                        files.paths().stream()
                                .map(path ->
                                        FileNames.display(path.toAbsolutePath().normalize())),
                        files.spools().stream().map(FileSet.Spool::name))
                .forEach(name -> digest.update((name + "\0").getBytes(StandardCharsets.UTF_8)));
        return HexFormat.of().formatHex(digest.digest(), 0, NAME_BYTES);
    }

    private static void removeIfExpired(Path file) throws IOException {
        if (Files.getLastModifiedTime(file).toInstant().isBefore(Instant.now().minus(LIFETIME))) {
            Files.delete(file);
        }
    }
}
