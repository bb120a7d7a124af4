package org.tercet.app.link.transfer;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.tercet.app.io.Failures;
import org.tercet.app.io.Folders;
import org.tercet.app.io.Quietly;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hash;

/** Finds an identity's drafts by their names, and removes those that nobody came back for. */
final class Drafts {
    private static final Duration LIFETIME = Duration.ofDays(7);
    private static final Duration BETWEEN_SWEEPS = Duration.ofHours(1);
    private static final Pattern NAME = Pattern.compile("\\.ecc-[0-9a-f]{32}\\.draft");
    private static final Pattern VERSION_1_NAME = Pattern.compile("\\.ecc-[0-9a-f]{32}\\.part");
    private static final int NAME_BYTES = 16;

    private final byte[] secret;
    /** The folders that may hold drafts, and when each was last swept. */
    private final Map<Path, Instant> folders = new ConcurrentHashMap<>();

    Drafts(EcPrivateKey identity) {
        MessageDigest digest = Hash.SHA_256.newDigest();
        digest.update("tercet-draft/v2".getBytes(StandardCharsets.US_ASCII));
        this.secret = digest.digest(identity.scalar().toBytes());
    }

    void watch(Path folder) {
        folders.putIfAbsent(folder, Instant.EPOCH);
    }

    /** Makes the folder if need be, throws unless it can take files, and sweeps it now and then. Returns its real path. */
    Path prepare(Path folder) throws IOException {
        Path real;
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            folder.getFileSystem().provider().checkAccess(folder, AccessMode.WRITE);
            real = folder.toRealPath();
        } catch (IOException e) {
            throw Failures.cannotWrite(folder, e);
        }
        Instant now = Instant.now();
        if (folders.getOrDefault(folder, Instant.EPOCH).isBefore(now.minus(BETWEEN_SWEEPS))) {
            folders.put(folder, now);
            // A folder that can be written and not listed still takes files.
            Quietly.close(() -> Folders.forEachChild(real, child -> Quietly.close(() -> sweep(child))));
        }
        return real;
    }

    /** The draft for offers from that key whose first item has that name. Empty if it is in use. */
    Optional<Draft> tryOpen(Path folder, EcPublicKey sender, String name) throws IOException {
        return Draft.tryOpen(path(prepare(folder), sender, name));
    }

    boolean continuesDraft(Path folder, EcPublicKey sender, Offer offer) {
        Path draft = path(folder, sender, offer.firstName());
        return Draft.isContinuedBy(draft, offer) && !isExpired(draft);
    }

    /** Such a draft, in every folder that is known to have one. */
    List<Path> find(EcPublicKey sender, String name) {
        return folders.keySet().stream()
                .map(folder -> path(folder, sender, name))
                .filter(draft -> Files.isDirectory(draft, NOFOLLOW_LINKS))
                .toList();
    }

    /** The secret keeps others from planting something under the name. */
    private Path path(Path folder, EcPublicKey sender, String name) {
        MessageDigest digest = Hash.SHA_256.newDigest();
        digest.update(secret);
        digest.update(sender.encode());
        byte[] hash = digest.digest(name.getBytes(StandardCharsets.UTF_8));
        return folder.resolve(".ecc-" + HexFormat.of().formatHex(hash, 0, NAME_BYTES) + ".draft");
    }

    private static void sweep(Path path) throws IOException {
        String name = String.valueOf(path.getFileName());
        if (NAME.matcher(name).matches() && isExpired(path)) {
            Optional<Draft> expired = Draft.tryOpen(path);
            if (expired.isPresent()) {
                try (Draft draft = expired.get()) {
                    draft.remove();
                }
            }
        } else if (VERSION_1_NAME.matcher(name).matches()) {
            // Nothing resumes from these: their files are sent again.
            Optional<DraftLock> unused =
                    DraftLock.tryLock(Files.isDirectory(path, NOFOLLOW_LINKS) ? path.resolve("journal") : path);
            if (unused.isPresent()) {
                unused.get().close();
                Folders.delete(path);
            }
        }
    }

    private static boolean isExpired(Path draft) {
        try {
            Instant touched = Files.getLastModifiedTime(draft, NOFOLLOW_LINKS).toInstant();
            return touched.isBefore(Instant.now().minus(LIFETIME));
        } catch (IOException absent) {
            return false;
        }
    }
}
