package org.tercet.app.ui.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.tercet.TercetException;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.Address;
import org.tercet.app.link.Link;
import org.tercet.app.store.Settings;
import org.tercet.app.ui.theme.Theme;
import org.tercet.app.ui.widget.Background;

/** The window's settings: read once before it opens, and stored in the background as they change. */
public final class Preferences {
    private static final String THEME = "theme";
    private static final String LISTEN_ADDRESS = "listen-address";
    private static final String LISTEN_PORT = "listen-port";
    private static final String SAVE_FOLDER = "save-folder";

    private final Settings settings;
    private final Consumer<Throwable> onFailure;
    private Theme theme = Theme.LIGHT;
    private String listenAddress = "";
    private int listenPort = Link.DEFAULT_PORT;
    private Path saveFolder = Path.of(System.getProperty("user.home"), "Downloads");

    Preferences(Settings settings, Consumer<Throwable> onFailure) {
        this.settings = settings;
        this.onFailure = onFailure;
        try {
            theme = settings.get(THEME, "").equalsIgnoreCase(Theme.DARK.name()) ? Theme.DARK : Theme.LIGHT;
            listenAddress = settings.get(LISTEN_ADDRESS, listenAddress);
            int port = settings.getInt(LISTEN_PORT, listenPort);
            listenPort = port >= 0 && port <= Address.MAX_PORT ? port : listenPort;
            String folder = settings.get(SAVE_FOLDER, "");
            saveFolder = folder.isEmpty() ? saveFolder : FileNames.parse(folder);
        } catch (IOException | TercetException e) {
            onFailure.accept(e);
        }
    }

    public Theme theme() {
        return theme;
    }

    public void setTheme(Theme theme) {
        this.theme = theme;
        store(THEME, theme.name().toLowerCase(Locale.ROOT));
    }

    /** Empty for all of this machine's addresses. */
    public String listenAddress() {
        return listenAddress;
    }

    public int listenPort() {
        return listenPort;
    }

    public void setListening(String address, int port) {
        listenAddress = address;
        listenPort = port;
        store(LISTEN_ADDRESS, address);
        store(LISTEN_PORT, Integer.toString(port));
    }

    public Path saveFolder() {
        return saveFolder;
    }

    public void setSaveFolder(Path folder) {
        saveFolder = folder;
        store(SAVE_FOLDER, FileNames.display(folder));
    }

    private void store(String key, String value) {
        Background.runInOrder(
                () -> {
                    settings.put(key, value);
                    return value;
                },
                stored -> {},
                onFailure);
    }
}
