package org.tercet.app.lab;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tercet.app.lab.Stage.Value;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;

/** Writes out what stages produce: points in native decimal coordinates, as {@code ecc mul} does, and bytes in hex. */
public final class Values {
    private static final int SHOWN_POINTS = 16;
    private static final int SHOWN_BYTES = 320;

    private Values() {}

    public static Value number(String name, BigInteger number) {
        return new Value(name, number.toString());
    }

    static Value number(String name, Scalar number) {
        return number(name, number.toBigIntegerVarTime());
    }

    public static Value point(String name, Point point) {
        if (point.isInfinity()) {
            return new Value(name, "∞");
        }
        boolean small = SmallCurve.fits(point.curve().p());
        return new Value(
                name,
                small ? Notation.point(List.of(point.x(), point.y())) : "x = " + point.x() + "\ny = " + point.y());
    }

    static Value point(String name, SmallPoint point) {
        return new Value(name, point.toString());
    }

    static Value bytes(String name, byte[] bytes) {
        int shown = Math.min(bytes.length, SHOWN_BYTES);
        String rest = shown < bytes.length ? " … and " + (bytes.length - shown) + " more bytes" : "";
        return new Value(name, HexFormat.of().formatHex(bytes, 0, shown) + rest);
    }

    static List<Value> concat(List<Value> first, List<Value> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The values of each item of a long list, numbered from 1 in their names, as far as they are shown. */
    static <T> List<Value> numbered(List<T> items, Function<T, List<Value>> values) {
        List<Value> all = new ArrayList<>();
        for (int i = 0; i < Math.min(items.size(), SHOWN_POINTS); i++) {
            for (Value value : values.apply(items.get(i))) {
                all.add(new Value(value.name() + "[" + (i + 1) + "]", value.text()));
            }
        }
        if (items.size() > SHOWN_POINTS) {
            all.add(new Value("…", "and " + (items.size() - SHOWN_POINTS) + " more"));
        }
        return all;
    }
}
