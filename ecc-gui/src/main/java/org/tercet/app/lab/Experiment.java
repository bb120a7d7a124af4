package org.tercet.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.ElGamal;

/**
 * A text, and the scheme and curve to take it through. One that is past the Lab's limits cannot be built.
 *
 * @param byCharacter whether ElGamal gives each character a point of its own, as the paper does
 */
public record Experiment(Curve curve, LabScheme scheme, String text, boolean byCharacter, Secrets secrets) {
    static final int MAX_TEXT_BYTES = 16 * 1024;

    /** Enough for the longest text on any field of 74 bits or more. */
    public static final int MAX_PAIRS = 2048;

    public Experiment {
        int length = text.getBytes(UTF_8).length;
        if (length == 0) {
            throw new InvalidInputException("Type some text first.");
        }
        requireShort(length);
        secrets.requireBelow(curve.order());
        if (scheme == LabScheme.ELGAMAL) {
            ElGamal elGamal = ElGamal.on(curve);
            if (byCharacter && pointsByCharacter(text, elGamal.blockBytes()) > maxPairs(elGamal)) {
                throw new InvalidInputException(
                        "On this curve the Lab takes at most " + maxPairs(elGamal) + " points: shorten the text.");
            }
            int capacity = MAX_PAIRS * elGamal.blockBytes();
            if (length > capacity) {
                throw new InvalidInputException(
                        "On so small a curve, ElGamal in the Lab takes at most " + capacity + " bytes of text.");
            }
        }
    }

    /** Plays both sides on this machine, and returns the text that the receiver ends with. */
    String run(Recorder recorder) {
        Steps steps = new Steps(curve, recorder, secrets);
        EcPrivateKey key = steps.generateKey();
        return scheme.encrypts()
                ? steps.decrypt(scheme, key, steps.encrypt(this, key.publicKey()))
                : steps.verify(steps.sign(key, text));
    }

    private static int pointsByCharacter(String text, int blockBytes) {
        return text.codePoints()
                .map(character -> (Character.toString(character).getBytes(UTF_8).length - 1) / blockBytes + 1)
                .sum();
    }

    static void requireShort(int textBytes) {
        if (textBytes > MAX_TEXT_BYTES) {
            throw new InvalidInputException("The Lab takes at most 16 KiB of text.");
        }
    }

    static int maxPairs(ElGamal elGamal) {
        return Math.min(MAX_PAIRS, (MAX_TEXT_BYTES - 1) / elGamal.blockBytes() + 1);
    }
}
