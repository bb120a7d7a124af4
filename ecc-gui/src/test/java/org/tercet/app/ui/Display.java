package org.tercet.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.tercet.app.store.Home;
import org.tercet.app.store.Settings;
import org.tercet.testing.Outside;

/**
 * Gives a test the display, with room for two of the smallest windows side by side. Without one the test is skipped,
 * or fails in CI. An exception that nobody catches fails it too.
 */
final class Display implements BeforeEachCallback, AfterEachCallback {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;

    private final List<Machine> machines = new ArrayList<>();
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private Thread.UncaughtExceptionHandler usualHandler;
    private FileChannel turn;
    Hands hands;

    @Override
    public void beforeEach(ExtensionContext context) throws Exception {
        // On somebody's desktop these tests would take the pointer, and could type into any window.
        Outside.require(isGranted(), "a display of its own, which -Dwindow.tests grants");
        Outside.require(
                exists()
                        && GraphicsEnvironment.getLocalGraphicsEnvironment()
                                .getMaximumWindowBounds()
                                .contains(new Rectangle(2 * WIDTH, 600)),
                "an X display of 1920 by 600 or more");
        turn = lock();
        hands = new Hands();
        usualHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
    }

    static boolean isGranted() {
        return Boolean.getBoolean("window.tests") || "true".equals(System.getenv("CI"));
    }

    static boolean exists() {
        return System.getenv("DISPLAY") != null && !GraphicsEnvironment.isHeadless();
    }

    /** Tests run in two JVMs at once, and there is one pointer. Closing the channel releases the lock. */
    static FileChannel lock() throws IOException {
        Path file = Outside.projectRoot().resolve("ecc-gui/target/display.lock");
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        channel.lock();
        return channel;
    }

    /** Opens a window on the left, then one on the right. */
    Machine open(Path folder) throws IOException {
        return open(folder, place(machines.size() % 2));
    }

    /** The window keeps to loopback, and so sends no multicast either. */
    Machine open(Path folder, Rectangle bounds) throws IOException {
        Settings settings = Home.at(folder.resolve("home")).settings();
        if (settings.get("listen-address", "").isEmpty()) {
            settings.put("listen-address", "127.0.0.1");
            settings.put("listen-port", "0");
            settings.put("save-folder", folder.resolve("Downloads").toString());
        }
        Machine machine = new Machine(hands, folder, bounds);
        machines.add(machine);
        return machine;
    }

    static Rectangle place(int index) {
        return new Rectangle(index * WIDTH, 0, WIDTH, HEIGHT);
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        try (FileChannel lock = turn) {
            if (lock != null && hands != null) {
                machines.forEach(Machine::close);
                // The windows must be off the display before the other JVM has it.
                Toolkit.getDefaultToolkit().sync();
                Thread.setDefaultUncaughtExceptionHandler(usualHandler);
                assertThat(uncaught).isEmpty();
            }
        }
    }
}
