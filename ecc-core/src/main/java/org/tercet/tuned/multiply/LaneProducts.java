package org.tercet.tuned.multiply;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.LaneSupport;
import org.tercet.tuned.field.LaneWarmUp;
import org.tercet.tuned.field.Levels;
import org.tercet.tuned.field.Roots;
import org.tercet.tuned.group.Projective;
import org.tercet.tuned.group.Rows.Selection;
import org.tercet.tuned.group.XyzzLevels;
import org.tercet.tuned.multiply.LaneJob.Kernel;

/** Sorts a named curve's work into groups that take the same steps, and runs those in lanes. Thread-safe. */
final class LaneProducts {
    private enum Work {
        VARIABLE,
        FIXED,
        SUMS,
        PREPARED_SUMS,
        ROOTS,
        SPREAD,
        SPREAD_SUM,
        LEVEL_PRODUCT,
        LEVEL_SUM
    }

    private final NamedTunedCurve named;

    /** Each job is made on first use, since linking all their lambdas would slow a short process. */
    private final Map<Work, LaneJob<?, ?>> jobs = new ConcurrentHashMap<>();

    private volatile @Nullable SpreadBase spreadBase;

    LaneProducts(NamedTunedCurve named) {
        this.named = named;
    }

    @SuppressWarnings("unchecked") // Each kind of work has one type of item and one of result.
    private <T, R> LaneJob<T, R> job(Work work) {
        LaneJob<?, ?> known = jobs.get(work);
        if (known == null) {
            LaneJob<?, ?> made = newJob(work);
            known = Objects.requireNonNullElse(jobs.putIfAbsent(work, made), made);
        }
        return (LaneJob<T, R>) known;
    }

    private LaneJob<?, ?> newJob(Work work) {
        return switch (work) {
            case VARIABLE ->
                batch("batches of k·P", named::multiplyWithoutLanes, this::variableBase, i -> sample(false, 2 * i + 3));
            case FIXED ->
                batch("batches of k·G", named::multiplyWithoutLanes, this::fixedBase, i -> sample(true, 2 * i + 3));
            case SUMS ->
                batch(
                        "batches of verifying",
                        named::sumWithoutLanesVarTime,
                        this::sumsVarTime,
                        i -> sampleSum(false, i));
            case PREPARED_SUMS ->
                batch(
                        "batches of prepared verifying",
                        named::sumWithoutLanesVarTime,
                        this::preparedSumsVarTime,
                        i -> sampleSum(true, i));
            case ROOTS ->
                new LaneJob<long[], long[]>(
                        "batches of square roots",
                        named.curve::rootOfValueOrNegative,
                        () -> LaneSupport.load(named.field).map(lanes -> batchKernel(lanes, LaneProducts::roots)),
                        this::sampleElement,
                        this::encodeElement);
            case SPREAD ->
                onLanes("single k·G", named::multiplyWithoutLanes, this::spreadKernel, i -> sample(true, 2 * i + 3));
            case SPREAD_SUM ->
                onLanes(
                        "single prepared verifying",
                        named::sumWithoutLanesVarTime,
                        this::spreadSumKernel,
                        i -> sampleSum(true, i));
            case LEVEL_PRODUCT ->
                levels(
                        "single k·P, in levels",
                        named::multiplyWithoutLanes,
                        this::inLevels,
                        i -> sample(false, 2 * i + 3));
            case LEVEL_SUM ->
                levels(
                        "single verifying, in levels",
                        named::sumWithoutLanesVarTime,
                        this::inLevelsVarTime,
                        i -> sampleSum(false, i));
        };
    }

    private <T> LaneJob<T, Projective> levels(
            String name,
            Function<T, Projective> scalar,
            BiFunction<XyzzLevels, T, Projective> code,
            IntFunction<T> sample) {
        return new LaneJob<>(
                name,
                scalar,
                () -> XyzzLevels.load(named.field)
                        .map(levels -> Kernel.single(Levels.LANES, item -> code.apply(levels, item), List.of())),
                sample,
                named::encode);
    }

    private <T> LaneJob<T, Projective> onLanes(
            String name,
            Function<T, Projective> scalar,
            Function<LaneField, Kernel<T, Projective>> kernel,
            IntFunction<T> sample) {
        return new LaneJob<>(name, scalar, () -> LaneSupport.load(named.field).map(kernel), sample, named::encode);
    }

    private <T> LaneJob<T, Projective> batch(
            String name,
            Function<T, Projective> scalar,
            BiFunction<LaneField, List<T>, List<Projective>> code,
            IntFunction<T> sample) {
        return onLanes(name, scalar, lanes -> batchKernel(lanes, code), sample);
    }

    private static <T, R> Kernel<T, R> batchKernel(LaneField lanes, BiFunction<LaneField, List<T>, List<R>> code) {
        return Kernel.batch(lanes.lanes(), group -> code.apply(lanes.forAnotherCall(), group), LaneWarmUp.steps(lanes));
    }

    List<LaneJob<?, ?>> jobs() {
        return Arrays.stream(Work.values())
                .filter(work -> work != Work.ROOTS || named.decompresses())
                .<LaneJob<?, ?>>map(this::job)
                .toList();
    }

    Projective multiply(Product product) {
        // Comparing references finds G without looking at the bytes of a point that may be secret.
        if (product.point() == named.generator) {
            return run(Work.SPREAD, product);
        }
        return product.table() == null ? run(Work.LEVEL_PRODUCT, product) : named.multiplyWithoutLanes(product);
    }

