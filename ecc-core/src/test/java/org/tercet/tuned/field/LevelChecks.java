package org.tercet.tuned.field;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.tercet.curve.Curve;

/** Checks of one generated formula against its polynomials, for a JVM in which the lanes are forced on. */
public final class LevelChecks {
    private static final int ELEMENTS = 2 * Levels.LANES;

    /** Takes the lanes of p and then those of q. */
    private interface Model {
        List<BigInteger> apply(BigInteger[] in, boolean swap);
    }

    private final String name;
    private final Levels levels;
    private final Model model;

    private LevelChecks(FusedField field, String formula, Model model) {
        this.name = field.getClass().getSimpleName() + " " + formula;
        this.levels = Levels.load(field, formula).orElseThrow();
        this.model = model;
    }

    public static List<LevelChecks> of(Curve curve) {
        FusedField field = LimbField.generated(curve.p()).orElseThrow();
        List<LevelChecks> checks = new ArrayList<>(List.of(
                new LevelChecks(field, "Twice", (in, swap) -> twice(in, field.d())),
                new LevelChecks(field, "Add", (in, swap) -> add(in))));
        if (curve.name().equals("3dik-255")) {
            checks.add(new LevelChecks(field, "LadderStep", LevelChecks::ladderStep));
            checks.add(new LevelChecks(field, "EdwardsTwice", (in, swap) -> edwardsTwice(in)));
            checks.add(new LevelChecks(field, "EdwardsAdd", (in, swap) -> edwardsAdd(in)));
        }
        return checks;
    }

    /** Every other case mixes all-lowest and all-highest elements, and 512 cases meet every such mix. */
    public void matchesBigInteger(int cases) {
        LimbModel limbs = new LimbModel(levels.field());
        Random random = new Random(name.hashCode());
        for (int number = 0; number < cases; number++) {
            int mix = number / 2 * 37;
            long[][] operands = {levels.operand(), levels.operand()};
            BigInteger[] in = new BigInteger[ELEMENTS];
            for (int i = 0; i < ELEMENTS; i++) {
                long[] element = number % 2 == 0 ? limbs.extreme((mix >> i & 1) == 1) : limbs.awkward(random);
                Levels.put(operands[i / Levels.LANES], i % Levels.LANES, element);
                in[i] = limbs.value(element);
            }
            boolean swap = random.nextBoolean();
            levels.apply(operands[0], operands[1], swap ? -1 : 0);
            List<BigInteger> expected = model.apply(in, swap);
            for (int lane = 0; lane < Levels.LANES; lane++) {
                long[] result = Levels.get(operands[0], lane);
                String where = name + ", case " + number + ", lane " + lane;
                assertEquals(expected.get(lane).mod(levels.field().modulus().value()), limbs.value(result), where);
                assertTrue(limbs.isBounded(result), where);
            }
        }
    }

    /** The first passes get it compiled. Before JDK 25 two stray conversions pass, as in {@link LaneFieldChecks}. */
    public void allocatesNothing() {
        long[] p = levels.operand();
        long[] q = levels.operand();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allowed = Runtime.version().feature() >= 25 ? 0 : 200 * 2 * LaneFieldChecks.BYTES_OF_A_CONVERSION;
        long allocated = Long.MAX_VALUE;
        for (int pass = 0; pass < 200 && allocated > allowed; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 200; i++) {
                levels.apply(p, q, -(i & 1));
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertTrue(allocated <= allowed, name + " allocates " + allocated + " bytes");
    }

    /** dbl-2008-s-1, where in[1] is the U = 2Y of that formula. */
    private static List<BigInteger> twice(BigInteger[] in, int d) {
        BigInteger v = in[1].pow(2);
        BigInteger w = in[1].multiply(v);
        BigInteger s = in[0].multiply(v);
        BigInteger m = times(3, in[0].pow(2)).add(times(3 * d, in[2].pow(2)));
        BigInteger x = m.pow(2).subtract(times(2, s));
        BigInteger twoY = times(2, m.multiply(s.subtract(x))).subtract(w.multiply(in[1]));
        return List.of(x, twoY, v.multiply(in[2]), w.multiply(in[3]));
    }

    /** madd-2008-s with both y doubled, which doubles z too. */
    private static List<BigInteger> add(BigInteger[] in) {
        BigInteger h = in[4].multiply(in[2]).subtract(in[0]);
        BigInteger r = in[5].multiply(in[3]).subtract(in[1]);
        BigInteger j = times(4, h.pow(3));
        BigInteger v = times(4, in[0].multiply(h.pow(2)));
        BigInteger x = r.pow(2).subtract(j).subtract(times(2, v));
        BigInteger twoY = times(2, r.multiply(v.subtract(x)).subtract(in[1].multiply(j)));
        return List.of(x, twoY, times(4, in[2].multiply(h.pow(2))), times(2, in[3].multiply(j)));
    }

    /** RFC 7748, section 5, multiplied out. */
    private static List<BigInteger> ladderStep(BigInteger[] in, boolean swap) {
        BigInteger x = in[swap ? 2 : 0];
        BigInteger z = in[swap ? 3 : 1];
        BigInteger xz = x.multiply(z);
        return List.of(
                x.pow(2).subtract(z.pow(2)).pow(2),
                times(4, xz).multiply(x.pow(2).add(times(486662, xz)).add(z.pow(2))),
                times(4, in[0].multiply(in[2]).subtract(in[1].multiply(in[3])).pow(2)),
                times(4, in[0].multiply(in[3]).subtract(in[1].multiply(in[2])).pow(2))
                        .multiply(in[7]));
    }

    private static List<BigInteger> edwardsTwice(BigInteger[] in) {
        BigInteger g = in[1].pow(2).subtract(in[0].pow(2));
        return extended(
                times(2, in[0].multiply(in[1])),
                times(2, in[2].pow(2)).subtract(g),
                g,
                in[0].pow(2).add(in[1].pow(2)));
    }

    private static List<BigInteger> edwardsAdd(BigInteger[] in) {
        BigInteger a = in[1].subtract(in[0]).multiply(in[4]);
        BigInteger b = in[1].add(in[0]).multiply(in[5]);
        BigInteger c = in[3].multiply(in[7]);
        BigInteger d = in[2].multiply(in[6]);
        return extended(b.subtract(a), d.subtract(c), d.add(c), b.add(a));
    }

    private static List<BigInteger> extended(BigInteger e, BigInteger f, BigInteger g, BigInteger h) {
        return List.of(e.multiply(f), g.multiply(h), f.multiply(g), e.multiply(h));
    }

    private static BigInteger times(int factor, BigInteger value) {
        return value.multiply(BigInteger.valueOf(factor));
    }
}
