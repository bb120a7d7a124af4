package org.tercet.app.cli;

import org.tercet.app.files.WeakCurves;
import org.tercet.key.AnyPublicKey;
import picocli.CommandLine.Option;

/** The option {@code --allow-weak}. */
final class WeakOption {
    static final String NAME = "--allow-weak";
    static final String DESCRIPTION = "Allow a key on a curve that is only fit for study.";

    @Option(names = NAME, description = DESCRIPTION)
    private boolean allowed;

    boolean isGiven() {
        return allowed;
    }

    void check(AnyPublicKey key) {
        check(key, allowed);
    }

    static void check(AnyPublicKey key, boolean allowed) {
        if (!allowed) {
            WeakCurves.objection(key).ifPresent(objection -> {
                throw new UsageException(objection + " Add " + NAME + " to use it all the same.");
            });
        }
    }
}
