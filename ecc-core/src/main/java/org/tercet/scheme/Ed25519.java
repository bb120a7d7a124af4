package org.tercet.scheme;

import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.internal.Ed25519Parts;
import org.tercet.key.internal.Ed25519Signer;
import org.tercet.key.internal.Ed25519Verifier;
import org.tercet.tuned.edwards.Batches25519;
import org.tercet.tuned.edwards.Equation;

/**
 * Batches of Ed25519 (RFC 8032), which share their inversions and the {@link org.tercet.curve.Lanes}. For one item, call
 * {@link Ed25519PrivateKey#sign(byte[])} or {@link Ed25519PublicKey#verify(byte[], byte[])}.
 */
public final class Ed25519 {
    /** A batch holds copies of its messages. A longer one is signed at once, since hashing it is most of the work. */
    private static final int LONGEST_HELD = 1 << 14;

    /** Exactly one of the two is there. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Item(Ed25519Signer.@Nullable Request request, byte @Nullable [] signature) {}

    private Ed25519() {}

    /**
     * Signs each message with the key at its index, exactly as the single call would. An item fails only if its message
     * has over 16 MiB and changes meanwhile.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public static List<Outcome<byte[]>> signAll(List<Ed25519PrivateKey> keys, List<byte[]> messages) {
        return Bulk.of(keys, messages, Ed25519::item).outcomes(Ed25519::signatures, (item, signature) -> signature);
    }

    /**
     * Tells for each signature whether the owner of the key at its index signed the message there. Each gets the verdict
     * of the single call, since signatures are never combined. A malformed one is {@code false}.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public static List<Boolean> verifyAll(List<Ed25519PublicKey> keys, List<byte[]> messages, List<byte[]> signatures) {
        return Bulk.answers(Bulk.of(keys, messages, signatures, Ed25519::equation), false, Batches25519::holdVarTime);
    }

    private static Item item(Ed25519PrivateKey key, byte[] message) {
        if (message.length <= LONGEST_HELD) {
            return new Item(Ed25519Parts.signer(key).request(message), null);
        }
        try {
            return new Item(null, key.sign(message));
        } catch (ConcurrentModificationException changed) {
            throw new InvalidInputException("The message changed while it was being signed.", changed);
        }
    }

    private static List<byte[]> signatures(List<Item> items) {
        List<Ed25519Signer.Request> requests = new ArrayList<>(items.size());
        for (Item item : items) {
            if (item.request != null) {
                requests.add(item.request);
            }
        }
        Iterator<byte[]> signed = Ed25519Signer.signAll(requests).iterator();
        return items.stream()
                .map(item -> item.signature != null ? item.signature : signed.next())
                .toList();
    }

    private static Optional<Equation> equation(Ed25519PublicKey key, byte[] message, byte[] signature) {
        byte[] copy = Ed25519Verifier.admissibleCopyVarTime(signature);
        return Optional.ofNullable(
                copy == null ? null : Ed25519Parts.verifier(key).equationOfMessage(message, copy));
    }
}
