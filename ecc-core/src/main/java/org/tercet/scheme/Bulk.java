package org.tercet.scheme;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.TercetException;

/**
 * The shape of every batch. Each item is checked, the good ones share their arithmetic, and each is then finished. A
 * {@link TercetException} fails its own item alone. Only one block of items is under way at a time, so working memory
 * does not grow with the batch. It runs once.
 *
 * @param <C> a checked item
 */
final class Bulk<C> {
    /** Enough to fill the lanes and make a shared inversion negligible, and few enough to stay in the CPU's cache. */
    private static final int BLOCK = 128;

    private final int size;
    private final Supplier<C> checkNext;

    interface CheckOfThree<K, A, B, C> {
        C apply(K key, A first, B second);
    }

    interface CheckOfFour<K, A, B, D, C> {
        C apply(K key, A first, B second, D third);
    }

    private Bulk(Supplier<C> checkNext, List<?>... lists) {
        this.size = lists[0].size();
        this.checkNext = checkNext;
        if (Arrays.stream(lists).anyMatch(list -> list.size() != size)) {
            throw new IllegalArgumentException("The lists of a batch must have one length, but have "
                    + Arrays.stream(lists).map(List::size).toList() + " items.");
        }
    }

    static <K, C> Bulk<C> of(List<K> keys, Function<K, C> check) {
        Iterator<K> k = keys.iterator();
        return new Bulk<>(() -> check.apply(k.next()), keys);
    }

    static <K, A, C> Bulk<C> of(List<K> keys, List<A> first, BiFunction<K, A, C> check) {
        Iterator<K> k = keys.iterator();
        Iterator<A> a = first.iterator();
        return new Bulk<>(() -> check.apply(k.next(), a.next()), keys, first);
    }

    static <K, A, B, C> Bulk<C> of(List<K> keys, List<A> first, List<B> second, CheckOfThree<K, A, B, C> check) {
        Iterator<K> k = keys.iterator();
        Iterator<A> a = first.iterator();
        Iterator<B> b = second.iterator();
        return new Bulk<>(() -> check.apply(k.next(), a.next(), b.next()), keys, first, second);
    }

    static <K, A, B, D, C> Bulk<C> of(
            List<K> keys, List<A> first, List<B> second, List<D> third, CheckOfFour<K, A, B, D, C> check) {
        Iterator<K> k = keys.iterator();
        Iterator<A> a = first.iterator();
        Iterator<B> b = second.iterator();
        Iterator<D> d = third.iterator();
        return new Bulk<>(() -> check.apply(k.next(), a.next(), b.next(), d.next()), keys, first, second, third);
    }

    /** The shared work gets the good items of a block, at least one, and returns a share for each. */
    <S, R> List<Outcome<R>> outcomes(Function<List<C>, List<S>> shared, BiFunction<C, S, R> finish) {
        return inBlocks(block -> {
            Iterator<S> share = shares(
                    shared,
                    block.stream().filter(Outcome::isSuccess).map(Outcome::get).toList());
            // Equal failures share one exception, whose stack trace is larger than most results.
            Map<String, Outcome<R>> failures = new HashMap<>();
            List<Outcome<R>> outcomes = new ArrayList<>(block.size());
            for (Outcome<C> item : block) {
                // A failed item throws from get, and so takes no share.
                Outcome<R> outcome = Outcome.of(() -> finish.apply(item.get(), share.next()));
                outcomes.add(
                        outcome.isSuccess()
                                ? outcome
                                : failures.computeIfAbsent(
                                        outcome.failure().orElseThrow().toString(), first -> outcome));
            }
            return outcomes;
        });
    }

    /** For results such as false or empty in place of an Outcome. An item whose check fails gets {@code refusal}. */
    static <C, R> List<R> answers(Bulk<Optional<C>> bulk, R refusal, Function<List<C>, List<R>> shared) {
        return bulk.inBlocks(block -> {
            List<@Nullable C> items = new ArrayList<>(block.size());
            List<C> good = new ArrayList<>(block.size());
            for (Outcome<Optional<C>> outcome : block) {
                C item = outcome.isSuccess() ? outcome.get().orElse(null) : null;
                items.add(item);
                if (item != null) {
                    good.add(item);
                }
            }
            Iterator<R> answer = shares(shared, good);
            return items.stream()
                    .map(item -> item == null ? refusal : answer.next())
                    .toList();
        });
    }

    private static <C, S> Iterator<S> shares(Function<List<C>, List<S>> shared, List<C> good) {
        return good.isEmpty() ? Collections.emptyIterator() : shared.apply(good).iterator();
    }

    private <R> List<R> inBlocks(Function<List<Outcome<C>>, List<R>> work) {
        List<R> results = new ArrayList<>(size);
        while (results.size() < size) {
            List<Outcome<C>> block = new ArrayList<>();
            for (int left = Math.min(BLOCK, size - results.size()); left > 0; left--) {
                block.add(Outcome.of(checkNext));
            }
            results.addAll(work.apply(block));
        }
        return Collections.unmodifiableList(results);
    }
}
