package org.tercet.app.cli;

import org.tercet.app.link.Fingerprints;

/** The value of {@code --allow} or {@code --expect}. */
final class FingerprintArgument {
    private FingerprintArgument() {}

    static String parse(String option, String text) {
        return Fingerprints.parse(text)
                .orElseThrow(() -> new UsageException(option + " takes a whole fingerprint of 40 hex digits, as"
                        + " `ecc pubkey --fingerprint` prints it on the peer's machine."));
    }
}
