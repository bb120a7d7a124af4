package org.tercet.tuned.edwards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tercet.tuned.field.LaneSupport;
import org.tercet.tuned.multiply.LaneJob;

/** Many operations of Ed25519 or X25519, which share one inversion, and take one lane each if the lanes serve. */
public final class Batches25519 {
    private Batches25519() {}

    /** As {@link BasePoint#edwardsMultiple}, for each scalar. */
    public static List<byte[]> edwardsMultiples(List<long[]> scalars) {
        return EdwardsPoint.encodeAll(run(scalars, () -> BatchJobs.BASE, BasePoint::multiple));
    }

    /** As {@link Ladder#multiply}, for each scalar and point. */
    public static List<byte[]> ladders(List<Ladder.Input> inputs) {
        return Ladder.encodeAll(run(inputs, () -> BatchJobs.LADDER, Ladder::product));
    }

    /** As {@link Equation#holdsVarTime}, for each equation by itself. */
    public static List<Boolean> holdVarTime(List<Equation> equations) {
        List<Equation> plain = new ArrayList<>();
        List<Equation> prepared = new ArrayList<>();
        for (Equation equation : equations) {
            (equation.key().isPrepared() ? prepared : plain).add(equation);
        }
        Iterator<Boolean> ofPlain =
                run(plain, () -> BatchJobs.VERIFY, Equation::holdsVarTime).iterator();
        Iterator<byte[]> ofPrepared = EdwardsPoint.encodeAll(
                        run(prepared, () -> BatchJobs.VERIFY_PREPARED, PublicPoint::preparedSumVarTime))
                .iterator();
        List<Boolean> verdicts = new ArrayList<>(equations.size());
        for (Equation equation : equations) {
            verdicts.add(equation.key().isPrepared() ? Arrays.equals(ofPrepared.next(), equation.r()) : ofPlain.next());
        }
        return verdicts;
    }

    /** One item alone is a single call, which has lanes of its own. */
    private static <T, R> List<R> run(List<T> items, Supplier<LaneJob<T, R>> job, Function<T, R> single) {
        return items.size() > 1 && LaneSupport.isAllowed()
                ? job.get().runAll(items)
                : items.stream().map(single).toList();
    }
}
