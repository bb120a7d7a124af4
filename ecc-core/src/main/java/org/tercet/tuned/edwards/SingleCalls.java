package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneDrill;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.LaneSupport;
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
            SingleCalls::sampleAgreement,
            Ladder.Product::encode);

    static final LaneJob<long[], EdwardsPoint> BASE = new LaneJob<>(
            "single k·B",
            k -> BasePoint.table().multiply(k),
            () -> overRows((adder, k) -> adder.sum(BasePoint.table().select(k))),
            () -> sampleScalar(3),
            EdwardsPoint::encode);

    static final LaneJob<Equation, Boolean> VERIFY = new LaneJob<>(
            "single verifying, in levels",
            PublicPoint::holdsWithoutLanesVarTime,
            () -> edwardsLevels().map(sums -> inLevels(in -> PublicPoint.holdsVarTime(sums.get(), in))),
            () -> sampleEquation(false),
            SingleCalls::encode);

    static final LaneJob<Equation, EdwardsPoint> VERIFY_PREPARED = new LaneJob<>(
            "single prepared verifying",
            PublicPoint::preparedSumWithoutLanesVarTime,
            () -> overRows(PublicPoint::preparedSumVarTime),
            () -> sampleEquation(true),
            EdwardsPoint::encode);

    private SingleCalls() {}

    public static List<LaneJob<?, ?>> ofEd25519() {
        return List.of(BASE, VERIFY, VERIFY_PREPARED);
    }

    public static List<LaneJob<?, ?>> ofX25519() {
        return List.of(BASE, LADDER);
    }

    static byte[] encode(boolean verdict) {
        return new byte[verdict ? 1 : 0];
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

    static LaneDrill.Step step(LaneField lanes, Operation operation) {
        return new LaneDrill.Step(onOnes(lanes.forAnotherCall(), operation), onOnes(FIELD, operation));
    }

    private static Runnable onOnes(FusedField field, Operation operation) {
        long[] out = field.element();
        long[] one = field.one();
        return () -> operation.apply(field, out, one, one);
    }

    /** A true equation, as a wrong kernel would call it false: with A = a·B and R = r·B, s is r + ka. */
    static Equation sampleEquation(boolean prepared) {
        PublicPoint key = PublicPoint.decodeVarTime(samplePoint(3)).orElseThrow();
        long[] k = sampleScalar(7);
        long[] s = Scalars25519.reduce(Scalars25519.multiplyAdd(k, sampleScalar(3), sampleScalar(5)));
        return new Equation(prepared ? key.prepare() : key, samplePoint(5), s, k);
    }

    static Ladder.Input sampleAgreement() {
        return new Ladder.Input(Scalars25519.clamped(samplePoint(3)), samplePoint(5));
    }

    private static byte[] samplePoint(int base) {
        return BasePoint.table().multiply(sampleScalar(base)).encode();
    }

    /** A large power has digits like those of a random scalar. */
    static long[] sampleScalar(int base) {
        return Scalars25519.ORDER.ofVarTime(BigInteger.valueOf(base).pow(1000));
    }
}
