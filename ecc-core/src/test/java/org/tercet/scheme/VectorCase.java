package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Outside;

/** One case of a file in the layout of NIST's CAVP: {@code name = value} lines under bracketed headings. */
record VectorCase(String place, Map<String, String> values) {
    private static final Pattern CURVE = Pattern.compile("^\\[([PK]-\\d+|E[A-E])");
    private static final Pattern HASH = Pattern.compile("SHA-(\\d+)]");
    private static final Map<String, String> CURVE_NAMES =
            Map.of("K-256", "secp256k1", "EA", "P-192", "EB", "P-224", "EC", "P-256", "ED", "P-384", "EE", "P-521");

    /** Reads the cases, each of which ends with the value named {@code last}, and insists on their number. */
    static List<VectorCase> read(String file, String last, int expected) throws IOException {
        List<VectorCase> cases = new ArrayList<>();
        Map<String, String> values = new HashMap<>();
        int lineNumber = 0;
        for (String line : Files.readAllLines(Outside.file("vectors/" + file))) {
            lineNumber++;
            if (line.startsWith("[")) {
                readHeading(line, values);
            } else if (line.matches("\\w+ =.*")) {
                String[] parts = line.split("=", 2);
                values.put(parts[0].strip(), parts[1].strip());
                if (parts[0].strip().equals(last)) {
                    cases.add(new VectorCase(file + ":" + lineNumber, Map.copyOf(values)));
                }
            }
        }
        assertThat(cases).hasSize(expected);
        return cases;
    }

    private static void readHeading(String line, Map<String, String> values) {
        Matcher curve = CURVE.matcher(line);
        if (curve.find()) {
            values.put("curve", CURVE_NAMES.getOrDefault(curve.group(1), curve.group(1)));
        }
        Matcher hash = HASH.matcher(line);
        if (hash.find()) {
            values.put("hash", "SHA_" + hash.group(1));
        }
    }

    Curve curve() {
        return Curve.named(values.get("curve"));
    }

    Hash hash() {
        return Hash.valueOf(values.get("hash"));
    }

    BigInteger number(String name) {
        return new BigInteger(values.get(name), 16);
    }

    byte[] bytes(String name) {
        return Samples.HEX.parseHex(values.get(name));
    }

    EcPrivateKey privateKey(String name) {
        return EcPrivateKey.fromBytes(curve(), number(name).toByteArray());
    }

    EcPublicKey publicKey(String x, String y) {
        return EcPublicKey.of(curve().point(number(x), number(y)));
    }

    boolean passes() {
        return values.get("Result").startsWith("P");
    }
}
