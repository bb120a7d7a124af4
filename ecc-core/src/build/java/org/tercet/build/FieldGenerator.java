package org.tercet.build;

import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;

/**
 * Writes unrolled field code for the prime of each named curve. It tries layouts from the fastest down, and keeps the
 * first for which every bound can be proved. Arguments: the table of named curves, and the folder to write to.
 * The lanes go into a folder of their own, since only they are compiled against the incubating Vector API.
 */
public final class FieldGenerator {
    /** The widest limb that a double holds exactly. */
    private static final int MAX_WIDTH = 53;

    private static final Set<String> WITH_LANES =
            Set.of("P-256", "3dik-255", "secp256k1", "brainpoolP256r1", "P-384", "3dik-383");

    private FieldGenerator() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[1], "org", "tercet", "tuned", "field"));
        Path lanes = Files.createDirectories(Path.of(args[1]).resolveSibling("lanes"));
        StringBuilder laneFiles =
                new StringBuilder(quoted(update(lanes.resolve("VectorUnit.java"), LaneSource.VECTOR_UNIT)));
        StringBuilder cases = new StringBuilder();
        Set<BigInteger> done = new HashSet<>();
        for (String entry : Files.readString(Path.of(args[0])).split("\\R\\R")) {
            Properties curve = new Properties();
            curve.load(new StringReader(entry));
            if (curve.containsKey("p") && done.add(number(curve, "p"))) {
                BigInteger p = number(curve, "p");
                String className = "Field" + curve.getProperty("name").replace("-", "");
                int d = smallestD(p, weierstrassA(curve));
                Proved field = firstProved(className, p, d);
                update(folder.resolve(className + ".java"), field.source());
                if (WITH_LANES.contains(curve.getProperty("name"))) {
                    LaneSource source = new LaneSource(className + "Lanes", field.layout(), d);
                    laneFiles.append(quoted(update(lanes.resolve(source.className() + ".java"), source.write())));
                }
                for (Formula formula : Formula.of(curve.getProperty("name"), d)) {
                    LevelSource source = new LevelSource(className + formula.name() + "Lanes", field.layout(), formula);
                    laneFiles.append(quoted(update(lanes.resolve(source.className() + ".java"), source.write())));
                }
                cases.append(
                        "            case \"%s\" -> Optional.of(new %s());\n".formatted(p.toString(16), className));
            }
        }
        update(lanes.resolve("sources.txt"), laneFiles.toString());
        update(folder.resolve("GeneratedFields.java"), """
                package org.tercet.tuned.field;

                import java.util.Optional;

                /** Generated: finds the field of a prime, given in hex. */
                final class GeneratedFields {
                    private GeneratedFields() {}

                    static Optional<FusedField> find(String p) {
                        return switch (p) {
                %s            default -> Optional.empty();
                        };
                    }
                }
                """.formatted(cases));
    }

    /** Writing a field is what proves its bounds. */
    private record Proved(Layout layout, String source) {}

    private static Proved firstProved(String className, BigInteger p, int d) {
        List<String> failures = new ArrayList<>();
        int fewest = Layout.ceilDiv(p.bitLength(), MAX_WIDTH);
        for (int limbs = fewest; limbs <= fewest + 1; limbs++) {
            for (Layout.Reduction reduction : Layout.Reduction.values()) {
                try {
                    Layout layout = new Layout(p, limbs, reduction);
                    return new Proved(layout, new FieldSource(className, layout, d).write());
                } catch (BoundException e) {
                    failures.add(reduction + " on " + limbs + " limbs: " + e.getMessage());
                }
            }
        }
        throw new IllegalStateException("No layout carries " + className + ": " + failures);
    }

    /**
     * Scaling (x, y) to (z²x, z³y) multiplies a curve's a by z⁴. This finds the cheapest d for which that can give
     * a = 3d, so that doubling needs no multiplication by a.
     */
    private static int smallestD(BigInteger p, BigInteger a) {
        if (a.signum() == 0) {
            return 0;
        }
        BigInteger units = p.subtract(BigInteger.ONE);
        BigInteger fourthPowers = units.divide(units.gcd(BigInteger.valueOf(4)));
        for (int d : new int[] {-1, 1, -2, 2, -3, 3}) {
            BigInteger ratio = BigInteger.valueOf(3L * d).multiply(a.modInverse(p));
            if (ratio.modPow(fourthPowers, p).equals(BigInteger.ONE)) {
                return d;
            }
        }
        throw new IllegalStateException("No small d fits the curve over " + p);
    }

    private static BigInteger weierstrassA(Properties curve) {
        BigInteger a = number(curve, "a");
        boolean shifted = curve.getProperty("form").equals("TRIPLING_ORIENTED");
        return shifted ? a.multiply(BigInteger.TWO.subtract(a)).multiply(BigInteger.valueOf(3)) : a;
    }

    private static BigInteger number(Properties curve, String key) {
        return new BigInteger(curve.getProperty(key), 16);
    }

    /** A line of javac's argument file, in which a backslash would be an escape. */
    private static String quoted(Path file) {
        return '"' + file.toString().replace('\\', '/') + "\"\n";
    }

    /** Leaves an unchanged file alone, or every build would compile the module again. */
    private static Path update(Path file, String source) throws IOException {
        if (!Files.exists(file) || !Files.readString(file).equals(source)) {
            Files.writeString(file, source);
        }
        return file;
    }
}
