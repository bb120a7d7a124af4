package org.tercet.app.lab;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.tercet.app.lab.Stage.Value;
import org.tercet.curve.Point;
import org.tercet.scheme.ElGamal;

/** Writes out what stages produce: points in native decimal coordinates, as {@code ecc mul} does, and bytes in hex. */
final class Values {
    private static final int SHOWN_POINTS = 4;
    private static final int SHOWN_BYTES = 320;

    private Values() {}

    static Value number(String name, BigInteger number) {
        return new Value(name, number.toString());
    }

    static Value point(String name, Point point) {
        return new Value(name, point.isInfinity() ? "infinity" : "x = " + point.x() + "\ny = " + point.y());
    }

    static Value bytes(String name, byte[] bytes) {
        int shown = Math.min(bytes.length, SHOWN_BYTES);
        String rest = shown < bytes.length ? " … and " + (bytes.length - shown) + " more bytes" : "";
        return new Value(name, HexFormat.of().formatHex(bytes, 0, shown) + rest);
    }

    static List<Value> points(List<Point> points) {
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < Math.min(points.size(), SHOWN_POINTS); i++) {
            values.add(point("M[" + (i + 1) + "]", points.get(i)));
        }
        return withRemainder(values, points.size() - SHOWN_POINTS);
    }

    static List<Value> pairs(List<ElGamal.Pair> pairs) {
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < Math.min(pairs.size(), SHOWN_POINTS); i++) {
            values.add(point("C1[" + (i + 1) + "]", pairs.get(i).c1()));
            values.add(point("C2[" + (i + 1) + "]", pairs.get(i).c2()));
        }
        return withRemainder(values, pairs.size() - SHOWN_POINTS);
    }

    private static List<Value> withRemainder(List<Value> values, int remainder) {
        if (remainder > 0) {
            values.add(new Value("…", "and " + remainder + " more"));
        }
        return values;
    }
}
