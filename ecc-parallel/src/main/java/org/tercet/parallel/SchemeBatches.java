package org.tercet.parallel;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hpke;

/**
 * Verifies or encrypts many messages on all of a {@link Batch}'s threads. Each thread takes a run of messages at a time
 * and shares its inversions among them. Results come back in the order of the input.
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
     * Verifies each message against the key and the signature at its index, as {@link Ecdsa#verify} would.
     *
     * @throws IllegalArgumentException if the lists differ in length
     * @throws org.tercet.InvalidInputException if a key is on another curve than the scheme
     */
    public List<Boolean> verifyAll(
            Ecdsa ecdsa, List<EcPublicKey> keys, List<byte[]> messages, List<byte[]> signatures) {
        List<byte[]> allMessages = List.copyOf(messages);
        List<EcPublicKey> allKeys = oneEach(allMessages, keys, "keys");
        List<byte[]> allSignatures = oneEach(allMessages, signatures, "signatures");
        return batch.mapChunks(
                indices(allMessages),
                chunk ->
                        ecdsa.verifyAll(slice(allKeys, chunk), slice(allMessages, chunk), slice(allSignatures, chunk)));
    }

    /**
     * Encrypts each plaintext to the recipient at its index, as {@link Hpke#seal(EcPublicKey, byte[])} would. For many
     * messages to one recipient, {@linkplain EcPublicKey#prepare prepare} the key first.
     *
     * @throws IllegalArgumentException if the lists differ in length
     * @throws org.tercet.InvalidInputException if a key is on another curve than the scheme
     */
    public List<byte[]> sealAll(Hpke hpke, List<EcPublicKey> recipients, List<byte[]> plaintexts) {
        List<byte[]> allPlaintexts = List.copyOf(plaintexts);
        List<EcPublicKey> allRecipients = oneEach(allPlaintexts, recipients, "recipients");
        return batch.mapChunks(
                indices(allPlaintexts),
                chunk -> hpke.sealAll(slice(allRecipients, chunk), slice(allPlaintexts, chunk)));
    }

    private static <T> List<T> oneEach(List<byte[]> messages, List<T> others, String what) {
        if (others.size() != messages.size()) {
            throw new IllegalArgumentException(
                    "There are " + messages.size() + " messages but " + others.size() + " " + what + ".");
        }
        return List.copyOf(others);
    }

    private static List<Integer> indices(List<?> list) {
        return IntStream.range(0, list.size()).boxed().toList();
    }

    private static <T> List<T> slice(List<T> list, List<Integer> indices) {
        return indices.stream().map(list::get).toList();
    }
}
