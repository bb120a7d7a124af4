package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.LaneSupport;
import org.tercet.tuned.field.LaneWarmUp;
import org.tercet.tuned.field.Levels;
import org.tercet.tuned.multiply.LaneJob;
import org.tercet.tuned.multiply.LaneJob.Kernel;

/** The jobs that put one operation of Ed25519 or X25519 on lanes. Loaded only if {@link LaneSupport#isAllowed}. */
public final class SingleCalls {
    static final LaneJob<Ladder.Input, Ladder.Product> LADDER = new LaneJob<>(
            "single agreeing, in levels",
            Ladder::productWithoutLanes,
            () -> Levels.load(FIELD, "LadderStep")
                    .map(step -> inLevels(in -> Ladder.product(step.forAnotherCall(), in))),
            Samples::agreement,
            Ladder.Product::encode);

    static final LaneJob<long[], EdwardsPoint> BASE = new LaneJob<>(
            "single k·B",
            k -> BasePoint.table().multiply(k),
            () -> overRows((adder, k) -> adder.sum(BasePoint.table().select(k))),
            Samples::scalar,
            EdwardsPoint::encode);

    static final LaneJob<Equation, Boolean> VERIFY = new LaneJob<>(
            "single verifying, in levels",
            PublicPoint::holdsWithoutLanesVarTime,
            () -> edwardsLevels().map(sums -> inLevels(in -> PublicPoint.holdsVarTime(sums.get(), in))),
            i -> Samples.equation(i, false),
            Samples::encode);

    static final LaneJob<Equation, EdwardsPoint> VERIFY_PREPARED = new LaneJob<>(
            "single prepared verifying",
            PublicPoint::preparedSumWithoutLanesVarTime,
            () -> overRows(PublicPoint::preparedSumVarTime),
            i -> Samples.equation(i, true),
            EdwardsPoint::encode);

    private SingleCalls() {}

    public static List<LaneJob<?, ?>> ofEd25519() {
        return List.of(BASE, VERIFY, VERIFY_PREPARED);
    }

    public static List<LaneJob<?, ?>> ofX25519() {
        return List.of(BASE, LADDER);
    }

    private static <T, R> Kernel<T, R> inLevels(Function<T, R> code) {
        return Kernel.single(Levels.LANES, code, List.of());
    }

    private static Optional<Supplier<EdwardsLevels>> edwardsLevels() {
        return Levels.load(FIELD, "EdwardsTwice")
                .flatMap(twice -> Levels.load(FIELD, "EdwardsAdd").map(add -> () -> new EdwardsLevels(twice, add)));
    }

    /** Eight lanes each take a share of the rows. With four, adding one row at a time in levels measured faster. */
    private static <T, R> Optional<Kernel<T, R>> overRows(BiFunction<WindowTable.RowAdder, T, R> code) {
        return LaneSupport.load(FIELD)
                .flatMap(lanes -> lanes.lanes() > Levels.LANES
                        ? Optional.of(spread(lanes, code))
                        : edwardsLevels().map(sums -> inLevels(in -> code.apply(sums.get()::addAll, in))));
    }

    /** Only the three steps of an addition are warmed, which is a small part of the field's vector code. */
    private static <T, R> Kernel<T, R> spread(LaneField lanes, BiFunction<WindowTable.RowAdder, T, R> code) {
        return Kernel.single(
                lanes.lanes(),
                in -> code.apply(rows -> WindowTable.sum(lanes.forAnotherCall(), rows), in),
                List.of(
                        step(lanes, FusedField::add),
                        step(lanes, FusedField::subtract),
                        step(lanes, FusedField::multiply)));
    }

    interface Operation {
        void apply(FusedField field, long[] out, long[] a, long[] b);
    }

    static LaneWarmUp.Step step(LaneField lanes, Operation operation) {
        return new LaneWarmUp.Step(onOnes(lanes.forAnotherCall(), operation), onOnes(FIELD, operation));
    }

    private static Runnable onOnes(FusedField field, Operation operation) {
        long[] out = field.element();
        long[] one = field.one();
        return () -> operation.apply(field, out, one, one);
    }
}
