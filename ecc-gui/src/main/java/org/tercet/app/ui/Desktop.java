package org.tercet.app.ui;

import java.awt.GraphicsEnvironment;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.tercet.app.store.Home;
import org.tercet.app.ui.theme.Theme;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.workspace.Workspace;

/** The way into the window. */
public final class Desktop {
    private static final Duration CLEAN_UP_TIME = Duration.ofSeconds(6);

    private Desktop() {}

    /**
     * Shows the window, and returns. Closing the window ends the program.
     *
     * @throws java.awt.AWTError if the display cannot be opened
     * @throws java.awt.HeadlessException if there is none
     */
    public static void open() {
        System.setProperty("apple.awt.application.name", MainWindow.TITLE);
        GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        Workspace workspace = new Workspace(Home.standard(), Background.WORKERS);
        CompletableFuture.runAsync(
                        () -> {
                            Theme.of(workspace.preferences().isDark()).apply();
                            new MainWindow(workspace, () -> new Thread(Desktop::exit, "tercet-exit").start())
                                    .setVisible(true);
                        },
                        SwingUtilities::invokeLater)
                .join();
    }

    private static void exit() {
        try {
            Background.WORKERS.finish(CLEAN_UP_TIME);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        System.exit(0);
    }
}
