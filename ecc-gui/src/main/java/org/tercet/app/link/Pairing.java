package org.tercet.app.link;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.link.pairing.Cpace;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Utf8;

/**
 * One side's frames in one try at a pairing code: CPace, bound to the handshake of the connection that carries it. The
 * dialler proves the code first, so it can test a guess only by having the listener count it.
 */
final class Pairing {
    private final Cpace cpace;
    private final long deadline;
    private Cpace.@Nullable Confirmation confirmation;
    private boolean judged;

    /** Whether the peer proved the code, and the name that it suggests for itself. */
    record Proof(boolean right, String name) {}

    Pairing(Cpace.Role role, String code, byte[] handshakeHash, Duration timeLimit) {
        this.cpace = Cpace.start(role, code, handshakeHash);
        this.deadline = System.nanoTime() + timeLimit.toNanos();
    }

    boolean isJudged() {
        return judged;
    }

    boolean isOverdue() {
        return !judged && System.nanoTime() - deadline > 0;
    }

    Frame share() {
        return Frame.of(Frame.Type.PAIR_SHARE).withBody(cpace.share());
    }

    /** Ours, once the peer's share has come. */
    Frame proof(String ownName) {
        byte[] name = ownName.getBytes(StandardCharsets.UTF_8);
        return Frame.of(Frame.Type.PAIR_PROOF)
                .withBody(LongMessages.join(List.of(requireNonNull(confirmation).tag(), name)));
    }

    /** Takes the peer's share, which gives nothing yet, and then its proof. */
    Optional<Proof> receive(Frame frame) {
        byte[] body = frame.body();
        if (frame.type() == Frame.Type.PAIR_SHARE && confirmation == null) {
            confirmation = cpace.finish(body);
            return Optional.empty();
        }
        if (frame.type() != Frame.Type.PAIR_PROOF || confirmation == null || judged || body.length < Cpace.TAG_BYTES) {
            throw new InvalidInputException("a pairing frame is out of turn");
        }
        judged = true;
        String name = Utf8.decode(Arrays.copyOfRange(body, Cpace.TAG_BYTES, body.length));
        return Optional.of(new Proof(confirmation.accepts(Arrays.copyOf(body, Cpace.TAG_BYTES)), name));
    }
}
