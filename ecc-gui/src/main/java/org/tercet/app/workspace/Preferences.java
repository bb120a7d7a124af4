package org.tercet.app.workspace;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.Address;
import org.tercet.app.link.Link;
import org.tercet.app.store.Settings;
import org.tercet.key.EcPublicKey;

/** The window's settings: read once before it opens, and stored in the background as they change. */
public final class Preferences {
    private static final String THEME = "theme";
    private static final String LISTEN_ADDRESS = "listen-address";
    private static final String LISTEN_PORT = "listen-port";
    private static final String SAVE_FOLDER = "save-folder";
    private static final String ALWAYS_ACCEPT = "always-accept";
    private static final String CONFINED = " Until that is mended, other machines cannot reach this one.";

    private final Settings settings;
    private final Workers workers;
    private final Consumer<Throwable> onFailure;
    private final Signal changes;
    private final Set<Flag> flags = EnumSet.noneOf(Flag.class);
    private final Set<Flag> chosen = EnumSet.noneOf(Flag.class);
    private final Set<String> alwaysAccepted = new TreeSet<>();
    private boolean dark;
    private String listenAddress = "";
    private int listenPort = Link.DEFAULT_PORT;
    private Path saveFolder = Path.of(System.getProperty("user.home"), "Downloads");

    /** What is on until the person turns it off. */
    public enum Flag {
        LISTEN_AT_START,
        /** Announce this machine while it listens, look for contacts, and stay connected to them. */
        NEARBY,
        KEEP_CONVERSATIONS;

        private String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    Preferences(Settings settings, Workers workers, Signal changes, Consumer<Throwable> onFailure) {
        this.settings = settings;
        this.workers = workers;
        this.changes = changes;
        this.onFailure = onFailure;
        read(() -> dark = settings.getChoice(THEME, "light", "light", "dark").equals("dark"));
        boolean addressRead = read(() -> listenAddress = settings.get(LISTEN_ADDRESS, listenAddress), CONFINED);
        read(() -> listenPort = settings.getInt(LISTEN_PORT, listenPort, 0, Address.MAX_PORT));
        read(() -> {
            String folder = settings.get(SAVE_FOLDER, "");
            saveFolder = folder.isEmpty() ? saveFolder : FileNames.parse(folder);
        });
        read(() -> Pattern.compile("[,\\s]+")
                .splitAsStream(settings.get(ALWAYS_ACCEPT, ""))
                .filter(fingerprint -> !fingerprint.isEmpty())
                .forEach(alwaysAccepted::add));
        for (Flag flag : Flag.values()) {
            read(() -> {
                if (settings.getChoice(flag.key(), "true", "true", "false").equals("true")) {
                    flags.add(flag);
                }
                if (!settings.get(flag.key(), "").isEmpty()) {
                    chosen.add(flag);
                }
            });
        }
        Stream<String> keys = Stream.concat(
                Stream.of(THEME, LISTEN_ADDRESS, LISTEN_PORT, SAVE_FOLDER, ALWAYS_ACCEPT),
                Stream.of(Flag.values()).map(Flag::key));
        if (!read(() -> settings.requireOnly(keys.toList()), CONFINED) || !addressRead) {
            // The line that could not be read may be the one that was to keep this machine off the network.
            listenAddress = InetAddress.getLoopbackAddress().getHostAddress();
            flags.remove(Flag.NEARBY);
        }
    }

    public boolean is(Flag flag) {
        return flags.contains(flag);
    }

    /** Whether the person has turned it on, as against leaving it so. */
    public boolean isExplicitlyOn(Flag flag) {
        return is(flag) && chosen.contains(flag);
    }

    public void set(Flag flag, boolean on) {
        if (on ? flags.add(flag) : flags.remove(flag)) {
            chosen.add(flag);
            store(flag.key(), Boolean.toString(on));
            changes.fire();
        }
    }

    /** Whether this contact's files are saved without a question. */
    public boolean isAlwaysAccepting(EcPublicKey contact) {
        return alwaysAccepted.contains(contact.fingerprint());
    }

    public void setAlwaysAccepting(EcPublicKey contact, boolean always) {
        if (always ? alwaysAccepted.add(contact.fingerprint()) : alwaysAccepted.remove(contact.fingerprint())) {
            store(ALWAYS_ACCEPT, String.join(",", alwaysAccepted));
        }
    }

    public boolean isDark() {
        return dark;
    }

    public void setDark(boolean dark) {
        this.dark = dark;
        store(THEME, dark ? "dark" : "light");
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

    /** One bad setting is reported, and does not cost the others. */
    private void read(Workers.Chore reading) {
        read(reading, "");
    }

    private boolean read(Workers.Chore reading, String consequence) {
        try {
            reading.run();
            return true;
        } catch (IOException | TercetException | InvalidPathException e) {
            onFailure.accept(new InvalidInputException(Failures.describe(e) + consequence, e));
            return false;
        }
    }

    private void store(String key, String value) {
        workers.doInOrder(() -> settings.put(key, value), onFailure);
    }
}
