package org.tercet.key.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.key.internal.KeyCache.COUNT_TO_PREPARE;
import static org.tercet.key.internal.KeyCache.SLOTS;

import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The policy, on keys that are numbers. Slots are drawn at random, so the limits here leave a wide margin. */
class KeyCacheTest {
    private static final Object CURVE = new Object();

    private final KeyCache cache = new KeyCache();
    private final Queue<Integer> built = new ConcurrentLinkedQueue<>();

    private record Key(int number, boolean prepared) {}

    private static byte[] encoded(int number) {
        return ByteBuffer.allocate(4).putInt(number).array();
    }

    private boolean use(int number) {
        Key key = cache.use(CURVE, encoded(number), new Key(number, false), this::prepare);
        assertThat(key.number()).isEqualTo(number);
        return key.prepared();
    }

    private Key prepare(Key key) {
        built.add(key.number());
        return new Key(key.number(), true);
    }

    private void rotate(int first, int keys, int uses) {
        for (int i = 0; i < uses; i++) {
            use(first + i % keys);
        }
    }

    @Test
    void aKeyIsPreparedOnceAndOnlyWhenItHasEarnedIt() {
        for (int count = 1; count < 1000; count++) {
            assertThat(use(7)).isEqualTo(count >= COUNT_TO_PREPARE);
        }
        assertThat(built).containsExactly(7);
    }

    @Test
    void neitherAnEqualHashNorAnotherCurveGetsAKeysTable() {
        byte[] first = {0, 31};
        Key key = new Key(1, false);
        for (int i = 0; i < COUNT_TO_PREPARE; i++) {
            cache.use(CURVE, first, key, this::prepare);
        }
        assertThat(cache.find(CURVE, first.clone(), Key.class)).isSameAs(key);
        Key other = new Key(2, false);
        assertThat(cache.find(CURVE, new byte[] {1, 0}, Key.class)).isNull();
        assertThat(cache.use(CURVE, new byte[] {1, 0}, other, this::prepare)).isSameAs(other);
        assertThat(cache.use(new Object(), first, other, this::prepare)).isSameAs(other);
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 2048, 200_000})
    void manyKeysInRotationBuildNothing(int keys) {
        rotate(0, keys, 200_000);
        assertThat(built).isEmpty();
        assertThat(IntStream.range(0, keys).filter(number -> cache.find(CURVE, encoded(number), Key.class) != null))
                .hasSize(SLOTS);
    }

    @Test
    void aFloodOfOtherKeysLeavesTheBusyOnesTheirTables() {
        for (int i = 0; i < 100_000; i++) {
            use(i % 2 == 0 ? i / 2 % 4 : 100 + i);
        }
        assertThat(built).containsExactlyInAnyOrder(0, 1, 2, 3);
    }

    @Test
    void aFewKeysTooManyDoNotTakeTheTablesFromEachOther() {
        int keys = SLOTS + 8;
        rotate(0, keys, 200_000);
        assertThat(built).hasSize(SLOTS);
        assertThat(IntStream.range(0, keys).filter(this::use)).hasSize(SLOTS);
    }

    @Test
    void keysThatHaveGoneQuietGiveWay() {
        rotate(0, SLOTS, 50_000);
        assertThat(built).hasSize(SLOTS);
        rotate(100, 4, 10_000);
        assertThat(IntStream.range(100, 104)).allMatch(this::use);
    }

    @Test
    void nobodyWaitsForATableOrBuildsItAgain() throws InterruptedException {
        rotate(7, 1, COUNT_TO_PREPARE - 1);
        CountDownLatch building = new CountDownLatch(1);
        CompletableFuture<Key> table = new CompletableFuture<>();
        Thread builder = new Thread(() -> cache.use(CURVE, encoded(7), new Key(7, false), key -> {
            building.countDown();
            return table.join();
        }));
        builder.start();
        try {
            building.await();
            assertThat(IntStream.range(0, 200)).noneMatch(i -> use(7));
        } finally {
            table.complete(new Key(7, true));
        }
        builder.join();
        assertThat(use(7)).isTrue();
        assertThat(built).isEmpty();
    }

    @Test
    void everyThreadGetsItsOwnKeyBack() {
        IntStream.range(0, 200_000).parallel().forEach(i -> use(i % 3 == 0 ? i : i % 8));
        assertThat(built).isNotEmpty().allMatch(number -> number < 8);
    }
}