    Projective sumVarTime(Sum sum) {
        return run(sum.ofPoint().table() == null ? Work.LEVEL_SUM : Work.SPREAD_SUM, sum);
    }

    private <T> Projective run(Work work, T item) {
        return this.<T, Projective>job(work).run(item);
    }

    List<Projective> multiplyAll(List<Product> products) {
        return inGroups(
                products,
                product -> Optional.ofNullable(product.table()),
                (table, group) -> group.size() == 1
                        ? List.of(multiply(group.get(0)))
                        : runAll(table.isPresent() ? Work.FIXED : Work.VARIABLE, group));
    }

    List<Projective> sumAllVarTime(List<Sum> all) {
        return inGroups(
                all,
                sum -> sum.ofPoint().table() != null,
                (prepared, group) -> group.size() == 1
                        ? List.of(sumVarTime(group.get(0)))
                        : runAll(prepared ? Work.PREPARED_SUMS : Work.SUMS, group));
    }

    List<long[]> rootsOfValuesOrNegatives(List<long[]> values) {
        return runAll(Work.ROOTS, values);
    }

    private <T, R> List<R> runAll(Work work, List<T> items) {
        return this.<T, R>job(work).runAll(items);
    }

    private static List<long[]> roots(LaneField lanes, List<long[]> group) {
        long[] values = lanes.element();
        for (int lane = 0; lane < group.size(); lane++) {
            lanes.put(values, lane, group.get(lane));
        }
        long[] roots = Roots.ofValueOrNegative(lanes, values);
        return IntStream.range(0, group.size())
                .mapToObj(lane -> lanes.get(roots, lane))
                .toList();
    }

    private byte[] encodeElement(long[] element) {
        byte[] encoded = new byte[named.field.modulus().bytes()];
        named.field.encode(element, encoded, 0);
        return encoded;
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

    private Kernel<Product, Projective> spreadKernel(LaneField lanes) {
        return Kernel.single(
                lanes.lanes(), product -> spreadBase(lanes.forAnotherCall(), product), LaneWarmUp.steps(lanes));
    }

    private Projective spreadBase(LaneField lanes, Product product) {
        SpreadBase known = spreadBase;
        if (known == null) {
            // A race builds it twice, and either copy serves.
            known = new SpreadBase(lanes, named.curve, named.order, tableOf(product));
            spreadBase = known;
        }
        return known.multiply(lanes, product.k());
    }

    private Kernel<Sum, Projective> spreadSumKernel(LaneField lanes) {
        return Kernel.single(
                lanes.lanes(), sum -> spreadSumVarTime(lanes.forAnotherCall(), sum), LaneWarmUp.steps(lanes));
    }

    private Projective spreadSumVarTime(LaneField lanes, Sum sum) {
        Product g = sum.ofGenerator();
        Product q = sum.ofPoint();
        return named.orRecomputedVarTime(sum, tableOf(g).spreadSumVarTime(lanes, g.k(), tableOf(q), q.k()));
    }

    private Projective inLevels(XyzzLevels levels, Product product) {
        return named.variableBase.multiply(named.field, levels, named.curve.decode(product.point()), product.k());
    }

    private Projective inLevelsVarTime(XyzzLevels levels, Sum sum) {
        Product q = sum.ofPoint();
        return named.orRecomputedVarTime(
                sum, named.interleaved().sum(levels, sum.ofGenerator().k(), named.curve.decode(q.point()), q.k()));
    }

    private List<Projective> sumsVarTime(LaneField lanes, List<Sum> group) {
        List<Product> ofG = group.stream().map(Sum::ofGenerator).toList();
        List<Product> ofQ = group.stream().map(Sum::ofPoint).toList();
        return orRecomputedVarTime(
                lanes, group, named.interleaved().sum(lanes, scalars(ofG), points(lanes, ofQ), scalars(ofQ)));
    }

    private List<Projective> preparedSumsVarTime(LaneField lanes, List<Sum> group) {
        Selection ofG = FixedBase.selectVarTime(
                lanes, group.stream().map(Sum::ofGenerator).toList());
        Selection ofQ =
                FixedBase.selectVarTime(lanes, group.stream().map(Sum::ofPoint).toList());
        return orRecomputedVarTime(
                lanes, group, tableOf(group.get(0).ofGenerator()).sumVarTime(lanes, ofG, ofQ));
    }

    private List<Projective> orRecomputedVarTime(LaneField lanes, List<Sum> group, Projective fast) {
        return IntStream.range(0, group.size())
                .mapToObj(lane -> named.orRecomputedVarTime(group.get(lane), fast.lane(lanes, lane)))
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

    private long[] sampleElement(int number) {
        long[] element = named.curve.ySquared(named.generator);
        for (int i = 0; i < number; i++) {
            named.field.square(element, element);
        }
        return element;
    }

    private Sum sampleSum(boolean prepared, int number) {
        Product ofG = sample(prepared, 2 * number + 3);
        Product next = sample(prepared, 2 * number + 5);
        // With G in both terms, their first digits could be equal, and the sum would have to be recomputed.
        return new Sum(
                ofG, prepared ? next : new Product(named.encode(named.multiplyWithoutLanes(next)), null, next.k()));
    }

    /** A large power has digits like those of a random scalar. */
    private Product sample(boolean prepared, int base) {
        long[] k = named.order.ofVarTime(BigInteger.valueOf(base).pow(1000));
        return new Product(named.generator, prepared ? named.prepare(named.generator) : null, k);
    }
}
