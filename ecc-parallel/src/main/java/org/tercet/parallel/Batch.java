package org.tercet.parallel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;

/**
 * Spreads whole operations over the cores, and returns their results in order. This is the way to use threads with the
 * tuned engine. Immutable and thread-safe; it owns no thread, so there is nothing to close.
 *
 * <p>The calling thread works too, so a batch finishes even if the executor is busy, refuses the work, or is the one
 * that called. If items fail, the exception of the earliest is thrown. An interrupt ends the batch with a {@link
 * java.util.concurrent.CancellationException}, and leaves the interrupt status set. However a call ends, none of its
 * work is still running. The lists must not change during the call.
 */
public final class Batch {
    private final Executor executor;
    private final int threads;

    private Batch(Executor executor, int threads) {
        this.executor = Objects.requireNonNull(executor, "executor");
        this.threads = Threads.requirePositive(threads);
    }

    /** Returns batches that use every core, through {@link ForkJoinPool#commonPool()}. */
    public static Batch onCommonPool() {
        return on(ForkJoinPool.commonPool());
    }

    /** Returns batches that use every core, through the caller's executor. */
    public static Batch on(Executor executor) {
        return on(executor, Runtime.getRuntime().availableProcessors());
    }

    /**
     * Returns batches that use the calling thread and up to {@code threads - 1} of the executor's.
     *
     * @throws IllegalArgumentException if {@code threads} is below 1
     */
    public static Batch on(Executor executor, int threads) {
        return new Batch(executor, threads);
    }

    /** Returns the most threads that work on one batch, counting the caller's. */
    public int threads() {
        return threads;
    }

    /** Multiplies each point by the scalar at its index on the tuned engine. All must be on one curve. */
    public List<Point> multiplyAll(List<Point> points, List<Scalar> scalars) {
        return multiplyAll(points, scalars, Multiplier.tuned());
    }

    /** Multiplies each point by the scalar at its index, a chunk at a time through {@link Multiplier#multiplyAll}. */
    public List<Point> multiplyAll(List<Point> points, List<Scalar> scalars, Multiplier multiplier) {
        return mapChunks(points, scalars, multiplier::multiplyAll);
    }

    /** Multiplies each point by one scalar on the tuned engine. All must be on one curve. */
    public List<Point> multiplyEach(List<Point> points, Scalar k) {
        return multiplyAll(points, Collections.nCopies(points.size(), k));
    }

    /** Applies a thread-safe function to each item. */
    public <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> function) {
        List<T> all = indexed(items);
        return ChunkedRun.run(executor, threads, all.size(), 1, (from, to) -> {
            List<R> results = new ArrayList<>(to - from);
            all.subList(from, to).forEach(item -> results.add(function.apply(item)));
            return results;
        });
    }

    /**
     * Applies a thread-safe function to runs of neighbouring items, for work that is cheaper in bulk.
     *
     * @throws IllegalStateException unless the function returns one result for each item
     */
    public <T, R> List<R> mapChunks(List<T> items, Function<List<T>, List<R>> function) {
        List<T> all = indexed(items);
        return inChunks(all.size(), (from, to) -> function.apply(all.subList(from, to)));
    }

    /**
     * Spreads a batch of two lists, as in {@code batch.mapChunks(keys, messages, ecdsa::signAll)}.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public <A, B, R> List<R> mapChunks(List<A> first, List<B> second, BiFunction<List<A>, List<B>, List<R>> function) {
        List<A> a = indexed(first);
        List<B> b = indexed(second);
        return inChunks(sizeOf(a, b), (from, to) -> function.apply(a.subList(from, to), b.subList(from, to)));
    }

    /**
     * Spreads a batch of three lists, as in {@code batch.mapChunks(keys, messages, signatures, Bip340::verifyAll)}.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public <A, B, C, R> List<R> mapChunks(List<A> first, List<B> second, List<C> third, OfThree<A, B, C, R> function) {
        List<A> a = indexed(first);
        List<B> b = indexed(second);
        List<C> c = indexed(third);
        return inChunks(
                sizeOf(a, b, c),
                (from, to) -> function.apply(a.subList(from, to), b.subList(from, to), c.subList(from, to)));
    }

    /**
     * Spreads a batch of four lists, as in {@code batch.mapChunks(keys, infos, associatedData, sealed, hpke::openAll)}.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public <A, B, C, D, R> List<R> mapChunks(
            List<A> first, List<B> second, List<C> third, List<D> fourth, OfFour<A, B, C, D, R> function) {
        List<A> a = indexed(first);
        List<B> b = indexed(second);
        List<C> c = indexed(third);
        List<D> d = indexed(fourth);
        return inChunks(
                sizeOf(a, b, c, d),
                (from, to) -> function.apply(
                        a.subList(from, to), b.subList(from, to), c.subList(from, to), d.subList(from, to)));
    }

    /** A batch that takes three lists of one length. */
    @FunctionalInterface
    public interface OfThree<A, B, C, R> {
        /** Returns one result for each index. */
        List<R> apply(List<A> first, List<B> second, List<C> third);
    }

    /** A batch that takes four lists of one length. */
    @FunctionalInterface
    public interface OfFour<A, B, C, D, R> {
        /** Returns one result for each index. */
        List<R> apply(List<A> first, List<B> second, List<C> third, List<D> fourth);
    }

    /** Hands out chunks that fill 8 or 4 lanes, if there is such a chunk for every thread. */
    <R> List<R> inChunks(int size, ChunkedRun.Work<R> work) {
        int share = size / threads;
        return ChunkedRun.run(executor, threads, size, share >= 8 ? 8 : share >= 4 ? 4 : 1, work);
    }

    /** A list with random access is not copied, so that one which makes its items on demand need not fit in memory. */
    private static <T> List<T> indexed(List<T> items) {
        return items instanceof RandomAccess ? Collections.unmodifiableList(items) : List.copyOf(items);
    }

    private static int sizeOf(List<?>... lists) {
        List<Integer> sizes = Arrays.stream(lists).map(List::size).toList();
        if (Collections.frequency(sizes, sizes.get(0)) < lists.length) {
            throw new IllegalArgumentException(
                    "The lists of a batch must have one length, but have " + sizes + " items.");
        }
        return sizes.get(0);
    }
}
