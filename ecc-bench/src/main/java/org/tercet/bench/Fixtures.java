package org.tercet.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the rows of one JVM share: their inputs, and what their set-up found. */
public final class Fixtures {
    /** Where the time of k·P depends on k, each call takes the same few scalars, so that rivals do the same work. */
    public static final int SCALARS = 4;

    private static final Map<Object, Object> BUILT = new HashMap<>();

    private static final Map<String, String> FACTS = new TreeMap<>();

    private Fixtures() {}

    /** Returns what {@code factory} gave when this JVM first asked for {@code key}. Factories may nest. */
    @SuppressWarnings("unchecked")
    public static synchronized <T> T once(Object key, Callable<T> factory) {
        Object value = BUILT.get(key);
        if (value == null) {
            try {
                value = factory.call();
            } catch (Exception e) {
                throw new IllegalStateException("cannot set up " + key + ": " + e.getMessage(), e);
            }
            BUILT.put(key, value);
        }
        return (T) value;
    }

    /** Keeps something that set-up found out about this JVM, for the report. If it changes, all its lines are kept. */
    public static synchronized void note(String name, String value) {
        FACTS.merge(name, value, Fixtures::distinctLines);
    }

    public static String distinctLines(String first, String second) {
        return Stream.concat(first.lines(), second.lines()).distinct().collect(Collectors.joining("\n"));
    }

    public static synchronized Map<String, String> facts() {
        return Map.copyOf(FACTS);
    }

    /** Runs a check of results only the first time that this JVM meets {@code configuration}. */
    public static void checkOnce(List<?> configuration, Callable<Boolean> check) {
        check(once(configuration, check), configuration.toString());
    }

    /** Stops a benchmark that would time a wrong answer. */
    public static void check(boolean correct, String what) {
        if (!correct) {
            throw new IllegalStateException("wrong result: " + what);
        }
    }
}
