package org.tercet.app.link.transfer;

import java.nio.file.FileStore;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileStoreAttributeView;
import java.util.function.LongSupplier;

/** The room on a {@link TestDisk}. */
final class TestStore extends FileStore {
    private final LongSupplier usableSpace;

    TestStore(LongSupplier usableSpace) {
        this.usableSpace = usableSpace;
    }

    @Override
    public long getUsableSpace() {
        return usableSpace.getAsLong();
    }

    @Override
    public long getTotalSpace() {
        return Long.MAX_VALUE;
    }

    @Override
    public long getBlockSize() {
        return 4096;
    }

    @Override
    public String name() {
        throw TestDisk.unused();
    }

    @Override
    public String type() {
        throw TestDisk.unused();
    }

    @Override
    public boolean isReadOnly() {
        throw TestDisk.unused();
    }

    @Override
    public long getUnallocatedSpace() {
        throw TestDisk.unused();
    }

    @Override
    public boolean supportsFileAttributeView(Class<? extends FileAttributeView> type) {
        throw TestDisk.unused();
    }

    @Override
    public boolean supportsFileAttributeView(String name) {
        throw TestDisk.unused();
    }

    @Override
    public <V extends FileStoreAttributeView> V getFileStoreAttributeView(Class<V> type) {
        throw TestDisk.unused();
    }

    @Override
    public Object getAttribute(String name) {
        throw TestDisk.unused();
    }
}
