package org.tercet.app.peer;

import java.security.SecureRandom;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.link.ShownCode;
import org.tercet.app.link.wire.CloseReason;

/** Six digits that make a contact of whoever proves them. They serve once, for a while, and for three tries. */
public final class PairingCode implements ShownCode {
    public static final int MAX_TRIES = 3;

    private static final int CODES = 1_000_000;

    private final String secret = String.format(Locale.ROOT, "%06d", new SecureRandom().nextInt(CODES));
    private final long deadline;
    private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
    private @Nullable Outcome end;
    private int wrongTries;

    /** Why a code is of no more use. */
    public enum Outcome {
        USED("The pairing code was used."),
        EXPIRED("The pairing code has expired."),
        TOO_MANY_TRIES("The pairing code was withdrawn after three wrong tries."),
        WITHDRAWN("The pairing code was withdrawn.");

        private final String message;

        Outcome(String message) {
            this.message = message;
        }

        public String message() {
            return message;
        }
    }

    public PairingCode(Duration lifetime) {
        deadline = System.nanoTime() + lifetime.toNanos();
        CompletableFuture.delayedExecutor(lifetime.toNanos(), TimeUnit.NANOSECONDS)
                .execute(() -> endAs(Outcome.EXPIRED));
    }

    /**
     * The six digits of a code as it was typed, with or without its dash and spaces.
     *
     * @throws InvalidInputException if there are not six
     */
    public static String parse(String typed) {
        String digits = Normalizer.normalize(typed, Normalizer.Form.NFKC).replaceAll("[\\s\\h\\p{Pd}]", "");
        if (!digits.matches("[0-9]{6}")) {
            throw new InvalidInputException("A pairing code is six digits, such as 123-456.");
        }
        return digits;
    }

    /** The code to show, such as {@code 123-456}. */
    public String digits() {
        return secret.substring(0, 3) + "-" + secret.substring(3);
    }

    public void withdraw() {
        endAs(Outcome.WITHDRAWN);
    }

    /** Completes normally. For {@link Outcome#USED}, that is after {@link LinkEvents#paired}. */
    public CompletableFuture<Outcome> outcome() {
        return outcome.copy();
    }

    @Override
    public String secret() {
        return secret;
    }

    public synchronized boolean isLive() {
        return end == null && System.nanoTime() - deadline < 0;
    }

    /** Counts a try, and returns why it fails, if it does. A dead code answers a right try like a wrong one. */
    @Override
    public synchronized Optional<CloseReason> judge(boolean right) {
        if (!isLive()) {
            return Optional.of(CloseReason.NO_CODE);
        }
        if (right) {
            end = Outcome.USED;
            return Optional.empty();
        }
        if (++wrongTries == MAX_TRIES) {
            end = Outcome.TOO_MANY_TRIES;
        }
        return Optional.of(CloseReason.WRONG_CODE);
    }

    /** Reports the outcome, if there is one. No lock is held, since the owner's code runs. */
    @Override
    public void report() {
        Outcome reached;
        synchronized (this) {
            reached = end;
        }
        if (reached != null) {
            outcome.complete(reached);
        }
    }

    private void endAs(Outcome reason) {
        synchronized (this) {
            if (end != null) {
                return;
            }
            end = reason;
        }
        report();
    }
}
