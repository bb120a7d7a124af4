package org.tercet.app.link;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.link.NotStoredException.Reason;
import org.tercet.app.link.pairing.Cpace;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame;

/** Reads a connection's frames, checks that each is in turn, and acts on it. Only the reading thread uses it. */
final class FrameReader {
    private final Connection connection;
    private final Channel channel;
    private final boolean trusted;
    private final Context context;
    private final Outbox outbox;
    private final EventThread events;
    private final Inbox inbox;
    private @Nullable Pairing pairing;

    /** The code that a caller is trying to prove. */
    private @Nullable ShownCode shown;

    /** Why the peer has not stored our oldest text. */
    private @Nullable Reason delay;

    FrameReader(Connection connection, Channel channel, boolean trusted) {
        this.connection = connection;
        this.channel = channel;
        this.trusted = trusted;
        this.context = connection.context;
        this.outbox = connection.outbox;
        this.events = connection.events;
        this.inbox = new Inbox(connection, channel);
    }

    /** Makes this side's first move, and reads up to the peer's last frame. A dialler that pairs gives the code. */
    Ending read(@Nullable String typedCode) throws IOException {
        long decisionDue = System.nanoTime() + context.timing().decision().toNanos();
        // While a code is shown, only a caller's first frame tells whether to ask the person about it.
        boolean mayPair = connection.isIncoming()
                && !trusted
                && context.policy().shownCode().isPresent();
        if (typedCode != null) {
            outbox.addControl(startPairing(Cpace.Role.INITIATOR, typedCode).share());
        } else if (trusted) {
            connection.accept();
            events.post(() -> context.events().waitingForPeer(connection));
        } else if (!mayPair) {
            reportStranger();
        }
        while (true) {
            byte[] bytes = channel.read(context.timing().silence());
            if (Frame.isTransfer(bytes)) {
                requireAgreed();
                connection.transferHandler().receive(bytes);
            } else {
                Frame frame = Frame.decode(bytes);
                if (frame.type() == Frame.Type.CLOSE) {
                    return explain(CloseReason.of(frame));
                }
                if (mayPair && frame.type() != Frame.Type.PAIR_SHARE) {
                    reportStranger();
                }
                receive(frame);
            }
            mayPair = false;
            outbox.checkBacklog();
            endIfOverdue(decisionDue);
        }
    }

    private void receive(Frame frame) throws IOException {
        switch (frame.type()) {
            case KEEP_ALIVE -> {}
            case ACCEPT -> connection.peerAccepted((int) frame.number());
            case PAIR_SHARE, PAIR_PROOF -> pair(frame);
            case RECEIPT, DELAYED -> takeAnswer(frame);
            default -> {
                requireAgreed();
                inbox.receive(frame);
            }
        }
    }

    private void requireAgreed() {
        if (!connection.isAgreed()) {
            throw new InvalidInputException("the peer sent data before both sides had accepted");
        }
    }

    private void reportStranger() {
        if (!connection.isIncoming()) {
            // It tells a listener with a code that this caller is not pairing.
            outbox.addControl(Frame.of(Frame.Type.KEEP_ALIVE));
        }
        if (!connection.hasEnded()) {
            events.post(() -> context.events().stranger(connection));
        }
    }

    /** Keep-alives renew the limit on silence, so each wait for an answer has a limit of its own. */
    private void endIfOverdue(long decisionDue) {
        if (connection.isAgreed()) {
            if (outbox.isAnswerOverdue()) {
                connection.end(Ending.NO_RECEIPT, CloseReason.FAILED);
            }
        } else if (pairing != null && pairing.isOverdue()) {
            connection.end(
                    Ending.notPaired("The peer did not finish pairing in time. Try again."), CloseReason.UNANSWERED);
        } else if (System.nanoTime() - decisionDue > 0) {
            connection.end(Ending.UNANSWERED, CloseReason.UNANSWERED);
        }
    }

    private void takeAnswer(Frame answer) {
        requireAgreed();
        OutgoingText text = outbox.answered(answer);
        if (text == null) {
            return;
        }
        if (answer.type() == Frame.Type.RECEIPT) {
            delay = null;
            events.post(() -> text.settle(Delivery.DELIVERED));
        } else if (Reason.of(answer) != delay) {
            delay = Reason.of(answer);
            String cause = delay.sentence();
            events.postLimited(() -> context.events().textDelayed(connection, text, cause));
        }
    }

    private Ending explain(CloseReason reason) {
        if (delay != null && (reason == CloseReason.DONE || reason == CloseReason.FAILED)) {
            return new Ending(Ending.Cause.FAILED, delay.sentence());
        }
        // A listener that shows no code takes a pairing dialler for a stranger.
        boolean noCode =
                reason == CloseReason.REFUSED && !connection.isIncoming() && pairing != null && !pairing.isJudged();
        return Ending.byPeer(noCode ? CloseReason.NO_CODE : reason, context.ownFingerprint());
    }

    private Pairing startPairing(Cpace.Role role, String code) {
        pairing = new Pairing(
                role, code, channel.handshakeHash(), context.timing().silence());
        return pairing;
    }

    private void pair(Frame frame) {
        if (connection.hasEnded()) {
            return;
        }
        Pairing exchange = pairing;
        if (exchange == null) {
            if (!connection.isIncoming() || connection.isAcceptedByPeer()) {
                throw new InvalidInputException("a pairing frame is out of turn");
            }
            UsedCode used = context.usedCode().get();
            boolean again = trusted && used != null && used.peer().equals(connection.peer());
            shown = context.policy().shownCode().orElse(again ? used : null);
            if (shown == null) {
                connection.end(Ending.failedToPair(CloseReason.NO_CODE), CloseReason.NO_CODE);
                return;
            }
            exchange = startPairing(Cpace.Role.RESPONDER, shown.secret());
        }
        Pairing.Proof proof = exchange.receive(frame).orElse(null);
        if (shown == null) {
            pairAsDialler(exchange, proof);
        } else {
            pairAsListener(exchange, proof, shown);
        }
    }

    /** With no proof, the frame was the peer's share. */
    private void pairAsDialler(Pairing exchange, Pairing.@Nullable Proof proof) {
        if (proof == null) {
            events.post(() -> outbox.addControl(exchange.proof(context.policy().ownName())));
        } else if (proof.right()) {
            events.post(() -> {
                context.events().paired(connection, proof.name());
                connection.accept();
            });
        } else {
            connection.end(Ending.FALSE_PROOF, CloseReason.WRONG_CODE);
        }
    }

    /** Our proof goes out only after a right one has been counted and the contact is saved. */
    private void pairAsListener(Pairing exchange, Pairing.@Nullable Proof proof, ShownCode code) {
        if (proof == null) {
            outbox.addControl(exchange.share());
            return;
        }
        Optional<CloseReason> failure = code.judge(proof.right());
        if (failure.isPresent()) {
            connection.end(Ending.failedToPair(failure.get()), failure.get());
        } else {
            events.post(() -> {
                context.events().paired(connection, proof.name());
                context.usedCode().set(new UsedCode(connection.peer(), code.secret()));
                outbox.addControl(exchange.proof(context.policy().ownName()));
                connection.accept();
            });
        }
        events.post(code::report);
    }
}
