package org.tercet.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hpke;
import org.tercet.scheme.Outcome;

class SchemeBatchesTest {
    private static final Curve CURVE = Curve.defaultCurve();
    private static final Ecdsa ECDSA = Ecdsa.on(CURVE);
    private static final Hpke HPKE = Hpke.on(CURVE);
    private static final List<EcPrivateKey> KEYS = listOf(5, i -> EcPrivateKey.generate(CURVE));
    private static final SchemeBatches BATCHES = SchemeBatches.on(Batch.on(ForkJoinPool.commonPool(), 3));

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 203})
    void eachVerdictStandsAtItsOwnIndex(int size) {
        List<byte[]> signatures = listOf(size, i -> switch (i % 7) {
            case 2 -> new byte[0];
            case 3 -> ECDSA.sign(key(i), message(i + 1));
            default -> ECDSA.sign(key(i), message(i));
        });
        assertThat(BATCHES.verifyAll(ECDSA, publicKeys(size), listOf(size, SchemeBatchesTest::message), signatures))
                .isEqualTo(listOf(size, i -> i % 7 != 2 && i % 7 != 3));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 203})
    void eachRecipientOpensItsOwnMessage(int size) {
        List<Outcome<byte[]>> sealed =
                BATCHES.sealAll(HPKE, publicKeys(size), listOf(size, SchemeBatchesTest::message));
        assertThat(sealed).hasSize(size);
        for (int i = 0; i < size; i++) {
            assertThat(HPKE.open(key(i), sealed.get(i).get())).isEqualTo(message(i));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 75})
    void generatedKeysSignAgreeAndOpenInOrder(int size) {
        List<EcPrivateKey> keys = BATCHES.generateAll(CURVE, size);
        assertThat(keys).hasSize(size).doesNotHaveDuplicates();
        List<byte[]> messages = listOf(size, SchemeBatchesTest::message);
        List<byte[]> sealed = listOf(
                size, i -> i % 9 == 4 ? new byte[0] : HPKE.seal(keys.get(i).publicKey(), message(i)));
        List<Outcome<byte[]>> signatures = BATCHES.signAll(ECDSA.deterministic(), keys, messages);
        List<Outcome<byte[]>> secrets = BATCHES.agreeAll(keys, Collections.nCopies(size, key(0).publicKey()));
        List<Outcome<byte[]>> opened = BATCHES.openAll(HPKE, keys, sealed);
        for (int i = 0; i < size; i++) {
            assertThat(signatures.get(i).get()).isEqualTo(ECDSA.deterministic().sign(keys.get(i), message(i)));
            assertThat(secrets.get(i).get())
                    .isEqualTo(Ecdh.agree(key(0), keys.get(i).publicKey()));
            assertThat(opened.get(i).isSuccess() ? opened.get(i).get() : null)
                    .isEqualTo(i % 9 == 4 ? null : message(i));
        }
    }

    @Test
    void anyBatchSpreadsByItsMethodReference() {
        Batch batch = Batch.on(ForkJoinPool.commonPool(), 3);
        int size = 45;
        List<byte[]> messages = listOf(size, SchemeBatchesTest::message);
        List<byte[]> infos = listOf(size, i -> message(-i));
        List<byte[]> data = listOf(size, i -> new byte[i]);
        List<EcPublicKey> recipients = new LinkedList<>(publicKeys(size));
        recipients.set(20, EcPrivateKey.generate(Curve.named("P-256")).publicKey());
        List<Outcome<byte[]>> sealed = batch.mapChunks(recipients, infos, data, messages, HPKE::sealAll);
        assertThat(sealed).extracting(Outcome::isSuccess).isEqualTo(listOf(size, i -> i != 20));
        for (int i = 21; i < size; i++) {
            assertThat(HPKE.open(
                            key(i), infos.get(i), data.get(i), sealed.get(i).get()))
                    .isEqualTo(message(i));
        }
        List<byte[]> signatures = listOf(size, i -> ECDSA.sign(key(i), message(i)));
        assertThat(batch.mapChunks(recipients, messages, signatures, ECDSA::verifyAll))
                .isEqualTo(listOf(size, i -> i != 20));
    }

    @Test
    void listsThatDoNotMatchAndKeysOfAnotherCurveAreRefused() {
        List<byte[]> one = List.of(message(0));
        assertThatIllegalArgumentException().isThrownBy(() -> BATCHES.verifyAll(ECDSA, publicKeys(2), one, one));
        assertThatIllegalArgumentException().isThrownBy(() -> BATCHES.verifyAll(ECDSA, publicKeys(1), one, List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> BATCHES.sealAll(HPKE, publicKeys(2), one));
        assertThatExceptionOfType(InvalidInputException.class)
                .isThrownBy(() -> BATCHES.sealAll(Hpke.on(Curve.named("P-256")), publicKeys(1), one)
                        .get(0)
                        .get());
    }

    private static EcPrivateKey key(int index) {
        return KEYS.get(index % KEYS.size());
    }

    private static List<EcPublicKey> publicKeys(int size) {
        return listOf(size, i -> key(i).publicKey());
    }

    private static byte[] message(int index) {
        return ("message " + index).getBytes(StandardCharsets.UTF_8);
    }

    private static <T> List<T> listOf(int size, IntFunction<T> element) {
        return IntStream.range(0, size).mapToObj(element).toList();
    }
}
