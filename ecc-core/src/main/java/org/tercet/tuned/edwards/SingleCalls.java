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
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
public final class SingleCalls {
    record Agreement(byte[] k, byte[] u) {}

    record Equation(PublicPoint key, byte[] r, long[] s, long[] k) {}

    static final LaneJob<Agreement, byte[]> LADDER = new LaneJob<>(
            "single agreeing, in levels",
            in -> Ladder.multiplyWithoutLanes(in.k, in.u),
            () -> Levels.load(FIELD, "LadderStep")
                    .map(step -> inLevels(in -> Ladder.multiply(step.forAnotherCall(), in.k, in.u))),
            () -> new Agreement(Scalars25519.clamped(samplePoint(3)), samplePoint(5)),
            shared -> shared);

    static final LaneJob<long[], EdwardsPoint> BASE = new LaneJob<>(
            "single k·B",
            k -> BasePoint.table().multiply(k),
            () -> overRows((adder, k) -> adder.sum(BasePoint.table().select(k))),
            () -> sampleScalar(3),
            EdwardsPoint::encode);

    static final LaneJob<Equation, Boolean> VERIFY = new LaneJob<>(
            "single verifying, in levels",
            SingleCalls::holdsVarTime,
            () -> edwardsLevels().map(sums -> inLevels(in -> in.key.satisfiesVarTime(sums.get(), in.r, in.s, in.k))),
            () -> sampleEquation(false),
            SingleCalls::encode);

    static final LaneJob<Equation, Boolean> VERIFY_PREPARED = new LaneJob<>(
            "single prepared verifying",
            SingleCalls::holdsVarTime,
            () -> overRows((adder, in) -> in.key.satisfiesVarTime(adder, in.r, in.s, in.k)),
            () -> sampleEquation(true),
            SingleCalls::encode);

    private SingleCalls() {}

    public static List<LaneJob<?, ?>> ofEd25519() {
        return List.of(BASE, VERIFY, VERIFY_PREPARED);
    }

    public static List<LaneJob<?, ?>> ofX25519() {
        return List.of(BASE, LADDER);
    }

    private static boolean holdsVarTime(Equation in) {
        return in.key.satisfiesWithoutLanesVarTime(in.r, in.s, in.k);
    }

    private static byte[] encode(boolean verdict) {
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

    private interface Operation {
        void apply(FusedField field, long[] out, long[] a, long[] b);
    }

    private static LaneDrill.Step step(LaneField lanes, Operation operation) {
        return new LaneDrill.Step(onOnes(lanes.forAnotherCall(), operation), onOnes(FIELD, operation));
    }

    private static Runnable onOnes(FusedField field, Operation operation) {
        long[] out = field.element();
        long[] one = field.one();
        return () -> operation.apply(field, out, one, one);
    }

    /** A true equation, as a wrong kernel would call it false: with A = a·B and R = r·B, s is r + ka. */
    private static Equation sampleEquation(boolean prepared) {
        PublicPoint key = PublicPoint.decodeVarTime(samplePoint(3)).orElseThrow();
        long[] k = sampleScalar(7);
        long[] s = Scalars25519.reduce(Scalars25519.multiplyAdd(k, sampleScalar(3), sampleScalar(5)));
        return new Equation(prepared ? key.prepare() : key, samplePoint(5), s, k);
    }

    private static byte[] samplePoint(int base) {
        return BasePoint.table().multiply(sampleScalar(base)).encode();
    }

    /** A large power has digits like those of a random scalar. */
    private static long[] sampleScalar(int base) {
        return Scalars25519.ORDER.ofVarTime(BigInteger.valueOf(base).pow(1000));
    }
}
