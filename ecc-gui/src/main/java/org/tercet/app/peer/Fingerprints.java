package org.tercet.app.peer;

import java.util.Locale;
import java.util.Optional;

/** Fingerprints as people type them. */
public final class Fingerprints {
    private Fingerprints() {}

    /** The 40 lower-case digits, whatever the case and spacing; empty unless the whole fingerprint is there. */
    public static Optional<String> parse(String text) {
        String digits = text.replaceAll("[\\s\\h:-]", "").toLowerCase(Locale.ROOT);
        return digits.matches("[0-9a-f]{40}") ? Optional.of(digits) : Optional.empty();
    }
}
