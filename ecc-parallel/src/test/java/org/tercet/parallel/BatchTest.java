package org.tercet.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.testing.KnownMultiples;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatchTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 1000).boxed().toList();

    private final ExecutorService executor = Executors.newFixedThreadPool(2);
    private final Batch batch = Batch.on(executor, 3);

    @AfterEach
    void shutDown() {
        executor.shutdown();
    }

    @ParameterizedTest
    @ValueSource(strings = {"3dik-255", "P-256"})
    void productsMatchBouncyCastleInOrder(String name) {
        Curve curve = Curve.named(name);
        Random random = new Random(8);
        List<Point> points = new ArrayList<>(List.of(curve.generator()));
        List<BigInteger> ks = new ArrayList<>(List.of(BigInteger.ONE));
        for (int i = 1; i < 30; i++) {
            points.add(points.get(i - 1).add(curve.generator()));
            ks.add(i % 7 == 0 ? BigInteger.ZERO : new BigInteger(256, random));
        }
        List<Scalar> scalars = ks.stream().map(k -> Scalar.ofVarTime(curve, k)).toList();
        assertThat(Batch.onCommonPool().multiplyAll(points, scalars).stream().map(Point::toString))
                .containsExactlyElementsOf(IntStream.range(0, 30)
                        .mapToObj(i -> KnownMultiples.byBouncyCastle(points.get(i), ks.get(i)))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 7, 64, 65, 1000})
    void everySizeKeepsItsOrder(int size) {
        List<Integer> items = ITEMS.subList(0, size);
        assertThat(batch.map(items, String::valueOf))
                .isEqualTo(items.stream().map(String::valueOf).toList());
    }

    @Test
    void theCallerAndTheExecutorsThreadsWorkAtOnce() {
        Phaser allThree = new Phaser(3);
        Set<Thread> seen = ConcurrentHashMap.newKeySet();
        batch.mapChunks(ITEMS, chunk -> {
            if (seen.add(Thread.currentThread())) {
                allThree.arriveAndAwaitAdvance();
            }
            return chunk;
        });
        assertThat(seen).hasSize(3).contains(Thread.currentThread());
    }

    @Test
    void aFunctionCannotChangeTheCallersList() {
        List<Integer> own = new ArrayList<>(List.of(1, 2, 3));
        assertThatThrownBy(() -> Batch.on(Runnable::run, 1).mapChunks(own, chunk -> {
                    chunk.replaceAll(i -> -i);
                    return chunk;
                }))
                .isInstanceOf(UnsupportedOperationException.class);
        assertThat(own).containsExactly(1, 2, 3);
    }

    @Test
    void anExecutorThatIsBusyRefusesOrIsTheCallerHoldsNothingUp() {
        assertThat(Batch.on(neverRun -> {}, 4).map(ITEMS, i -> i)).isEqualTo(ITEMS);
        assertThat(Batch.on(Runnable::run, 4).map(ITEMS, i -> i)).isEqualTo(ITEMS);
        assertThat(batch.map(ITEMS.subList(0, 9), i -> batch.map(ITEMS, j -> j)))
                .isEqualTo(Collections.nCopies(9, ITEMS));
        executor.shutdown();
        assertThat(batch.map(ITEMS, i -> i)).isEqualTo(ITEMS);
    }

    @Test
    void aTaskThatIsStillQueuedKeepsNothingOfItsBatch() {
        List<Runnable> queue = new ArrayList<>();
        List<WeakReference<byte[]>> seen = new ArrayList<>();
        Batch.on(queue::add, 2).map(List.of(new byte[1], new byte[1]), item -> {
            byte[] result = item.clone();
            seen.addAll(List.of(new WeakReference<>(item), new WeakReference<>(result)));
            return result;
        });
        System.gc();
        assertThat(seen).hasSize(4).allMatch(reference -> reference.refersTo(null));
        assertThat(queue).hasSize(1);
        queue.get(0).run();
    }

    @Test
    void everyChunkButTheLastFillsTheLanes() {
        List<Integer> lengths = new ArrayList<>();
        ChunkedRun.run(task -> {}, 3, 203, 8, (from, to) -> {
            lengths.add(to - from);
            return Collections.nCopies(to - from, 0);
        });
        assertThat(lengths.remove(lengths.size() - 1)).isEqualTo(3);
        assertThat(lengths).isNotEmpty().allMatch(length -> length % 8 == 0);
    }

    @Test
    void theEarliestFailureIsThrownThoughALaterOneCameFirst() {
        CompletableFuture<Void> laterFailed = new CompletableFuture<>();
        assertThatThrownBy(() -> batch.map(ITEMS, i -> {
                    if (i == 0) {
                        laterFailed.join();
                    } else if (i == 500) {
                        laterFailed.complete(null);
                    } else {
                        return i;
                    }
                    throw new ArithmeticException("item " + i);
                }))
                .isInstanceOf(ArithmeticException.class)
                .hasMessage("item 0");
    }

    @Test
    void anInterruptStopsTheBatchAndStaysSet() {
        AtomicInteger done = new AtomicInteger();
        assertThatThrownBy(() -> Batch.on(executor, 1).map(ITEMS, i -> {
                    Thread.currentThread().interrupt();
                    return done.incrementAndGet();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(done).hasValueLessThan(100);
    }

    @Test
    void countsThatDisagreeAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> batch.multiplyAll(List.of(Curve.defaultCurve().generator()), List.of()));
        assertThatThrownBy(() -> batch.mapChunks(ITEMS, chunk -> List.of())).hasMessageContaining("gave 0 results");
    }
}
