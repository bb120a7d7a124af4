package org.tercet.app.link.transfer;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardOpenOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.stream.StreamSupport;
import org.tercet.app.io.FileNames;

/** The real disk behind a file system that can fail or stall at any step, and that knows what is not flushed. */
public final class TestDisk extends FileSystemProvider {
    private static final FileSystem REAL = FileSystems.getDefault();

    public volatile Hook hook = (step, path) -> {};
    volatile LongSupplier usableSpace = () -> Long.MAX_VALUE;
    volatile String separator = "/";
    /** Below this folder, names that differ in case or in Unicode form are one name. */
    volatile Path foldsBelow;

    private final Set<Object> unflushed = ConcurrentHashMap.newKeySet();
    private final FileSystem system = new Disk();

    /** Runs before each step, with the real path. */
    public interface Hook {
        void before(String step, Path path) throws IOException;
    }

    public Path path(Path real) {
        return (Path) Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Path.class}, new Twin(real));
    }

    /** Whether a power cut would keep this file's bytes, or this folder's names. */
    public boolean isFlushed(Path real) throws IOException {
        return !unflushed.contains(key(real));
    }

    private static Object key(Path real) throws IOException {
        return Files.readAttributes(real, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                .fileKey();
    }

    private static Path unwrap(Path path) {
        return Proxy.isProxyClass(path.getClass()) ? ((Twin) Proxy.getInvocationHandler(path)).real : path;
    }

    private Path step(String name, Path path) throws IOException {
        Path real = unwrap(path);
        if (foldsBelow != null && real.startsWith(foldsBelow)) {
            Path folded = foldsBelow;
            for (Path part : foldsBelow.relativize(real)) {
                String text = Normalizer.normalize(FileNames.display(part), Normalizer.Form.NFC);
                folded = FileNames.resolve(folded, text.toLowerCase(Locale.ROOT));
            }
            real = folded;
        }
        hook.before(name, real);
        return real;
    }

    private void named(Path real) throws IOException {
        if (!real.getFileName().toString().startsWith(".ecc-")) {
            unflushed.add(key(real.getParent()));
        }
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        boolean creates =
                options.contains(StandardOpenOption.CREATE_NEW) || options.contains(StandardOpenOption.CREATE);
        Path real = step(creates ? "create" : "open", path);
        FileChannel channel = FileChannel.open(real, options, attributes);
        if (creates) {
            named(real);
        }
        return new Channel(channel, real, key(real.toRealPath()));
    }

    @Override
    public SeekableByteChannel newByteChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... more)
            throws IOException {
        return newFileChannel(path, options, more);
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        DirectoryStream<Path> real =
                Files.newDirectoryStream(step("list", folder), child -> filter.accept(path(child)));
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return StreamSupport.stream(real.spliterator(), false)
                        .map(TestDisk.this::path)
                        .iterator();
            }

            @Override
            public void close() throws IOException {
                real.close();
            }
        };
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
        named(Files.createDirectory(step("mkdir", folder), attributes));
    }

    @Override
    public void createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes) throws IOException {
        named(Files.createSymbolicLink(step("symlink", link), unwrap(target)));
    }

    @Override
    public void createLink(Path link, Path existing) throws IOException {
        named(Files.createLink(step("link", link), step("stat", existing)));
    }

    @Override
    public Path readSymbolicLink(Path link) throws IOException {
        return path(Files.readSymbolicLink(step("stat", link)));
    }

    @Override
    public void delete(Path path) throws IOException {
        Files.delete(step("delete", path));
    }

    @Override
    public void move(Path from, Path to, CopyOption... options) throws IOException {
        named(Files.move(step("stat", from), step("move", to), options));
    }

    @Override
    public boolean isSameFile(Path one, Path other) throws IOException {
        return Files.isSameFile(step("stat", one), step("stat", other));
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        REAL.provider().checkAccess(step(modes.length == 0 ? "stat" : "access", path), modes);
    }

    @Override
    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        return type.cast(Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        call(Files.getFileAttributeView(step("describe", path), type, options), method, arguments)));
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        return Files.readAttributes(step("stat", path), type, options);
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        return Files.readAttributes(step("stat", path), names, options);
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) throws IOException {
        step(name, path);
    }

    @Override
    public Path getPath(URI uri) {
        return path(Path.of(uri));
    }

    @Override
    public FileStore getFileStore(Path path) {
        return new TestStore(() -> usableSpace.getAsLong());
    }

    @Override
    public String getScheme() {
        return "test";
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> env) {
        throw unused();
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        throw unused();
    }

    @Override
    public void copy(Path from, Path to, CopyOption... options) {
        throw unused();
    }

    @Override
    public boolean isHidden(Path path) {
        throw unused();
    }

    static UnsupportedOperationException unused() {
        return new UnsupportedOperationException();
    }

    private static Object call(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private final class Twin implements InvocationHandler {
        final Path real;

        Twin(Path real) {
            this.real = real;
        }

        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.isDefault()) {
                return InvocationHandler.invokeDefault(proxy, method, arguments);
            }
            if (method.getName().equals("getFileSystem")) {
                return system;
            }
            Object[] plain = arguments == null
                    ? null
                    : Arrays.stream(arguments)
                            .map(each -> each instanceof Path path ? unwrap(path) : each)
                            .toArray();
            Object result = call(real, method, plain);
            return result instanceof Path path ? path(path) : result;
        }
    }

    private final class Channel extends FileChannel {
        private final FileChannel real;
        private final Path path;
        private final Object key;

        Channel(FileChannel real, Path path, Object key) {
            this.real = real;
            this.path = path;
            this.key = key;
        }

        @Override
        public void force(boolean metadata) throws IOException {
            hook.before("flush", path);
            unflushed.remove(key);
        }

        private FileChannel reading() throws IOException {
            hook.before("read", path);
            return real;
        }

        private FileChannel writing() throws IOException {
            hook.before("write", path);
            unflushed.add(key);
            return real;
        }

        @Override
        public int read(ByteBuffer to) throws IOException {
            return reading().read(to);
        }

        @Override
        public int read(ByteBuffer to, long at) throws IOException {
            return reading().read(to, at);
        }

        @Override
        public int write(ByteBuffer from) throws IOException {
            return writing().write(from);
        }

        @Override
        public int write(ByteBuffer from, long at) throws IOException {
            return writing().write(from, at);
        }

        @Override
        public long position() throws IOException {
            return real.position();
        }

        @Override
        public FileChannel position(long at) throws IOException {
            return same(real.position(at));
        }

        @Override
        public FileChannel truncate(long size) throws IOException {
            return same(writing().truncate(size));
        }

        @Override
        public long size() throws IOException {
            return real.size();
        }

        @Override
        public FileLock lock(long at, long n, boolean s) throws IOException {
            return real.lock(at, n, s);
        }

        @Override
        public FileLock tryLock(long at, long n, boolean s) throws IOException {
            return real.tryLock(at, n, s);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            real.close();
        }

        @Override
        public long read(ByteBuffer[] to, int from, int count) {
            throw unused();
        }

        @Override
        public long write(ByteBuffer[] from, int start, int count) {
            throw unused();
        }

        @Override
        public long transferTo(long at, long count, WritableByteChannel to) {
            throw unused();
        }

        @Override
        public long transferFrom(ReadableByteChannel from, long at, long count) {
            throw unused();
        }

        @Override
        public MappedByteBuffer map(MapMode mode, long at, long size) {
            throw unused();
        }

        private FileChannel same(FileChannel ignored) {
            return this;
        }
    }

    private final class Disk extends FileSystem {
        @Override
        public FileSystemProvider provider() {
            return TestDisk.this;
        }

        @Override
        public String getSeparator() {
            return separator;
        }

        @Override
        public Path getPath(String first, String... more) {
            return path(REAL.getPath(first, more));
        }

        @Override
        public Set<String> supportedFileAttributeViews() {
            return REAL.supportedFileAttributeViews();
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public boolean isReadOnly() {
            return false;
        }

        @Override
        public void close() {
            throw unused();
        }

        @Override
        public Iterable<Path> getRootDirectories() {
            throw unused();
        }

        @Override
        public Iterable<FileStore> getFileStores() {
            throw unused();
        }

        @Override
        public PathMatcher getPathMatcher(String pattern) {
            return REAL.getPathMatcher(pattern);
        }

        @Override
        public UserPrincipalLookupService getUserPrincipalLookupService() {
            throw unused();
        }

        @Override
        public WatchService newWatchService() {
            throw unused();
        }
    }
}
