package org.tercet.parallel;

import java.util.List;
import java.util.Objects;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hpke;
import org.tercet.scheme.Outcome;

/**
 * Runs a scheme over many items on all of a {@link Batch}'s threads. Each thread takes a run of items at a time, which
 * share their inversions and the {@link org.tercet.curve.Lanes}. Results come back in the order of the input. These
 * are the common cases: {@link Batch#mapChunks(List, List, java.util.function.BiFunction)} spreads any other batch.
 */
public final class SchemeBatches {
    private final Batch batch;

    private SchemeBatches(Batch batch) {
        this.batch = batch;
    }

    /** Returns batches that run on the given threads. */
    public static SchemeBatches on(Batch batch) {
        return new SchemeBatches(Objects.requireNonNull(batch, "batch"));
    }

    /**
     * Verifies each message against the key and the signature at its index, as {@link Ecdsa#verifyAll} does.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Boolean> verifyAll(
            Ecdsa ecdsa, List<EcPublicKey> keys, List<byte[]> messages, List<byte[]> signatures) {
        return batch.mapChunks(keys, messages, signatures, ecdsa::verifyAll);
    }

    /**
     * Encrypts each plaintext to the recipient at its index, as {@link Hpke#sealAll(List, List)} does.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> sealAll(Hpke hpke, List<? extends AnyPublicKey> recipients, List<byte[]> plaintexts) {
        return batch.mapChunks(recipients, plaintexts, hpke::sealAll);
    }

    /**
     * Decrypts each message with the key at its index. One that does not open fails its own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> openAll(Hpke hpke, List<? extends AnyPrivateKey> keys, List<byte[]> sealed) {
        return batch.mapChunks(keys, sealed, hpke::openAll);
    }

    /**
     * Signs each message with the key at its index. A key on another curve than the scheme fails its own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> signAll(Ecdsa ecdsa, List<EcPrivateKey> keys, List<byte[]> messages) {
        return batch.mapChunks(keys, messages, ecdsa::signAll);
    }

    /**
     * Returns the ECDH secret of each own key with the peer at its index. Two keys on different curves fail their own
     * item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> agreeAll(List<EcPrivateKey> own, List<EcPublicKey> peers) {
        return batch.mapChunks(own, peers, Ecdh::agreeAll);
    }

    /**
     * Generates key pairs with the platform's default {@code SecureRandom}.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public List<EcPrivateKey> generateAll(Curve curve, int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of keys cannot be " + count + ".");
        }
        return batch.inChunks(count, (from, to) -> EcPrivateKey.generateAll(curve, to - from));
    }
}
