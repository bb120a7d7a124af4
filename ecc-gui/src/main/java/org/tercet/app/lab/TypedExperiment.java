package org.tercet.app.lab;

import java.math.BigInteger;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.tercet.app.io.Progress;
import org.tercet.app.lab.Stage.Value;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;

/**
 * An experiment as it was typed into the form. Its values are checked when it runs.
 *
 * @param message the text, the point M or the hash e, whichever the mode takes
 * @param d the private key, which in ECDH is A's; empty for a random one
 * @param k the nonce, or in ECDH the private key of B; empty for a random one
 */
public record TypedExperiment(LabCurve curve, Mode mode, EngineChoice engine, String message, String d, String k) {
    public TypedExperiment {
        if (curve.small().isPresent() && (mode == Mode.ELGAMAL_ON_A_POINT || mode == Mode.ECDH)) {
            // These take a G of any order, which the parallel engines do not.
            engine = engine.inSequence();
        }
    }

    /** Plays both sides on this machine, and returns whether they end in agreement. */
    public boolean run(Consumer<Stage> onStage, Progress progress) {
        try (Recorder recorder = new Recorder(engine, onStage, progress)) {
            return switch (mode) {
                case ELGAMAL_ON_A_POINT -> encryptPoint(recorder, curve.small().orElseThrow());
                case ECDSA_ON_A_HASH -> signHash(recorder, curve.toCurve());
                case ECDH -> agree(recorder);
                default -> withText().run(recorder).equals(message);
            };
        }
    }

    /** For a mode that takes a text. */
    public Experiment withText() {
        LabScheme scheme =
                mode == Mode.ECDSA ? LabScheme.ECDSA : mode == Mode.ECIES ? LabScheme.ECIES : LabScheme.ELGAMAL;
        return new Experiment(curve.toCurve(), scheme, message, mode == Mode.ELGAMAL_BY_CHARACTER, Secrets.typed(d, k));
    }

    private boolean signHash(Recorder recorder, Curve group) {
        Scalar e = Scalar.ofVarTime(group, TypedNumber.of("e", message));
        Secrets secrets = Secrets.typed(d, k);
        secrets.requireBelow(group.order());
        EcPrivateKey key = new Steps(group, recorder, secrets).generateKey();
        return new SignatureSteps(group, recorder).signAndVerify(key, e, secrets);
    }

    private boolean agree(Recorder recorder) {
        if (curve.small().isPresent()) {
            return agree(recorder, curve.smallGenerator(), this::multiply, Values::point);
        }
        Curve group = curve.toCurve();
        return agree(
                recorder,
                group.generator(),
                (point, secret) -> recorder.multiply(point, Scalar.ofVarTime(group, secret)),
                Values::point);
    }

    private <P> boolean agree(
            Recorder recorder, P g, BiFunction<P, BigInteger, P> multiply, BiFunction<String, P, Value> value) {
        BigInteger dA = secret("dA", d);
        BigInteger dB = secret("dB", k);
        P qA = recorder.stage(
                "A's keys",
                "A keeps dA, and sends QA = dA·G to B",
                () -> multiply.apply(g, dA),
                q -> List.of(Values.number("dA", dA), value.apply("QA", q)));
        P qB = recorder.stage(
                "B's keys",
                "B keeps dB, and sends QB = dB·G to A",
                () -> multiply.apply(g, dB),
                q -> List.of(Values.number("dB", dB), value.apply("QB", q)));
        P ofA = recorder.stage(
                "A's shared point", "S = dA·QB", () -> multiply.apply(qB, dA), s -> List.of(value.apply("S", s)));
        P ofB = recorder.stage(
                "B's shared point",
                "S = dB·QA. Both are dA·dB·G, and the secret is " + Notation.encodedX(curve.form(), "S"),
                () -> multiply.apply(qA, dB),
                s -> List.of(value.apply("S", s)));
        return ofA.equals(ofB);
    }

    private record Encrypted(SmallPoint c1, SmallPoint mask, Working c2) {}

    private record Decrypted(SmallPoint mask, Working message) {}

    private boolean encryptPoint(Recorder recorder, SmallCurve small) {
        SmallPoint g = curve.smallGenerator();
        SmallPoint m = small.read("M", message);
        BigInteger key = secret("d", d);
        BigInteger nonce = secret("k", k);
        SmallPoint q = recorder.stage(
                "Keys",
                Steps.KEYS_RULE,
                () -> multiply(g, key),
                point -> List.of(Values.number("d", key), Values.point("Q", point)));
        Encrypted sent = recorder.stage(
                "Encryption",
                Steps.ENCRYPTION_RULE,
                () -> {
                    SmallPoint mask = multiply(q, nonce);
                    return new Encrypted(multiply(g, nonce), mask, Working.ofSum(small, "C2", m, mask));
                },
                done -> List.of(
                        Values.point("M", m),
                        Values.number("k", nonce),
                        Values.point("C1", done.c1()),
                        Values.point("k·Q", done.mask()),
                        Values.point("C2", done.c2().last().result()),
                        new Value("Working", done.c2().text())));
        SmallPoint c2 = sent.c2().last().result();
        Decrypted received = recorder.stage(
                "Decryption",
                Steps.DECRYPTION_RULE,
                () -> {
                    SmallPoint mask = multiply(sent.c1(), key);
                    return new Decrypted(mask, Working.ofSum(small, "M", c2, small.negate(mask)));
                },
                done -> List.of(
                        Values.point("C1", sent.c1()),
                        Values.point("C2", c2),
                        Values.point("d·C1", done.mask()),
                        Values.point("M", done.message().last().result()),
                        new Value("Working", done.message().text())));
        return received.message().last().result().equals(m);
    }

    private SmallPoint multiply(SmallPoint point, BigInteger secret) {
        return curve.small().orElseThrow().multiply(engine.sequential(), point, secret);
    }

    private BigInteger secret(String name, String typed) {
        return Secrets.choose(name, typed, curve.parameters().n());
    }
}
