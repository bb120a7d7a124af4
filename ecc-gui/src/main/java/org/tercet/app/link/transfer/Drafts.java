package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Quietly;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hash;

/** Finds an identity's drafts by their names, and removes those that nobody came back for. */
public final class Drafts {
    static final Duration LIFETIME = Duration.ofDays(7);

    private static final Duration BETWEEN_SWEEPS = Duration.ofHours(1);
    private static final Pattern NAME = Pattern.compile("\\.ecc-[0-9a-f]{32}\\.part");
    private static final int HALF_NAME_BYTES = 8;

    private final byte[] secret;
    private final Map<Path, Instant> swept = new ConcurrentHashMap<>();
    // By the first half of their names, so that no offer has to list the folder.
    private final Map<Path, Path> leftBehind = new ConcurrentHashMap<>();

    public Drafts(EcPrivateKey identity) {
        MessageDigest digest = Hash.SHA_256.newDigest();
        digest.update("tercet-draft/v1".getBytes(StandardCharsets.US_ASCII));
        this.secret = digest.digest(identity.scalar().toBytes());
    }

    /** Makes the folder if need be, throws unless it can take files, and removes its expired drafts. */
    public static void prepare(Path folder) throws IOException {
        sweep(writable(folder), draft -> {});
    }

    /** The draft that this sender left of this offer, or else a new one. One of another offer of that name is removed. */
    public Draft open(Path folder, EcPublicKey sender, Offer offer) throws IOException {
        Path real = writable(folder);
        Instant now = Instant.now();
        swept.values().removeIf(time -> time.isBefore(now.minus(BETWEEN_SWEEPS)));
        if (swept.putIfAbsent(real, now) == null) {
            sweep(real, this::remember);
        }
        try {
            Path first = path(real, sender, offer, 0);
            Path older = leftBehind.remove(firstHalf(first));
            if (older != null && !older.equals(first) && Files.exists(older)) {
                deleteUnlessInUse(older);
            }
            for (int slot = 0; ; slot++) {
                Optional<Claim> claim = Claim.of(path(real, sender, offer, slot), !offer.isOneFile());
                if (claim.isPresent()) {
                    return offer.isOneFile() ? new FileDraft(claim.get(), offer) : new FolderDraft(claim.get(), offer);
                }
            }
        } catch (IOException e) {
            throw Failures.cannotWrite(folder, e);
        }
    }

    /** Leaves a draft for a later attempt. */
    public void keep(Draft draft) {
        draft.keep();
        remember(draft.claim.draft());
    }

    public boolean exists(Path folder, EcPublicKey sender, Offer offer) {
        Path draft = path(folder, sender, offer, 0);
        return Files.exists(draft, LinkOption.NOFOLLOW_LINKS) && !isExpired(draft);
    }

    static Path unusedPath(Path folder) {
        return folder.resolve(".ecc-" + UUID.randomUUID().toString().replace("-", "") + ".part");
    }

    /**
     * The first half of the name stands for both keys and the offered name, and the second for the whole offer. The
     * secret keeps others from planting a file there. Slots are for equal offers that run together.
     */
    private Path path(Path folder, EcPublicKey sender, Offer offer, int slot) {
        String name = half(sender, offer.first().name().getBytes(StandardCharsets.UTF_8));
        byte[] offered = offer.frame(new UUID(0, slot)).encode();
        // Version 1 of a draft is named with this type byte.
        offered[0] = 15;
        return folder.resolve(".ecc-" + name + half(sender, offered) + ".part");
    }

    private String half(EcPublicKey sender, byte[] subject) {
        MessageDigest digest = Hash.SHA_256.newDigest();
        digest.update(secret);
        digest.update(sender.encode());
        return HexFormat.of().formatHex(digest.digest(subject), 0, HALF_NAME_BYTES);
    }

    private static Path firstHalf(Path draft) {
        return draft.resolveSibling(FileNames.name(draft).substring(0, ".ecc-".length() + 2 * HALF_NAME_BYTES));
    }

    private void remember(Path draft) {
        leftBehind.put(firstHalf(draft), draft);
    }

    private static Path writable(Path folder) throws IOException {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            folder.getFileSystem().provider().checkAccess(folder, AccessMode.WRITE);
            return folder.toRealPath();
        } catch (IOException e) {
            throw Failures.cannotWrite(folder, e);
        }
    }

    private static void sweep(Path folder, Consumer<Path> kept) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(
                folder, path -> NAME.matcher(String.valueOf(path.getFileName())).matches())) {
            for (Path draft : drafts) {
                if (isExpired(draft)) {
                    Quietly.close(() -> deleteUnlessInUse(draft));
                } else {
                    kept.accept(draft);
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // A folder that can be written and not listed still takes files.
        }
    }

    private static void deleteUnlessInUse(Path draft) throws IOException {
        Optional<Claim> claim = Claim.of(draft, Files.isDirectory(draft, LinkOption.NOFOLLOW_LINKS));
        if (claim.isPresent()) {
            try (Claim held = claim.get()) {
                OwnFiles.delete(held.draft());
            }
        }
    }

    /** A folder's draft is as young as the later of itself and its journal. */
    private static boolean isExpired(Path draft) {
        long touched = Math.max(modified(draft), modified(draft.resolve(Journal.NAME)));
        return System.currentTimeMillis() - touched > LIFETIME.toMillis();
    }

    private static long modified(Path path) {
        try {
            return Files.getLastModifiedTime(path, LinkOption.NOFOLLOW_LINKS).toMillis();
        } catch (IOException absent) {
            return 0;
        }
    }
}
