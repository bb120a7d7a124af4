package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.LaneSupport;
import org.tercet.tuned.field.LaneWarmUp;
import org.tercet.tuned.multiply.LaneJob;
import org.tercet.tuned.multiply.LaneJob.Kernel;

/** The jobs that put one operation of Ed25519 or X25519 in each lane. Loaded only if {@link LaneSupport#isAllowed}. */
public final class BatchJobs {
    private static final long[] MASKS = new long[8];
    private static final SingleCalls.Operation SQUARE = (field, out, a, b) -> field.square(out, a);
    private static final SingleCalls.Operation SWAP = (field, out, a, b) -> field.swapIf(out, out, MASKS);
    private static final SingleCalls.Operation NEGATE = (field, out, a, b) -> field.negateIf(out, -1);

    static final LaneJob<Ladder.Input, Ladder.Product> LADDER = new LaneJob<>(
            "batches of agreeing",
            Ladder::productWithoutLanes,
            () -> kernel(Ladder::products, SQUARE, (field, out, a, b) -> field.addMultiple(out, a, b, 3)),
            Samples::agreement,
            Ladder.Product::encode);

    static final LaneJob<long[], EdwardsPoint> BASE = new LaneJob<>(
            "batches of k·B",
            k -> BasePoint.table().multiply(k),
            () -> kernel((lanes, ks) -> BasePoint.table().multiply(lanes, ks).eachLane(lanes), NEGATE),
            Samples::scalar,
            EdwardsPoint::encode);

    static final LaneJob<Equation, Boolean> VERIFY = new LaneJob<>(
            "batches of verifying",
            PublicPoint::holdsWithoutLanesVarTime,
            () -> kernel(LaneEquations::holdVarTime, SQUARE, NEGATE),
            i -> Samples.equation(i, false),
            Samples::encode);

    static final LaneJob<Equation, EdwardsPoint> VERIFY_PREPARED = new LaneJob<>(
            "batches of prepared verifying",
            PublicPoint::preparedSumWithoutLanesVarTime,
            () -> kernel(PublicPoint::preparedSumsVarTime, NEGATE),
            i -> Samples.equation(i, true),
            EdwardsPoint::encode);

    private BatchJobs() {}

    public static List<LaneJob<?, ?>> ofEd25519() {
        return List.of(BASE, VERIFY, VERIFY_PREPARED);
    }

    public static List<LaneJob<?, ?>> ofX25519() {
        return List.of(LADDER);
    }

    /** Warms the steps that all four kernels use, and the given ones. */
    private static <T, R> Optional<Kernel<T, R>> kernel(
            BiFunction<LaneField, List<T>, List<R>> code, SingleCalls.Operation... own) {
        Stream<SingleCalls.Operation> common =
                Stream.of(FusedField::multiply, FusedField::add, FusedField::subtract, SWAP);
        return LaneSupport.load(FIELD).map(lanes -> {
            List<LaneWarmUp.Step> steps = Stream.concat(common, Stream.of(own))
                    .map(operation -> SingleCalls.step(lanes, operation))
                    .toList();
            return Kernel.batch(lanes.lanes(), group -> code.apply(lanes.forAnotherCall(), group), steps);
        });
    }
}
