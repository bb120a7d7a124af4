package org.tercet.app.lab.exchange;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Progress;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.Recorder;
import org.tercet.app.lab.Secrets;
import org.tercet.app.lab.Stage;
import org.tercet.app.lab.Stage.Value;
import org.tercet.app.lab.Steps;
import org.tercet.app.lab.Values;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** An exchange that a peer has proposed. No arithmetic is done on its curve until the person agrees. */
public final class Invitation {
    private final Exchange exchange;
    private final Proposal proposal;
    private volatile boolean answered;

    Invitation(Exchange exchange, Proposal proposal) {
        this.exchange = exchange;
        this.proposal = proposal;
    }

    /** The scheme and the kind of curve, in our own words. */
    public String describe() {
        return proposal.describe();
    }

    public boolean isPending() {
        return !answered && !exchange.isOver();
    }

    /** Marks it as answered, at once; {@link #receive} must follow, on a thread that may wait. */
    public void agree() {
        answered = true;
    }

    public void decline() {
        exchange.refuse(Refusal.DECLINED);
    }

    /**
     * Plays the receiver, and returns the peer's text.
     *
     * @throws IOException if the peer or the connection ended the exchange
     * @throws InvalidInputException if the curve, or anything else that the peer sent, is invalid
     */
    public String receive(EngineChoice engine, Consumer<Stage> onStage, Progress progress) throws IOException {
        agree();
        return exchange.run(progress, watched -> {
            try (Recorder recorder = new Recorder(engine, onStage, watched)) {
                String text = readText(new Steps(validateCurve(recorder), recorder, Secrets.RANDOM), watched);
                exchange.acknowledge();
                return text;
            }
        });
    }

    private String readText(Steps steps, Progress progress) {
        if (!proposal.scheme().encrypts()) {
            exchange.send(LabMessage.Type.AGREEMENT, List.of());
            return steps.verify(exchange.await(LabMessage.Type.PAYLOAD, progress));
        }
        EcPrivateKey key = steps.generateKey();
        exchange.send(LabMessage.Type.AGREEMENT, List.of(key.publicKey().encode()));
        return steps.decrypt(proposal.scheme(), key, exchange.await(LabMessage.Type.PAYLOAD, progress));
    }

    private Curve validateCurve(Recorder recorder) {
        try {
            return recorder.stage(
                    "Curve",
                    "The peer's parameters, validated here",
                    () -> Curve.of(proposal.parameters()),
                    Invitation::summary);
        } catch (InvalidInputException e) {
            exchange.refuse(Refusal.INVALID_CURVE);
            throw new InvalidInputException("The peer's curve is invalid. " + e.getMessage());
        }
    }

    private static List<Value> summary(Curve curve) {
        List<Value> values = new ArrayList<>();
        values.add(new Value("Name", curve.name()));
        curve.warnings().forEach(warning -> values.add(new Value("Weak", warning)));
        values.add(Values.number("p", curve.p()));
        values.add(Values.number("a", curve.parameters().a()));
        if (curve.form() == Form.WEIERSTRASS) {
            values.add(Values.number("b", curve.parameters().b()));
        }
        values.add(Values.point("G", curve.generator()));
        values.add(Values.number("n", curve.order()));
        values.add(Values.number("h", curve.cofactor()));
        return values;
    }
}
