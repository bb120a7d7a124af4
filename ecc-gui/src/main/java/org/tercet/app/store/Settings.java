package org.tercet.app.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;

/**
 * The window's preferences, as lines of {@code key=value}. Each call reads the disk. People edit the file, so keys
 * ignore case and what parts their words, a value may be in quotes, and {@code #} starts a comment. A value that does
 * not fit throws {@link InvalidInputException}, and never silently gives the fallback.
 */
public final class Settings {
    private static final Pattern QUOTED = Pattern.compile("(?:[\"“](.*?)[\"”]|['‘](.*?)['’])(?:\\h*+#.*)?");

    /** A folder's name may hold a {@code #}, so a comment can follow a path only if that is in quotes. */
    private static final Pattern COMMENTED = Pattern.compile("([^/\\\\#]*+)(?<!\\H)#.*");

    private static final Pattern SEPARATOR = Pattern.compile("[\\p{Pd}_.\\h]");

    private final Home home;
    private final StoredFile file;

    Settings(Home home) {
        this.home = home;
        this.file = new StoredFile(
                home.directory().resolve("settings.txt"), "tercet-settings", "Remove it to get the defaults back.");
    }

    public String get(String key, String fallback) throws IOException {
        return find(key).map(Settings::value).orElse(fallback);
    }

    public int getInt(String key, int fallback, int min, int max) throws IOException {
        Optional<StoredFile.Line> line = find(key);
        if (line.isEmpty()) {
            return fallback;
        }
        String value = value(line.get());
        if (!value.matches("[-+]?[0-9]{1,10}") || Long.parseLong(value) < min || Long.parseLong(value) > max) {
            throw unfit(line.get(), "a number from " + min + " to " + max);
        }
        return Integer.parseInt(value);
    }

    /** One of the choices, as it is spelt here, whatever its case in the file. */
    public String getChoice(String key, String fallback, String... choices) throws IOException {
        return find(key)
                .map(line -> Arrays.stream(choices)
                        .filter(value(line)::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> unfit(line, String.join(" or ", choices))))
                .orElse(fallback);
    }

    /** Throws for the first line that is no comment and sets none of these keys, since it may be a mistyped one. */
    public void requireOnly(Collection<String> keys) throws IOException {
        for (StoredFile.Line line : read()) {
            if (!line.isComment() && keys.stream().noneMatch(key -> sets(line, key))) {
                throw at(
                        line,
                        line.text().contains("=") ? "there is no such setting" : "it is not of the form key=value");
            }
        }
    }

    /** Stores one value and keeps all other lines, those that this version does not know included. */
    public void put(String key, String value) throws IOException {
        if (key.contains("=") || (key + value).chars().anyMatch(c -> c == '\n' || c == '\r')) {
            throw new InvalidInputException("The setting " + key + " must fit on one line.");
        }
        String entry = key
                + '='
                + Stream.of(value, '"' + value + '"', "'" + value + "'")
                        .filter(written -> unwrapped(written).equals(value))
                        .findFirst()
                        .orElseThrow(() ->
                                new InvalidInputException("The setting " + key + " has too many quotes to be stored."));
        home.change(() -> {
            List<String> lines = new ArrayList<>();
            read().forEach(line -> lines.add(sets(line, key) ? entry : line.text()));
            if (!lines.contains(entry)) {
                lines.add(entry);
            }
            file.write(lines);
        });
    }

    private Optional<StoredFile.Line> find(String key) throws IOException {
        return read().stream().filter(line -> sets(line, key)).reduce((earlier, later) -> {
            if (!value(earlier).equals(value(later))) {
                throw at(later, key + " has another value on line " + earlier.number());
            }
            return later;
        });
    }

    private List<StoredFile.Line> read() throws IOException {
        return file.exists() ? file.lines(file.content()) : List.of();
    }

    private InvalidInputException unfit(StoredFile.Line line, String wanted) {
        return at(line, key(line) + " must be " + wanted);
    }

    private InvalidInputException at(StoredFile.Line line, String cause) {
        return new InvalidInputException(
                FileNames.display(file.path()) + ", line " + line.number() + ": " + cause + ".");
    }

    private static boolean sets(StoredFile.Line line, String key) {
        return !line.isComment()
                && line.text().contains("=")
                && SEPARATOR.matcher(key(line)).replaceAll("").equalsIgnoreCase(key.replace("-", ""));
    }

    private static String key(StoredFile.Line line) {
        return StoredFile.trim(line.text().substring(0, line.text().indexOf('=')));
    }

    private static String value(StoredFile.Line line) {
        return unwrapped(line.text().substring(line.text().indexOf('=') + 1));
    }

    private static String unwrapped(String written) {
        String value = StoredFile.trim(written);
        Matcher quoted = QUOTED.matcher(value);
        if (quoted.matches()) {
            return Objects.requireNonNullElse(quoted.group(1), quoted.group(2));
        }
        Matcher commented = COMMENTED.matcher(value);
        return commented.matches() ? StoredFile.trim(commented.group(1)) : value;
    }
}
