package org.tercet.scheme;

import java.util.Arrays;
import java.util.List;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.tuned.edwards.Batches25519;
import org.tercet.tuned.edwards.Ladder;
import org.tercet.tuned.edwards.Scalars25519;

/** Batches of X25519 (RFC 7748). For one item, call {@link X25519PrivateKey#agree}. */
public final class X25519 {
    private X25519() {}

    /**
     * Returns the 32 bytes that each own key shares with the peer at its index. They are not uniformly random: pass them
     * through a key-derivation function. The items share an inversion and the {@link org.tercet.curve.Lanes}. A peer of
     * small order fails its own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public static List<Outcome<byte[]>> agreeAll(List<X25519PrivateKey> keys, List<X25519PublicKey> peers) {
        return Bulk.of(keys, peers, X25519::input).outcomes(Batches25519::ladders, X25519::finish);
    }

    private static Ladder.Input input(X25519PrivateKey key, X25519PublicKey peer) {
        byte[] secret = key.toBytes();
        byte[] k = Scalars25519.clamped(secret);
        Arrays.fill(secret, (byte) 0);
        return new Ladder.Input(k, peer.encode());
    }

    private static byte[] finish(Ladder.Input input, byte[] shared) {
        Arrays.fill(input.k(), (byte) 0);
        return Ladder.requireSecret(shared);
    }
}
