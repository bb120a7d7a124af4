package org.tercet.app.link;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.link.Inbox.OwnerException;
import org.tercet.app.link.pairing.Cpace;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Utf8;

/**
 * One try at a pairing code: CPace, bound to the handshake of the connection that carries it. The dialler proves the
 * code first, so it can test a guess only by having the listener count it. Runs on the reading thread.
 */
final class Pairing {
    private final Connection connection;
    private final Context context;
    private final Outbox outbox;
    private final Cpace cpace;
    private final @Nullable ShownCode shown;
    private final long deadline;
    private Cpace.@Nullable Confirmation confirmation;
    private boolean done;

    private Pairing(Connection connection, Context context, Outbox outbox, Cpace cpace, @Nullable ShownCode shown) {
        this.connection = connection;
        this.context = context;
        this.outbox = outbox;
        this.cpace = cpace;
        this.shown = shown;
        this.deadline = System.nanoTime() + context.timing().silence().toNanos();
    }

    static Pairing start(Connection connection, Context context, Outbox outbox, Channel channel, String typed) {
        var pairing = new Pairing(
                connection, context, outbox, Cpace.start(Cpace.Role.INITIATOR, typed, channel.handshakeHash()), null);
        pairing.sendShare();
        return pairing;
    }

    static Pairing answer(Connection connection, Context context, Outbox outbox, Channel channel, ShownCode shown) {
        return new Pairing(
                connection,
                context,
                outbox,
                Cpace.start(Cpace.Role.RESPONDER, shown.secret(), channel.handshakeHash()),
                shown);
    }

    boolean isOverdue() {
        return !done && System.nanoTime() - deadline > 0;
    }

    void receive(Frame frame) {
        if (frame.type() == Frame.Type.PAIR_SHARE && confirmation == null) {
            confirmation = cpace.finish(frame.body());
            if (shown == null) {
                sendProof();
            } else {
                sendShare();
            }
        } else if (frame.type() == Frame.Type.PAIR_PROOF
                && confirmation != null
                && !done
                && frame.body().length >= Cpace.TAG_BYTES) {
            byte[] body = frame.body();
            String name = Utf8.decode(Arrays.copyOfRange(body, Cpace.TAG_BYTES, body.length));
            judge(confirmation.accepts(Arrays.copyOf(body, Cpace.TAG_BYTES)), name);
        } else {
            throw new InvalidInputException("a pairing frame is out of turn");
        }
    }

    /** What the listener's CLOSE means to a dialler who has not got through. */
    Optional<Ending> explain(CloseReason reason) {
        if (done || shown != null) {
            return Optional.empty();
        }
        if (reason == CloseReason.REFUSED) {
            return Optional.of(
                    Ending.notPaired(Ending.NO_CODE_SHOWN + " The first release of Tercet cannot show one."));
        }
        // The first release knows no pairing frame, and says so.
        if (reason == CloseReason.DAMAGED && confirmation == null) {
            return Optional.of(
                    Ending.notPaired(
                            "The peer has the first release of Tercet, which cannot pair by code. Ask them to update it, or compare fingerprints."));
        }
        return Optional.empty();
    }

    private void judge(boolean right, String name) {
        if (shown == null) {
            if (right) {
                succeed(name);
            } else {
                connection.end(
                        Ending.notPaired(
                                "The peer does not know the code. Someone may be in the middle: ask for a new code."),
                        CloseReason.WRONG_CODE);
            }
            return;
        }
        try {
            shown.judge(right)
                    .ifPresentOrElse(
                            reason -> connection.end(Ending.failedToPair(reason), reason), () -> succeed(name));
        } finally {
            shown.report();
        }
    }

    private void succeed(String name) {
        OwnerException.guard(() -> context.events().paired(connection, name));
        done = true;
        if (shown != null) {
            sendProof();
        }
        connection.accept();
    }

    private void sendShare() {
        outbox.addControl(Frame.of(Frame.Type.PAIR_SHARE).withBody(cpace.share()));
    }

    private void sendProof() {
        byte[] name = context.policy().ownName().getBytes(StandardCharsets.UTF_8);
        byte[] proof = LongMessages.join(List.of(requireNonNull(confirmation).tag(), name));
        outbox.addControl(Frame.of(Frame.Type.PAIR_PROOF).withBody(proof));
    }
}
