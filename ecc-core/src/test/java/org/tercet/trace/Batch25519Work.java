package org.tercet.trace;

import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.scheme.Ed25519;
import org.tercet.scheme.Outcome;
import org.tercet.scheme.X25519;
import org.tercet.tuned.edwards.Batches25519;
import org.tercet.tuned.edwards.Ladder;
import org.tercet.tuned.edwards.Scalars25519;

/** As {@link SecretBytesWork}, for a batch whose secrets differ from the given one in a byte. */
public final class Batch25519Work implements BiFunction<String, byte[], Runnable> {
    private static final int SIZE = 3;
    private static final List<byte[]> MESSAGES = Collections.nCopies(SIZE, new byte[32]);
    private static final List<X25519PublicKey> PEERS =
            Collections.nCopies(SIZE, X25519PublicKey.decode("a public key of thirty-two bytes".getBytes()));

    @Override
    public Runnable apply(String operation, byte[] secret) {
        return switch (operation) {
            case "signing" -> () -> Ed25519.signAll(each(secret, Ed25519PrivateKey::fromBytes), MESSAGES);
            // A seed is hashed, so only this reaches scalars such as zero.
            case "base point multiples" -> () -> Batches25519.edwardsMultiples(each(secret, Scalars25519::reduce));
            case "agreement" -> () -> X25519.agreeAll(each(secret, X25519PrivateKey::fromBytes), PEERS);
            // A secret of zeros is also a point of small order, whose z must not show in the shared inversion.
            case "ladders on any points" ->
                () -> Batches25519.ladders(each(secret, bytes -> new Ladder.Input(Scalars25519.clamped(bytes), bytes)));
            case "verifying" -> {
                List<Ed25519PrivateKey> signers = each(secret, Ed25519PrivateKey::fromBytes);
                List<byte[]> signatures = Ed25519.signAll(signers, MESSAGES).stream()
                        .map(Outcome::get)
                        .toList();
                List<Ed25519PublicKey> keys =
                        signers.stream().map(key -> key.publicKey().prepare()).toList();
                yield () -> Ed25519.verifyAll(keys, MESSAGES, signatures);
            }
            default -> throw new IllegalArgumentException(operation);
        };
    }

    private static <T> List<T> each(byte[] secret, Function<byte[], T> make) {
        return IntStream.range(0, SIZE)
                .mapToObj(i -> {
                    byte[] bytes = secret.clone();
                    bytes[9] ^= (byte) i;
                    return make.apply(bytes);
                })
                .toList();
    }
}
