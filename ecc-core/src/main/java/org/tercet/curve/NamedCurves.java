package org.tercet.curve;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringTokenizer;
import org.tercet.Form;

/** The built-in curves. Tests validate their parameters, so that start-up need not. */
final class NamedCurves {
    private static final Map<String, Curve> BY_NAME = new HashMap<>();
    private static final Map<String, Curve> BY_OID = new HashMap<>();
    static final List<Curve> ALL = load();

    private NamedCurves() {}

    static Optional<Curve> find(String name) {
        String stripped = name.strip();
        String oid = stripped.regionMatches(true, 0, "OID.", 0, 4) ? stripped.substring(4) : stripped;
        Curve byOid = BY_OID.get(oid);
        return Optional.ofNullable(byOid != null ? byOid : BY_NAME.get(lettersAndDigits(stripped)));
    }

    private static String lettersAndDigits(String name) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLetterOrDigit(name.charAt(i))) {
                kept.append(Character.toLowerCase(name.charAt(i)));
            }
        }
        return kept.toString();
    }

    private static List<Curve> load() {
        List<Map<String, String>> entries = new ArrayList<>();
        for (StringTokenizer lines = new StringTokenizer(readTable(), "\r\n"); lines.hasMoreTokens(); ) {
            String line = lines.nextToken();
            if (line.startsWith("name")) {
                entries.add(new HashMap<>());
            }
            if (!line.startsWith("#")) {
                int equals = line.indexOf(" = ");
                entries.get(entries.size() - 1).put(line.substring(0, equals), line.substring(equals + 3));
            }
        }
        List<Curve> curves = new ArrayList<>();
        for (Map<String, String> entry : entries) {
            curves.add(register(entry));
        }
        return List.copyOf(curves);
    }

    private static Curve register(Map<String, String> entry) {
        String name = text(entry, "name");
        CurveParameters parameters = new CurveParameters(
                name,
                Form.valueOf(text(entry, "form")),
                hex(entry, "p"),
                hex(entry, "a"),
                hex(entry, "b"),
                hex(entry, "gx"),
                hex(entry, "gy"),
                hex(entry, "n"),
                BigInteger.ONE);
        String oid = entry.get("oid");
        Curve curve = new Curve(parameters.canonical(name), true, oid, List.of());
        BY_NAME.put(lettersAndDigits(name), curve);
        for (StringTokenizer aliases = new StringTokenizer(entry.getOrDefault("aliases", ""));
                aliases.hasMoreTokens(); ) {
            BY_NAME.put(lettersAndDigits(aliases.nextToken()), curve);
        }
        if (oid != null) {
            BY_OID.put(oid, curve);
        }
        return curve;
    }

    private static String readTable() {
        try (InputStream in = Objects.requireNonNull(NamedCurves.class.getResourceAsStream("named-curves.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(Map<String, String> entry, String key) {
        return Objects.requireNonNull(entry.get(key), key);
    }

    private static BigInteger hex(Map<String, String> entry, String key) {
        return new BigInteger(text(entry, key), 16);
    }
}
