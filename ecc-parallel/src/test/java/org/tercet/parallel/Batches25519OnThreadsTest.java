package org.tercet.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.scheme.Ed25519;
import org.tercet.scheme.Outcome;
import org.tercet.scheme.X25519;

class Batches25519OnThreadsTest {
    private static final int SIZE = 403;
    private static final Batch BATCH = Batch.on(ForkJoinPool.commonPool(), 3);

    /** The threads share three new keys, so they race for their public halves and for their tables. */
    @Test
    void signaturesAndVerdictsStandAtTheirOwnIndices() {
        List<Ed25519PrivateKey> three =
                List.of(Ed25519PrivateKey.generate(), Ed25519PrivateKey.generate(), Ed25519PrivateKey.generate());
        List<Ed25519PrivateKey> keys = each(i -> three.get(i % 3));
        List<byte[]> messages = each(byte[]::new);
        List<Outcome<byte[]>> signed = BATCH.mapChunks(keys, messages, Ed25519::signAll);
        assertThat(each(i -> signed.get(i).get()))
                .containsExactlyElementsOf(each(i -> keys.get(i).sign(messages.get(i))));

        List<byte[]> signatures = each(i -> signed.get(i % 7 == 2 ? i + 1 : i).get());
        assertThat(BATCH.mapChunks(each(i -> keys.get(i).publicKey()), messages, signatures, Ed25519::verifyAll))
                .isEqualTo(each(i -> i % 7 != 2));
    }

    @Test
    void aPeerOfSmallOrderFailsAlone() {
        List<X25519PrivateKey> keys = each(i -> X25519PrivateKey.generate());
        List<X25519PublicKey> peers = each(i -> i % 7 == 2
                ? X25519PublicKey.decode(new byte[32])
                : keys.get(SIZE - 1 - i).publicKey());
        List<Outcome<byte[]>> secrets = BATCH.mapChunks(keys, peers, X25519::agreeAll);
        assertThat(secrets).extracting(Outcome::isSuccess).isEqualTo(each(i -> i % 7 != 2));
        for (int i = 0; i < SIZE; i++) {
            if (i % 7 != 2) {
                assertThat(secrets.get(i).get()).isEqualTo(keys.get(i).agree(peers.get(i)));
            }
        }
    }

    private static <T> List<T> each(IntFunction<T> item) {
        return IntStream.range(0, SIZE).mapToObj(item).toList();
    }
}
