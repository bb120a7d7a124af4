package org.tercet.bench.run;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Records to and from JSON files. */
public final class Json {
    private static final Gson GSON =
            new GsonBuilder().disableHtmlEscaping().setPrettyPrinting().create();

    private Json() {}

    public static void write(Path file, Object value) throws IOException {
        Files.writeString(file, GSON.toJson(value) + "\n");
    }

    public static <T> T read(Path file, Class<T> type) throws IOException {
        String text = Files.readString(file);
        T value;
        try {
            value = GSON.fromJson(text, type);
        } catch (RuntimeException e) {
            throw new IOException(file + " is damaged, or was not written by this program", e);
        }
        if (value == null) {
            throw new IOException(file + " is empty");
        }
        return value;
    }
}
