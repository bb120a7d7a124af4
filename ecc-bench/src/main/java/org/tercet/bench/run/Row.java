package org.tercet.bench.run;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One figure to measure: a JMH benchmark method with a value for each of its parameters.
 *
 * @param shots for an operation too slow to repeat, how often each JVM runs it; otherwise 0
 * @param watchesResources whether its CPU time and peak heap are reported, which needs longer samples
 */
public record Row(String benchmark, Map<String, String> params, int shots, boolean watchesResources) {

    /** {@code namesAndValues} alternates the name of a parameter with its value. */
    public static Row of(Class<?> type, String method, Object... namesAndValues) {
        Map<String, String> params = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object value = namesAndValues[i + 1];
            params.put(namesAndValues[i].toString(), value instanceof Enum<?> named ? named.name() : value.toString());
        }
        return new Row(type.getName() + "." + method, params, 0, false);
    }

    public Row singleShot(int times) {
        return new Row(benchmark, params, times, watchesResources);
    }

    public Row watchingResources() {
        return new Row(benchmark, params, shots, true);
    }

    /** Such as {@code JcaBenchmark.sign curve=P-256 provider=TERCET}. */
    public String id() {
        int classStart = benchmark.lastIndexOf('.', benchmark.lastIndexOf('.') - 1) + 1;
        return benchmark.substring(classStart)
                + params.entrySet().stream().map(param -> " " + param).collect(Collectors.joining());
    }
}
