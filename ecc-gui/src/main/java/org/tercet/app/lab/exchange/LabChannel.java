package org.tercet.app.lab.exchange;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Progress;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.Experiment;
import org.tercet.app.lab.LabScheme;
import org.tercet.app.lab.Recorder;
import org.tercet.app.lab.Stage;
import org.tercet.app.lab.Steps;

/**
 * The Lab's end of one connection. It holds one exchange at a time: proposal, agreement, payload, receipt, with a
 * refusal possible from either side at any point. Thread-safe.
 */
public final class LabChannel {
    /** A peer that keeps proposing while it does not read could otherwise fill our outbox. */
    static final int MAX_AUTOMATIC_REFUSALS = 100;

    private final Consumer<byte[]> transport;
    private @Nullable Exchange exchange;
    private @Nullable Invitation invitation;
    private int automaticRefusals;
    private boolean closed;

    /** {@code transport} sends one message to the peer's channel, in order and without waiting. */
    public LabChannel(Consumer<byte[]> transport) {
        this.transport = transport;
    }

    /** The peer's proposal, while it waits for an answer. */
    public synchronized Optional<Invitation> invitation() {
        return Optional.ofNullable(invitation).filter(Invitation::isPending);
    }

    /**
     * Plays the sender, and returns once the peer has read the text.
     *
     * @throws IOException if the peer or the connection ended the exchange
     */
    public void propose(Experiment experiment, EngineChoice engine, Consumer<Stage> onStage, Progress progress)
            throws IOException {
        if (experiment.scheme().encrypts() && experiment.secrets().d() != null) {
            throw new InvalidInputException("The peer makes the key pair for an encryption: leave d empty.");
        }
        Exchange mine = begin();
        mine.run(progress, watched -> {
            mine.send(
                    LabMessage.Type.PROPOSAL,
                    new Proposal(experiment.scheme(), experiment.curve().parameters()).toParts());
            List<byte[]> agreement = mine.await(LabMessage.Type.AGREEMENT, watched);
            try (Recorder recorder = new Recorder(engine, onStage, watched)) {
                mine.send(
                        LabMessage.Type.PAYLOAD,
                        payload(experiment, agreement, new Steps(experiment.curve(), recorder, experiment.secrets())));
            }
            return mine.await(LabMessage.Type.RECEIPT, watched);
        });
    }

    /** Takes a message from the peer. It never throws and does no curve arithmetic. */
    public synchronized void receive(byte[] bytes) {
        try {
            LabMessage message = LabMessage.decode(bytes);
            Exchange current = current();
            if (message.type() == LabMessage.Type.PROPOSAL) {
                consider(message);
            } else if (current != null && current.id() == message.exchange()) {
                // Any other message has crossed with the refusal that ended its exchange.
                current.deliver(message);
            }
        } catch (LabMessage.OtherVersionException e) {
            if (e.proposal) {
                refuseUnasked(Refusal.OTHER_VERSION, e.exchange);
            } else {
                endCurrent(Refusal.OTHER_VERSION.explanation());
            }
        } catch (InvalidInputException e) {
            Exchange current = current();
            if (current != null && current.end(String.valueOf(e.getMessage()))) {
                refuseUnasked(Refusal.FAILED, current.id());
            }
        }
    }

    /** The connection is gone: stops the exchange under way. */
    public synchronized void close() {
        closed = true;
        endCurrent("The connection ended before the exchange did.");
    }

    private static List<byte[]> payload(Experiment experiment, List<byte[]> agreement, Steps steps) {
        LabScheme scheme = experiment.scheme();
        if (agreement.size() != (scheme.encrypts() ? 1 : 0)) {
            throw LabMessage.malformed();
        }
        return scheme.encrypts()
                ? steps.encrypt(experiment, steps.readPeerKey(agreement.get(0)))
                : steps.sign(steps.generateKey(), experiment.text());
    }

    private synchronized Exchange begin() throws IOException {
        if (closed) {
            throw new IOException("The connection has ended.");
        }
        if (current() != null) {
            throw new IOException("Answer the peer's invitation first.");
        }
        exchange = new Exchange(new SecureRandom().nextLong(), transport);
        return exchange;
    }

    private void consider(LabMessage message) {
        if (closed || current() != null) {
            refuseUnasked(Refusal.BUSY, message.exchange());
            return;
        }
        exchange = new Exchange(message.exchange(), transport);
        invitation = new Invitation(exchange, Proposal.fromParts(message.parts()));
    }

    private void refuseUnasked(Refusal refusal, long id) {
        if (automaticRefusals < MAX_AUTOMATIC_REFUSALS) {
            automaticRefusals++;
            transport.accept(refusal.message(id).encode());
        }
    }

    private void endCurrent(String reason) {
        if (exchange != null) {
            exchange.end(reason);
        }
    }

    private @Nullable Exchange current() {
        return exchange == null || exchange.isOver() ? null : exchange;
    }
}
