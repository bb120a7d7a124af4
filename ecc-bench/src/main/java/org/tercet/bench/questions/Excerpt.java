package org.tercet.bench.questions;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tercet.bench.report.Block;
import org.tercet.bench.run.Effort;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;

/**
 * A part of the suite that a command runs by itself, to print a few tables.
 *
 * @param times the times behind the ratios
 */
public record Excerpt(
        Heat heat,
        Effort effort,
        Function<Results, List<Block.Table>> ratios,
        Function<Results, List<Block.Table>> times) {

    /** Every curve and provider in one JVM. */
    public static Excerpt peers() {
        return new Excerpt(
                new Heat(Question.PEERS_HEAT, join(PeerRatios.rows(), CommonCurves.rows())),
                Effort.RATIOS,
                results -> join(PeerRatios.tables(results), CommonCurves.tables(results)),
                results -> List.of(PeerRatios.times(results), CommonCurves.times(results)));
    }

    public static Excerpt lanes() {
        return new Excerpt(
                OnLanes.heat(),
                Effort.LANES,
                results -> List.of(OnLanes.ratios(results), OnLanes.contests(results), OnLanes.allocation(results)),
                results -> List.of(OnLanes.times(results)));
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
