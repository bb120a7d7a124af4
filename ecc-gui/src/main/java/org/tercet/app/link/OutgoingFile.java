package org.tercet.app.link;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.StopReason;

/** A file on its way to the peer. The connection's writing thread reads it, a chunk at a time. */
public final class OutgoingFile extends Transfer {
    private final Path path;
    private final Version version;
    private final AtomicBoolean idPassedOn = new AtomicBoolean();
    private @Nullable InputStream in;
    private boolean offered;
    private volatile boolean allSent;

    /** Enough to notice that the file was changed. */
    private record Version(long size, FileTime modified) {
        static Version of(Path path) throws IOException {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new IOException(FileNames.display(path) + " is not a regular file. Pack it into one to send it.");
            }
            if (!Files.isReadable(path)) {
                throw new AccessDeniedException(path.toString());
            }
            return new Version(attributes.size(), attributes.lastModifiedTime());
        }
    }

    private OutgoingFile(UUID id, Path path, Version version, Outbox outbox) {
        super(id, SafeNames.of(path.getFileName() == null ? "" : FileNames.name(path)), version.size(), outbox);
        this.path = path;
        this.version = version;
    }

    /** Throws unless the path is a regular file that can be read. */
    public static void check(Path path) throws IOException {
        Version.of(path);
    }

    /** A new attempt, which has failed already if the file cannot be read. */
    static OutgoingFile of(Path path, @Nullable OutgoingFile earlier, Outbox outbox) {
        try {
            Version version = Version.of(path);
            return new OutgoingFile(
                    earlier == null ? UUID.randomUUID() : earlier.nextId(version), path, version, outbox);
        } catch (IOException e) {
            var unreadable = new OutgoingFile(UUID.randomUUID(), path, new Version(0, FileTime.fromMillis(0)), outbox);
            unreadable.end(State.FAILED, Failures.describe(e), null);
            return unreadable;
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public synchronized void cancel() {
        if (!allSent) {
            end(State.CANCELLED, "Cancelled.", offered ? StopReason.CANCELLED.frame(id()) : null);
        }
    }

    void offer(Channel channel) throws IOException {
        synchronized (this) {
            if (state().isOver()) {
                return;
            }
            offered = true;
        }
        byte[] name = name().getBytes(StandardCharsets.UTF_8);
        channel.write(Frame.of(Frame.Type.FILE_OFFER, id()).withNumber(size()).withBody(name));
    }

    void accepted() {
        if (start()) {
            outbox().addFileData(this::writeNext);
        }
    }

    void stored() {
        end(State.DONE, "", null);
    }

    @Override
    void connectionEnded() {
        if (allSent) {
            end(State.UNCONFIRMED, "The connection ended before the peer confirmed the file.", null);
        } else {
            end(State.FAILED, "The connection ended before the whole file was sent.", null);
        }
    }

    @Override
    synchronized void release() {
        if (in != null) {
            Quietly.close(in);
        }
    }

    /**
     * A retry keeps the id only if the peer may have stored this very file, and only once: with an id used twice on
     * one connection, a late answer to the first offer would pass for an answer to the second.
     */
    private UUID nextId(Version now) {
        boolean keep = state() == State.UNCONFIRMED && now.equals(version) && !idPassedOn.getAndSet(true);
        return keep ? id() : UUID.randomUUID();
    }

    private void writeNext(Channel channel) throws IOException {
        Frame frame = nextFrame();
        if (frame != null) {
            channel.write(frame);
            if (frame.type() == Frame.Type.FILE_CHUNK) {
                outbox().addFileData(this::writeNext);
            }
        }
    }

    private synchronized @Nullable Frame nextFrame() {
        if (state().isOver()) {
            return null;
        }
        try {
            int wanted = (int) Math.min(Frame.MAX_BODY_BYTES, size() - transferred());
            if (wanted > 0) {
                if (in == null) {
                    in = Files.newInputStream(path);
                }
                byte[] chunk = new byte[wanted];
                requireUnchanged(in.readNBytes(chunk, 0, wanted) == wanted);
                advance(wanted);
                return Frame.of(Frame.Type.FILE_CHUNK, id()).withBody(chunk);
            }
            requireUnchanged(Version.of(path).equals(version));
            allSent = true;
            return Frame.of(Frame.Type.FILE_END, id());
        } catch (IOException e) {
            end(State.FAILED, Failures.describe(e), StopReason.FAILED.frame(id()));
            return null;
        }
    }

    private void requireUnchanged(boolean unchanged) throws IOException {
        if (!unchanged) {
            throw new IOException(name() + " changed while it was being sent. Send it again.");
        }
    }
}
