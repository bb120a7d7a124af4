package org.tercet.app.store;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.tercet.InvalidInputException;

/** The window's preferences, as lines of {@code key=value}. Each call reads the disk. */
public final class Settings {
    private final Home home;
    private final StoredFile file;

    Settings(Home home) {
        this.home = home;
        this.file = new StoredFile(
                home.directory().resolve("settings.txt"), "tercet-settings", "Remove it to get the defaults back.");
    }

    public String get(String key, String fallback) throws IOException {
        return read().getOrDefault(key, fallback);
    }

    /** The fallback also stands in for a value that is not a number. */
    public int getInt(String key, int fallback) throws IOException {
        try {
            return Integer.parseInt(get(key, ""));
        } catch (NumberFormatException e) {
            return fallback;
        }
    }

    /** Stores one value and keeps all others, those that this version does not know included. */
    public void put(String key, String value) throws IOException {
        if (key.contains("=") || (key + value).chars().anyMatch(c -> c == '\n' || c == '\r')) {
            throw new InvalidInputException("The setting " + key + " must fit on one line.");
        }
        home.change(() -> {
            Map<String, String> all = read();
            all.put(key, value);
            file.write(all.entrySet().stream()
                    .map(entry -> entry.getKey() + '=' + entry.getValue())
                    .toList());
        });
    }

    private Map<String, String> read() throws IOException {
        Map<String, String> all = new TreeMap<>();
        if (file.exists()) {
            for (String line : file.read()) {
                int equals = line.indexOf('=');
                if (equals < 0) {
                    throw file.damaged("a line is not of the form key=value");
                }
                all.put(
                        line.substring(0, equals).strip(),
                        line.substring(equals + 1).strip());
            }
        }
        return all;
    }
}
