package org.tercet.format.internal;

import java.util.List;
import org.tercet.InvalidInputException;

/**
 * A key that stands in a file beside the one that is read.
 *
 * @param description a few words that name it
 */
public record OtherKey(String description, Type type) {
    public enum Type {
        EC,
        TYPE_25519,
        UNSUPPORTED
    }

    /** If another key would serve as well as the one that was read, the choice would be a guess. */
    public static void refuseRivals(List<OtherKey> others, boolean onlyEcServes) {
        for (OtherKey other : others) {
            if (other.type == Type.EC || (other.type == Type.TYPE_25519 && !onlyEcServes)) {
                throw new InvalidInputException("This holds several keys, among them " + other.description
                        + ". Put the one that you mean in a file of its own.");
            }
        }
    }
}
