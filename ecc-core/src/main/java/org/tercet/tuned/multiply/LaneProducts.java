package org.tercet.tuned.multiply;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.group.Projective;
import org.tercet.tuned.group.Rows.Selection;

/** Sorts a named curve's work into groups that take the same steps, and runs those in lanes. Thread-safe. */
final class LaneProducts {
    private final NamedTunedCurve named;
    private final LaneJob<Product> variable;
    private final LaneJob<Product> fixed;
    private final LaneJob<Product> spread;
    private final LaneJob<Sum> sums;
    private final LaneJob<Sum> preparedSums;
    private final LaneGate gate;
    private volatile @Nullable SpreadBase spreadBase;

    LaneProducts(NamedTunedCurve named) {
        this.named = named;
        this.variable = new LaneJob<>(true, named::multiplyWithoutLanes, this::variableBase, () -> sample(false, 3));
        this.fixed = new LaneJob<>(true, named::multiplyWithoutLanes, this::fixedBase, () -> sample(true, 3));
        this.spread = new LaneJob<>(false, named::multiplyWithoutLanes, this::spreadBase, () -> sample(true, 3));
        this.sums = new LaneJob<>(true, named::sumVarTime, this::sumsVarTime, () -> sampleSum(false));
        this.preparedSums = new LaneJob<>(true, named::sumVarTime, this::preparedSumsVarTime, () -> sampleSum(true));
        this.gate = new LaneGate(named.field, named.curve, List.of(variable, fixed, spread, sums, preparedSums));
    }

    LaneGate gate() {
        return gate;
    }

    Projective multiply(Product product) {
        // Comparing references finds G without looking at the bytes of a point that may be secret.
        return product.point() == named.generator
                ? spread.run(gate, List.of(product)).get(0)
                : named.multiplyWithoutLanes(product);
    }

    List<Projective> multiplyAll(List<Product> products) {
        return inGroups(
                products,
                product -> Optional.ofNullable(product.table()),
                (table, group) -> (table.isPresent() ? fixed : variable).run(gate, group));
    }

    List<Projective> sumAllVarTime(List<Sum> all) {
        return inGroups(
                all,
                sum -> sum.ofPoint().table() != null,
                (prepared, group) -> (prepared ? preparedSums : sums).run(gate, group));
    }

    private static <T, K> List<Projective> inGroups(
            List<T> items, Function<T, K> kind, BiFunction<K, List<T>, List<Projective>> work) {
        Map<K, List<Integer>> places = new LinkedHashMap<>();
        for (int i = 0; i < items.size(); i++) {
            places.computeIfAbsent(kind.apply(items.get(i)), first -> new ArrayList<>())
                    .add(i);
        }
        Projective[] results = new Projective[items.size()];
        places.forEach((key, indices) -> {
            List<Projective> done =
                    work.apply(key, indices.stream().map(items::get).toList());
            for (int i = 0; i < done.size(); i++) {
                results[indices.get(i)] = done.get(i);
            }
        });
        return List.of(results);
    }

    private List<Projective> variableBase(LaneField lanes, List<Product> group) {
        return eachLane(lanes, named.variableBase.multiply(lanes, points(lanes, group), scalars(group)));
    }

    private List<Projective> fixedBase(LaneField lanes, List<Product> group) {
        return eachLane(lanes, tableOf(group.get(0)).multiply(lanes, scalars(group)));
    }

    private List<Projective> spreadBase(LaneField lanes, List<Product> one) {
        SpreadBase known = spreadBase;
        if (known == null) {
            // A race builds it twice, and either copy serves.
            known = new SpreadBase(lanes, named.curve, named.order, tableOf(one.get(0)));
            spreadBase = known;
        }
        return List.of(known.multiply(lanes, one.get(0).k()));
    }

    private List<Projective> sumsVarTime(LaneField lanes, List<Sum> group) {
        List<Product> ofG = group.stream().map(Sum::ofGenerator).toList();
        List<Product> ofQ = group.stream().map(Sum::ofPoint).toList();
        return mendedVarTime(
                lanes, group, named.interleaved().sum(lanes, scalars(ofG), points(lanes, ofQ), scalars(ofQ)));
    }

    private List<Projective> preparedSumsVarTime(LaneField lanes, List<Sum> group) {
        Selection ofG = selectVarTime(lanes, group, Sum::ofGenerator);
        Selection ofQ = selectVarTime(lanes, group, Sum::ofPoint);
        return mendedVarTime(lanes, group, tableOf(group.get(0).ofGenerator()).sumVarTime(lanes, ofG, ofQ));
    }

    private static Selection selectVarTime(LaneField lanes, List<Sum> group, Function<Sum, Product> term) {
        return Selection.inLanes(
                lanes,
                group.stream()
                        .map(term)
                        .map(product -> tableOf(product).selectVarTime(product.k()))
                        .toList());
    }

    private List<Projective> mendedVarTime(LaneField lanes, List<Sum> group, Projective fast) {
        return IntStream.range(0, group.size())
                .mapToObj(lane -> named.mendedVarTime(group.get(lane), fast.lane(lanes, lane)))
                .toList();
    }

    private Projective points(LaneField lanes, List<Product> group) {
        return Projective.inLanes(
                lanes,
                group.stream()
                        .map(product -> named.curve.decode(product.point()))
                        .toList());
    }

    private static long[][] scalars(List<Product> group) {
        return group.stream().map(Product::k).toArray(long[][]::new);
    }

    private static List<Projective> eachLane(LaneField lanes, Projective wide) {
        return IntStream.range(0, lanes.lanes())
                .mapToObj(lane -> wide.lane(lanes, lane))
                .toList();
    }

    private static FixedBase tableOf(Product product) {
        return Objects.requireNonNull(product.table());
    }

    private Sum sampleSum(boolean prepared) {
        return new Sum(sample(prepared, 3), sample(prepared, 5));
    }

    /** A large power has digits like those of a random scalar. */
    private Product sample(boolean prepared, int base) {
        long[] k = named.order.ofVarTime(BigInteger.valueOf(base).pow(1000));
        return new Product(named.generator, prepared ? named.prepare(named.generator) : null, k);
    }
}
