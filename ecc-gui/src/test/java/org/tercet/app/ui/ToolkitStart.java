package org.tercet.app.ui;

import java.awt.Toolkit;
import java.io.IOException;
import java.nio.channels.FileChannel;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Starts AWT before a JVM's first test, while no other JVM uses the display.
 *
 * <p>AWT looks for a window manager by taking that role for a moment. A second JVM that starts just then believes for
 * good that there is one, allows for a title bar that never comes, and aims every click 25 pixels too low. A window
 * that opens just then is never shown.
 */
public final class ToolkitStart implements BeforeAllCallback {
    private static boolean started;

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        if (!started && Display.isGranted() && Display.exists()) {
            started = true;
            FileChannel lock = Display.lock();
            try (lock) {
                Toolkit.getDefaultToolkit().sync();
            }
        }
    }
}
