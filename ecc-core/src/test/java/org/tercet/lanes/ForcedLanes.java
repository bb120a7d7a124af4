package org.tercet.lanes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import org.tercet.scheme.BatchesAgainstSingleCalls;
import org.tercet.trace.LaneTraces;
import org.tercet.tuned.field.LaneFieldChecks;

/**
 * What {@link LanesTest} runs in a JVM with the lanes forced on. One group takes a quarter of a second under C1, and
 * several seconds in the interpreter, so those tiers get fewer cases of each kind.
 */
final class ForcedLanes {
    static final List<String> CURVES = List.of("P-256", "3dik-255", "secp256k1", "brainpoolP256r1");

    static final List<String> WIDE_CURVES = List.of("P-384", "3dik-383");

    private static final int LARGEST_BATCH = 70;

    private ForcedLanes() {}

    /** Takes the tier. A curve after it runs alone, and gets as many cases in the interpreter as under C1. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        String tier = arguments[0];
        boolean soak = arguments.length > 1;
        int lanes = Integer.getInteger("tercet.lanes");
        boolean warm = tier.equals("C2") && LaneFieldChecks.processorHasTheLanes();
        for (String name : soak ? List.of(arguments[1]) : CURVES) {
            Curve curve = Curve.named(name);
            assertEquals(lanes, warm ? Lanes.warmUp(curve) : Lanes.inUse(curve));
            checkField(curve, warm);
            BatchChecks batches = new BatchChecks(curve);
            if (warm) {
                batches.sizes(IntStream.rangeClosed(0, LARGEST_BATCH).toArray());
                awkwardInputs(
                        batches,
                        280,
                        2 * lanes + 3,
                        IntStream.range(0, 2 * lanes + 3).toArray());
                batches.meetingSums(true);
                boolean everySize = name.equals("secp256k1");
                new BatchesAgainstSingleCalls(curve, everySize ? LARGEST_BATCH : 2 * lanes + 1, 3).run();
            } else if (soak || !tier.equals("interpreter")) {
                batches.sizesOfProducts(shareOfTheSizes(name));
                batches.sizes(lanes + 1);
                awkwardInputs(batches, lanes, lanes, 1);
                batches.meetingSums(true);
            } else if (name.equals(lanes == 4 ? "secp256k1" : "P-256")) {
                batches.sizesOfProducts(0, 1, lanes - 1, lanes + 1);
                awkwardInputs(batches, lanes, lanes, 1);
            }
            if (tier.equals("C1")) {
                LaneTraces.requireOneTrace(curve);
            }
            System.out.println(name);
        }
        for (String name : soak ? List.<String>of() : WIDE_CURVES) {
            wide(Curve.named(name), lanes, tier, warm);
            System.out.println(name);
        }
    }

    /** Only the generated field differs from the other curves, and its cold code is three times as slow. */
    private static void wide(Curve curve, int lanes, String tier, boolean warm) {
        assertEquals(lanes, Lanes.inUse(curve));
        checkField(curve, warm);
        BatchChecks batches = new BatchChecks(curve);
        if (warm) {
            awkwardInputs(batches, 64, lanes + 1, 0, lanes);
            batches.meetingSums(true);
            new BatchesAgainstSingleCalls(curve, 2 * lanes + 1, 3).run();
        } else if (tier.equals("C2")) {
            batches.edgeScalars(lanes);
            batches.meetingSums(false);
        }
    }

    private static void checkField(Curve curve, boolean warm) {
        LaneFieldChecks field = new LaneFieldChecks(curve);
        if (warm) {
            field.theLoopsAllocateNothing();
        }
        field.everyStepMatchesBigInteger(warm ? 1500 : 48);
    }

    private static void awkwardInputs(BatchChecks batches, int edgeScalars, int signatures, int... badPlaces) {
        batches.edgeScalars(edgeScalars);
        batches.badSignatures(signatures, badPlaces);
        batches.mixedPoints();
        batches.meetingSums(false);
    }

    /** The curves take turns, so that together they meet every size. */
    private static int[] shareOfTheSizes(String curve) {
        return IntStream.rangeClosed(0, LARGEST_BATCH)
                .filter(size -> size / 4 % CURVES.size() == CURVES.indexOf(curve))
                .toArray();
    }
}
