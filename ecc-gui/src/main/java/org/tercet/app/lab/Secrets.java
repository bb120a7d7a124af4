package org.tercet.app.lab;

import java.math.BigInteger;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;

/** The private key d and the nonce k of an experiment. Each is drawn at random unless it was chosen. */
public record Secrets(@Nullable BigInteger d, @Nullable BigInteger k) {
    public static final Secrets RANDOM = new Secrets(null, null);

    private static final SecureRandom SOURCE = new SecureRandom();

    /** An empty text stands for a random number. */
    static Secrets typed(String d, String k) {
        return new Secrets(read("d", d), read("k", k));
    }

    /** One secret from 1 to n − 1: the typed one, or a random one if the text is empty. */
    static BigInteger choose(String name, String typed, BigInteger order) {
        BigInteger chosen = read(name, typed);
        requireBelow(name, chosen, order);
        return chosen == null ? draw(order) : chosen;
    }

    private static @Nullable BigInteger read(String name, String typed) {
        return typed.isBlank() ? null : TypedNumber.of(name, typed);
    }

    void requireBelow(BigInteger order) {
        requireBelow("d", d, order);
        requireBelow("k", k, order);
    }

    BigInteger privateKey(BigInteger order) {
        return d == null ? draw(order) : d;
    }

    BigInteger nonce(BigInteger order) {
        return k == null ? draw(order) : k;
    }

    private static void requireBelow(String name, @Nullable BigInteger chosen, BigInteger order) {
        if (chosen != null && (chosen.signum() <= 0 || chosen.compareTo(order) >= 0)) {
            throw new InvalidInputException(
                    "Choose " + name + " from 1 to n − 1, where G has the order n = " + order + ".");
        }
    }

    private static BigInteger draw(BigInteger order) {
        // With 64 bits to spare, the remainder is as good as uniform.
        return new BigInteger(order.bitLength() + Long.SIZE, SOURCE)
                .mod(order.subtract(BigInteger.ONE))
                .add(BigInteger.ONE);
    }
}
