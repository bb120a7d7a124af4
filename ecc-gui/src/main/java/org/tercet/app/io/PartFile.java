package org.tercet.app.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * The hidden draft of an {@link AtomicOutput}. Its writer holds a lock on it, which the system drops when the process
 * dies, so the next writer in that folder can tell a stale part and remove it.
 */
public final class PartFile implements Closeable {
    /** Release 1.1's transfer drafts have longer names, and the link removes them. */
    private static final Pattern NAME = Pattern.compile("\\.ecc-[0-9a-f]{10,16}\\.part");

    /** Past any content, since a lock on Windows keeps readers out of its range. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    private static final Duration BETWEEN_SWEEPS = Duration.ofMinutes(1);
    private static final Duration STALE_WITHOUT_LOCKS = Duration.ofDays(1);

    /** By name. A sweep must not open these: closing any channel to a file drops the process's lock on it. */
    private static final Map<String, Path> OPEN = new ConcurrentHashMap<>();

    private static final Map<Path, Instant> SWEPT = new ConcurrentHashMap<>();

    static {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> OPEN.values().forEach(PartFile::discard), "discard-drafts"));
    }

    private final Path path;
    private final FileChannel channel;

    private PartFile(Path target, boolean ownerOnly) throws IOException {
        long number = ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE;
        path = target.resolveSibling(".ecc-" + Long.toHexString(number) + ".part");
        OPEN.put(FileNames.name(path), path);
        try {
            channel = open(path, target, ownerOnly);
        } catch (IOException e) {
            discard(path);
            OPEN.remove(FileNames.name(path));
            throw e;
        }
    }

    static PartFile beside(Path target, boolean ownerOnly) throws IOException {
        Path folder = target.toAbsolutePath().resolveSibling(".");
        Instant now = Instant.now();
        SWEPT.values().removeIf(time -> time.isBefore(now.minus(BETWEEN_SWEEPS)));
        if (SWEPT.putIfAbsent(folder, now) == null) {
            sweep(folder);
        }
        while (true) {
            PartFile part = new PartFile(target, ownerOnly);
            if (part.lock()) {
                return part;
            }
            part.close();
        }
    }

    /** Removes the parts that killed processes left in a folder. */
    public static synchronized void sweep(Path folder) {
        // A folder that can be written and not listed still takes files.
        Quietly.close(() -> Folders.forEachChild(folder, file -> {
            String name = String.valueOf(file.getFileName());
            if (NAME.matcher(name).matches()
                    && !OPEN.containsKey(name)
                    && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                removeIfStale(file);
            }
        }));
    }

    Path path() {
        return path;
    }

    FileChannel channel() {
        return channel;
    }

    /** Removes the part, unless it has been renamed. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            Files.deleteIfExists(path);
            OPEN.remove(FileNames.name(path));
        }
    }

    /** False if another process's sweep came between the making and the lock. */
    private boolean lock() {
        try {
            return channel.tryLock(LOCKED_BYTE, 1, false) != null && !Files.notExists(path);
        } catch (IOException noLocksOnThisFileSystem) {
            return true;
        }
    }

    private static void removeIfStale(Path part) {
        try (FileChannel channel = FileChannel.open(part, LinkOption.NOFOLLOW_LINKS)) {
            if (isStale(part, channel)) {
                Files.delete(part);
            }
        } catch (IOException ignored) {
            // It is another user's, or has gone.
        }
    }

    private static boolean isStale(Path part, FileChannel channel) throws IOException {
        try {
            return channel.tryLock(LOCKED_BYTE, 1, true) != null;
        } catch (IOException noLocksOnThisFileSystem) {
            Instant written = Files.getLastModifiedTime(part).toInstant();
            return written.isBefore(Instant.now().minus(STALE_WITHOUT_LOCKS));
        }
    }

    private static FileChannel open(Path part, Path target, boolean ownerOnly) throws IOException {
        Set<StandardOpenOption> options = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        if (ownerOnly) {
            return FileAccess.openPrivate(part, options);
        }
        return Files.exists(target) ? FileAccess.openLike(target, part, options) : FileChannel.open(part, options);
    }

    /** If this fails, the next sweep removes it. */
    private static void discard(Path part) {
        Quietly.close(() -> Files.deleteIfExists(part));
    }
}
