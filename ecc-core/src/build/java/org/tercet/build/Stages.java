package org.tercet.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Cuts a listing into stages, each of which becomes a method. HotSpot stops inlining after some 300 vector operations,
 * and then allocates an object for every vector. Values pass from one stage to the next through memory.
 */
final class Stages {
    /** Leaves room for the loads and stores, and for conversions that take several operations. */
    private static final int MOST_STEPS_UNCUT = 250;

    /** Leaves room for the values that pass between stages too. */
    private static final int MOST_STEPS_IN_A_STAGE = 200;

    /**
     * A formula that reads this many limbs gets one more stage. C1 would run out of registers when it adds profiling to
     * the first, and HotSpot may then never pass that method on to C2.
     */
    private static final int MANY_LOADS = 20;

    /** As many as one product of five limbs reads. */
    private static final int FEW_LOADS = 10;

    /** How far a cut may move to where fewer values cross it. */
    private static final int LEEWAY = 16;

    private Stages() {}

    /** Leaves out the loads, which each stage makes for itself. */
    static List<List<Step>> of(Listing listing) {
        long loads = listing.usedSteps().stream()
                .filter(step -> step.kind() == Step.Kind.LOAD)
                .count();
        return listing.usedSteps().stream()
                .filter(step -> step.kind() != Step.Kind.LOAD)
                .collect(Collectors.groupingBy(listing::stageOf, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(steps -> cut(steps, loads >= MANY_LOADS ? 1 : 0).stream())
                .map(stage -> conversionsFirst(stage, loads <= FEW_LOADS))
                .toList();
    }

    private static List<List<Step>> cut(List<Step> steps, int extra) {
        int count = steps.size() <= MOST_STEPS_UNCUT ? 1 : Layout.ceilDiv(steps.size(), MOST_STEPS_IN_A_STAGE) + extra;
        List<List<Step>> stages = new ArrayList<>();
        int from = 0;
        for (int stage = 1; stage < count; stage++) {
            int even = stage * steps.size() / count;
            int to = IntStream.rangeClosed(even - LEEWAY, even + LEEWAY)
                    .boxed()
                    .min(Comparator.comparingLong(cut -> crossing(steps, cut)))
                    .orElseThrow();
            stages.add(steps.subList(from, to));
            from = to;
        }
        stages.add(steps.subList(from, steps.size()));
        return stages;
    }

    /**
     * At a few places in a long method HotSpot begins to put off inlining, and JDK 17 and 21 box a conversion that falls
     * on one. Keeping the conversions together makes that rare. They come first, with all that they need. In a formula
     * with few operands, boxing proved rarer if those to longs come last, with all that needs them.
     */
    private static List<Step> conversionsFirst(List<Step> stage, boolean toLongsLast) {
        Set<String> late = new HashSet<>();
        for (Step step : stage) {
            if ((toLongsLast && step.kind() == Step.Kind.RAW_BITS)
                    || step.inputs().stream().anyMatch(late::contains)) {
                late.add(step.name());
            }
        }
        Set<String> early = new HashSet<>();
        for (int i = stage.size() - 1; i >= 0; i--) {
            Step step = stage.get(i);
            boolean converts = step.kind() == Step.Kind.TO_DOUBLE || step.kind() == Step.Kind.RAW_BITS;
            if ((converts && !late.contains(step.name())) || early.contains(step.name())) {
                early.add(step.name());
                early.addAll(step.inputs());
            }
        }
        return stage.stream()
                .sorted(Comparator.comparing((Step step) -> !early.contains(step.name()))
                        .thenComparing(step -> late.contains(step.name())))
                .toList();
    }

    private static long crossing(List<Step> steps, int cut) {
        Set<String> needed = new HashSet<>();
        steps.subList(cut, steps.size()).forEach(step -> needed.addAll(step.inputs()));
        return steps.subList(0, cut).stream()
                .filter(step -> needed.contains(step.name()))
                .count();
    }
}
