package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.tercet.app.io.Quietly;

/** The draft of one file: its first bytes, and nothing else. */
final class FileDraft extends Draft {
    private long size;
    private Path path;

    FileDraft(Claim claim, Offer offer) {
        super(claim, offer);
        this.path = claim.draft();
    }

    @Override
    long replay(MessageDigest digest, BooleanSupplier cancelled) throws IOException {
        size = claim.file().size();
        size = size > offer.size() ? 0 : digest(claim.file(), digest, cancelled);
        return size;
    }

    @Override
    public void restart() throws IOException {
        claim.file().truncate(0);
        size = 0;
    }

    @Override
    public void write(byte[] data) throws IOException {
        if (data.length > offer.size() - size) {
            throw notAsOffered();
        }
        OwnFiles.write(claim.file(), ByteBuffer.wrap(data));
        size += data.length;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public boolean isWhole() {
        return size == offer.size();
    }

    @Override
    public void commit(Consumer<Path> saved, Renames renames) throws IOException {
        claim.file().force(true);
        // A crash must not leave the saved file with a second name under which it could be resumed.
        path = Files.move(path, Drafts.unusedPath(folder()));
        claim.close();
        OwnFiles.describe(path, offer.first());
        saved.accept(publish(path, offer.first(), renames));
        OwnFiles.flushFolder(folder());
    }

    @Override
    public void discard() {
        Quietly.close(() -> Files.deleteIfExists(path));
        claim.close();
    }
}
