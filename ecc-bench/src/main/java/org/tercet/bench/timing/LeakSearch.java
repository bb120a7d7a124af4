package org.tercet.bench.timing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.tercet.bench.lanes.LaneStatus;
import org.tercet.bench.peers.Peer;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import org.tercet.curve.Multiplier;
import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;

/** The whole test: the tuned engine must show no leak, and the BigInteger engine, which has one, must be caught. */
public final class LeakSearch {
    private static final int FIRST_CONTROL_SAMPLES = 300;

    /** Cold vector code is so slow that it gets this many times fewer samples. */
    private static final int COLD_SLOWNESS = 500;

    private static final Multiplier CONTROL = BigIntegerMultiplier.builder()
            .coordinates(Coordinates.JACOBIAN)
            .algorithm(Algorithm.NAF)
            .build();

    private final int samples;
    private final Consumer<String> progress;
    private final List<Finding> findings = new ArrayList<>();

    public LeakSearch(int samples, Consumer<String> progress) {
        this.samples = samples;
        this.progress = progress;
    }

    /** The curve whose keys and points are the inputs. Ed25519 and X25519 take those of one over the same field. */
    public static Curve inputsFor(String name) {
        return Curve.named(is25519(name) ? "3dik-255" : name);
    }

    /** Times the scalar code of a curve, or of Ed25519 or X25519. */
    public void searchScalarCode(String name) {
        Curve curve = inputsFor(name);
        Sampler sampler = new Sampler(curve, new Random());
        if (is25519(name)) {
            (name.equalsIgnoreCase(Peer.ED25519) ? Subjects.ofEd25519() : Subjects.ofX25519())
                    .forEach(subject -> time(sampler, subject, name, Finding.Engine.TUNED, samples));
            control(sampler, Subjects.publicKey(curve, CONTROL), "beside " + name);
            return;
        }
        List<Subject> tuned = Subjects.onEitherEngine(curve, Multiplier.tuned());
        List<Subject> controls = Subjects.onEitherEngine(curve, CONTROL);
        for (int i = 0; i < tuned.size(); i++) {
            time(sampler, tuned.get(i), curve.name(), Finding.Engine.TUNED, samples);
            control(sampler, controls.get(i), curve.name());
        }
        if (curve.name().equals("secp256k1")) {
            Subjects.ofWallets(curve)
                    .forEach(subject -> time(sampler, subject, curve.name(), Finding.Engine.TUNED, samples));
        }
    }

    /** Times the lanes of those of the curves that have them, in another JVM. */
    public void searchLanes(List<String> names, boolean cold, List<String> jvmOptions)
            throws IOException, InterruptedException {
        List<String> curves = names.stream().map(LeakSearch::canonical).toList();
        findings.addAll(LaneJvm.search(curves, cold, samples, jvmOptions, progress));
    }

    /** Times only the work whose kernel serves, since the rest would be the scalar code again. */
    void searchLanesHere(String name, boolean cold) {
        int width = cold ? Lanes.inUse(name) : Lanes.warmUp(name);
        if (width == 0) {
            progress.accept("No lanes serve " + name + " here, so none are timed.");
            return;
        }
        Curve curve = inputsFor(name);
        Sampler sampler = new Sampler(curve, new Random());
        Finding.Engine engine = cold ? Finding.Engine.COLD_LANES : Finding.Engine.WARM_LANES;
        new TreeMap<>(Subjects.onLanes(name, width)).forEach((work, subject) -> {
            LaneStatus status = LaneStatus.of(Lanes.status(name), work);
            if (status.serves()) {
                int count = samples / subject.operations() / (cold ? COLD_SLOWNESS : 1);
                time(
                        sampler,
                        subject,
                        name,
                        cold || !status.inLevels() ? engine : Finding.Engine.WARM_LEVELS,
                        Math.max(1, count));
            } else {
                progress.accept("Not timing " + subject.title() + ", " + name + ", whose lanes are " + status.words());
            }
        });
        control(
                sampler,
                Subjects.publicKey(curve, CONTROL),
                name + ", beside the " + (cold ? "cold" : "warm") + " lanes");
    }

    List<Finding> findings() {
        return findings;
    }

    public LeakReport report() {
        return new LeakReport(findings);
    }

    private static String canonical(String name) {
        if (is25519(name)) {
            return name.equalsIgnoreCase(Peer.ED25519) ? Peer.ED25519 : Peer.X25519;
        }
        return Curve.named(name).name();
    }

    private static boolean is25519(String name) {
        return name.equalsIgnoreCase(Peer.ED25519) || name.equalsIgnoreCase(Peer.X25519);
    }

    private void time(Sampler sampler, Subject subject, String where, Finding.Engine engine, int count) {
        String title = subject.title() + ", " + where;
        progress.accept("Timing " + title + ": " + engine.title);
        findings.add(new Finding(title, engine, sampler.test(subject, count)));
    }

    /** The control is slow and its leak is large, so it gets only as many samples as it takes to be caught. */
    private void control(Sampler sampler, Subject subject, String where) {
        for (long count = FIRST_CONTROL_SAMPLES; ; count *= 4) {
            Finding finding =
                    new Finding(subject.title() + ", " + where, Finding.Engine.CONTROL, sampler.test(subject, (int)
                            Math.min(count, samples)));
            if (finding.leaks() || count >= samples) {
                findings.add(finding);
                return;
            }
        }
    }
}
