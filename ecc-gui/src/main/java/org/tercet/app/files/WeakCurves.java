package org.tercet.app.files;

import java.util.Optional;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;

/** A weak curve is used only when the person says so, except to open what is there already. */
public final class WeakCurves {
    private WeakCurves() {}

    /** Says why this key is weak, or is empty if it is not. */
    public static Optional<String> objection(AnyPublicKey key) {
        return key instanceof EcPublicKey ec && ec.curve().isWeak()
                ? Optional.of("The curve " + ec.curve().name() + " is weak. "
                        + String.join(" ", ec.curve().warnings()))
                : Optional.empty();
    }
}
