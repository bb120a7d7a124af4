package org.tercet.scheme;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.internal.RepeatedPoints;

/** What every scheme runs on: a curve, an engine and a source of randomness. Keys are let in through here. */
record Setting(
        Curve curve,
        @Nullable Multiplier chosenMultiplier,
        @Nullable SecureRandom chosenRandom) {

    /** Seeded on first use, so that a program that only verifies or decrypts does not wait for it. */
    private static final class SharedRandom {
        static final SecureRandom INSTANCE = new SecureRandom();
    }

    static Setting on(Curve curve) {
        return new Setting(Objects.requireNonNull(curve, "curve"), null, null);
    }

    Setting with(Multiplier other) {
        return new Setting(curve, Objects.requireNonNull(other, "multiplier"), chosenRandom);
    }

    Setting with(SecureRandom other) {
        return new Setting(curve, chosenMultiplier, Objects.requireNonNull(other, "random"));
    }

    Multiplier multiplier() {
        return chosenMultiplier != null ? chosenMultiplier : Multiplier.tuned();
    }

    /** Returns a public key's point for one use, with a table if it comes often. A chosen engine gets it as it is. */
    Point cached(Point point) {
        return chosenMultiplier != null ? point : RepeatedPoints.use(point);
    }

    SecureRandom random() {
        return chosenRandom != null ? chosenRandom : SharedRandom.INSTANCE;
    }

    Scalar randomScalar() {
        return Scalar.random(curve, random());
    }

    Point timesGenerator(Scalar k) {
        return multiplier().multiply(curve.generator(), k);
    }

    /** Returns the ECDH secret of a scalar and a point that are known to belong to this curve. */
    byte[] agree(Scalar k, Point peer) {
        return multiplier().multiply(peer, k).encodeX();
    }

    Scalar scalarOf(EcPrivateKey key) {
        requireCurve(key.curve(), "private key");
        return key.scalar();
    }

    Point pointOf(EcPublicKey key) {
        requireCurve(key.curve(), "public key");
        return key.point();
    }

    /** Reads the sender's point from the first bytes of a ciphertext. */
    Point ephemeralPoint(byte[] ciphertext, int length) {
        if (ciphertext.length < length) {
            throw new DecryptionException("The message is cut off: it is shorter than the point that starts it.");
        }
        try {
            return EcPublicKey.decode(curve, Arrays.copyOf(ciphertext, length)).point();
        } catch (InvalidInputException e) {
            throw new DecryptionException(
                    "The message was changed, is for another curve, or is of another scheme or variant: it does not start with a point of "
                            + curve.name() + ".");
        }
    }

    void requireCurve(Curve other, String what) {
        if (!curve.equals(other)) {
            throw new InvalidInputException(
                    "The " + what + " is on the curve " + other.name() + ", not on " + curve.name() + ".");
        }
    }
}
