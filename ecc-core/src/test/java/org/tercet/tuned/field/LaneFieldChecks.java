package org.tercet.tuned.field;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tercet.tuned.field.LimbFieldTest.OPERANDS;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import org.tercet.curve.Curve;
import org.tercet.tuned.field.LimbFieldTest.Step;
import org.tercet.tuned.group.Affine;
import org.tercet.tuned.group.Jacobian;
import org.tercet.tuned.group.Xyzz;

/** Checks of one curve's lane field, for a JVM in which the lanes are forced on. */
public final class LaneFieldChecks {
    private static final int STRAY_CONVERSIONS = 6;
    static final int BYTES_OF_A_CONVERSION = 352;

    private final Curve curve;
    private final LaneField field;

    public LaneFieldChecks(Curve curve) {
        this.curve = curve;
        this.field =
                LaneSupport.load(LimbField.generated(curve.p()).orElseThrow()).orElseThrow();
    }

    /** Wider vectors than the processor has still give right results, but are never compiled to its instructions. */
    public static boolean processorHasTheLanes() throws ReflectiveOperationException {
        Class<?> unit = Class.forName("org.tercet.tuned.field.VectorUnit");
        return ((IntSupplier) unit.getDeclaredConstructor().newInstance()).getAsInt() >= LaneSupport.lanes();
    }

    /** The first 32 lanes take every mix of all-lowest and all-highest operands, and the rest other awkward limbs. */
    public void everyStepMatchesBigInteger(int cases) {
        LimbModel model = new LimbModel(field.narrow());
        Random random = new Random(curve.name().hashCode());
        List<Step> steps = LimbFieldTest.steps(field);
        for (int first = 0; first < cases; first += field.lanes()) {
            long[][] in = new long[OPERANDS][field.element().length];
            BigInteger[][] values = new BigInteger[field.lanes()][OPERANDS];
            for (int lane = 0; lane < field.lanes(); lane++) {
                int number = first + lane;
                for (int i = 0; i < OPERANDS; i++) {
                    long[] limbs =
                            number < 1 << OPERANDS ? model.extreme((number >> i & 1) == 1) : model.awkward(random);
                    field.put(in[i], lane, limbs);
                    values[lane][i] = model.value(limbs);
                }
            }
            for (Step step : steps) {
                long[] out = field.element();
                step.code().accept(out, in);
                for (int lane = 0; lane < field.lanes(); lane++) {
                    long[] limbs = field.get(out, lane);
                    assertEquals(step.model().apply(values[lane]).mod(curve.p()), model.value(limbs), step.name());
                    assertTrue(model.isBounded(limbs), step.name());
                }
                long[][] aliased = Arrays.stream(in).map(long[]::clone).toArray(long[][]::new);
                long[] destination = aliased[random.nextInt(OPERANDS)];
                step.code().accept(destination, aliased);
                assertArrayEquals(out, destination, step.name());
            }
        }
    }

    /**
     * A method that the JIT could not inline whole would allocate for every vector, and run ten times slower. Before
     * JDK 25 a stray conversion between longs and doubles is let pass: JDK 17 now and then fails to compile one.
     */
    public void theLoopsAllocateNothing() {
        Affine addend = new Affine(field);
        Jacobian jacobian = new Jacobian(addend);
        Xyzz xyzz = new Xyzz(addend);
        long[] x = field.element();
        long[] y = field.element();
        long[][] table = new long[16][2 * x.length];
        int[][] digits = new int[field.lanes()][1];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allowed = Runtime.version().feature() >= 25 ? 0 : 300 * STRAY_CONVERSIONS * BYTES_OF_A_CONVERSION;
        long allocated = Long.MAX_VALUE;
        // The first passes may still meet code that the JIT is about to compile.
        for (int pass = 0; pass < 100 && allocated > allowed; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 300; i++) {
                jacobian.twice();
                jacobian.add(addend);
                xyzz.add(addend);
                field.select(x, y, table, digits, 0);
                field.selectNarrow(x, y, table, 0, digits, 0);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertTrue(allocated <= allowed, curve + " allocates " + allocated + " bytes");
    }
}
