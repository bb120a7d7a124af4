package org.tercet.app.conversation;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;

/** Stands for a network mount that has stopped answering: whoever uses one of its paths waits until it is closed. */
public final class StalledDisk implements AutoCloseable {
    private final CountDownLatch reached = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);

    /** Every call in {@code Files} begins by asking its path for the file system. */
    public Path path(Path real) {
        return (Path) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Path.class}, (path, method, arguments) -> {
                    if (method.getName().equals("getFileSystem")) {
                        reached.countDown();
                        closed.await();
                    }
                    return method.getName().equals("toAbsolutePath") ? path : method.invoke(real, arguments);
                });
    }

    public void awaitSomebodyStuck() throws InterruptedException {
        reached.await();
    }

    @Override
    public void close() {
        closed.countDown();
    }
}
