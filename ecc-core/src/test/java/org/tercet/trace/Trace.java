package org.tercet.trace;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** A digest of what code from a {@link TracingLoader} did, in order. One is recorded at a time, on one thread. */
public final class Trace {
    private static final long MIXER = 0x9e3779b97f4a7c15L;
    private static Trace current;

    private final Map<String, long[]> byMethod = new HashMap<>();
    private long digest;

    private Trace() {}

    static Trace of(Runnable work) {
        Trace trace = new Trace();
        current = trace;
        try {
            work.run();
        } finally {
            current = null;
        }
        return trace;
    }

    public static void note(int value, String method) {
        if (current != null) {
            long[] own = current.byMethod.computeIfAbsent(method, name -> new long[1]);
            own[0] = mix(own[0], value);
            current.digest = mix(current.digest, (long) method.hashCode() << 32 ^ value);
        }
    }

    public static void note(BigInteger value, String method) {
        note(Objects.hashCode(value), method);
    }

    public static void arraycopy(Object from, int start, Object to, int offset, int length, String method) {
        note(start, method);
        note(offset, method);
        note(length, method);
        System.arraycopy(from, start, to, offset, length);
    }

    Set<String> methods() {
        return byMethod.keySet();
    }

    /** Names the methods that behaved differently. Empty only if the traces are the same. */
    Set<String> differences(Trace other) {
        Set<String> methods = new TreeSet<>(methods());
        methods.addAll(other.methods());
        methods.removeIf(method -> Objects.deepEquals(byMethod.get(method), other.byMethod.get(method)));
        return methods.isEmpty() && digest != other.digest ? Set.of("the order of calls") : methods;
    }

    private static long mix(long state, long value) {
        return Long.rotateLeft((state ^ value) * MIXER + 1, 29);
    }
}
