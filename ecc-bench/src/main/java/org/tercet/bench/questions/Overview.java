package org.tercet.bench.questions;

import static org.tercet.bench.questions.SequentialAgainstParallel.BEST;
import static org.tercet.bench.report.Claim.PAPER_THREADS;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.report.Block;
import org.tercet.bench.run.Results;
import org.tercet.bench.schemes.TextBenchmark.Method;
import org.tercet.bench.stats.Estimate;

/** The three comparisons that open the report, each as a sentence and a chart. */
final class Overview {
    private Overview() {}

    static List<Block.Chart> charts(Results results) {
        return List.of(parallel(results), ciphers(results), peers(results));
    }

    private static Block.Chart parallel(Results results) {
        int cores = results.run().machine().cores();
        Estimate onBoth = OnLanes.gain(results, true, cores);
        Block.Chart chart = Block.Chart.of(
                "Parallel against sequential",
                new Findings()
                        .add(
                                "On " + cores(cores)
                                        + ", the main paper's k·P on 4 threads is {} on one, and a batch on "
                                        + (onBoth.isMissing()
                                                ? "all cores is {} on one."
                                                : "threads and lanes is {} with neither."),
                                BEST.speedUp(results),
                                onBoth.isMissing() ? OnLanes.gain(results, false, cores) : onBoth)
                        .text());
        String threads = "One k·P on BigInteger, levels on 4 threads";
        chart.add(threads, "Here, " + cores(cores), BEST.speedUp(results));
        for (int usable : new TreeSet<>(List.of(Math.min(cores, PAPER_THREADS), PAPER_THREADS))) {
            chart.addForComparison(
                    threads,
                    "Amdahl's law, " + cores(usable),
                    PaperFormula.HOMOGENEOUS_DOUBLING.prediction(results, usable));
        }
        chart.addForComparison(threads, "The paper, 4 cores", BEST.statedSpeedUp());
        chart.add(
                "One X25519, levels on 4 lanes",
                OnLevels.X25519.status(results).serves() ? "Here, 1 core" : "Here (so they stay off)",
                OnLevels.gain(results, OnLevels.X25519));
        String batch = "A batch of X25519" + (onBoth.isMissing() ? " (lanes were off)" : "");
        if (cores > 1) {
            chart.add(batch, "On " + cores + " threads", OnLanes.gain(results, false, cores));
        }
        chart.add(batch, "On lanes", OnLanes.gain(results, true, 1));
        if (cores > 1) {
            chart.add(batch, "On both", onBoth);
        }
        return chart;
    }

    private static Block.Chart ciphers(Results results) {
        Block.Chart chart = Block.Chart.of(
                "ECC against RSA and AES",
                new Findings()
                        .add(
                                "At equal strength, ECC signs {} RSA and verifies {} RSA, and on a short text its encryption is {} AES alone.",
                                AgainstRsa.ECDSA_SIGNING.speedUp(results),
                                AgainstRsa.ECDSA_VERIFYING.speedUp(results),
                                AgainstSymmetric.speedUp(results, Method.AES, Method.HYBRID))
                        .text());
        for (AgainstRsa.Operation operation : List.of(
                AgainstRsa.KEY_GENERATION,
                AgainstRsa.ECDSA_SIGNING,
                AgainstRsa.DECRYPTION,
                AgainstRsa.ECDSA_VERIFYING,
                AgainstRsa.ENCRYPTION)) {
            chart.add("Tercet's P-256 against RSA-3072", operation.title(), operation.speedUp(results));
        }
        String aes = "A round trip of 100 bytes, against AES";
        chart.add(aes, "Hybrid (age)", AgainstSymmetric.speedUp(results, Method.AES, Method.HYBRID));
        chart.add(aes, "ElGamal, tuned", AgainstSymmetric.speedUp(results, Method.AES, Method.ELGAMAL_TUNED));
        chart.add(aes, "The paper's ElGamal", AgainstSymmetric.speedUp(results, Method.AES, Method.ELGAMAL_LEVELS));
        return chart;
    }

    private static Block.Chart peers(Results results) {
        Map<String, Estimate> java = calls(results, AgainstPeers.JAVA_PEERS);
        Map<String, Estimate> natives = calls(results, AgainstPeers.NATIVE_PEERS);
        String overJava = new Findings()
                .addRange("A single call is {} the faster of BouncyCastle and SunEC", List.copyOf(java.values()))
                .text();
        String overNative = new Findings()
                .addRange(", and {} native code", List.copyOf(natives.values()))
                .text();
        Block.Chart chart =
                Block.Chart.of("Tercet against its peers", overJava.isEmpty() ? "" : overJava + overNative + ".");
        java.forEach((call, speedUp) -> chart.add("Against the faster of BouncyCastle and SunEC", call, speedUp));
        natives.forEach((call, speedUp) -> chart.add("Against native code: Corretto or Conscrypt", call, speedUp));
        return chart;
    }

    private static Map<String, Estimate> calls(Results results, List<Peer> peers) {
        Map<String, Estimate> calls = new LinkedHashMap<>();
        calls.put("P-256, signing", AgainstPeers.P256.speedUp(results, peers, "sign"));
        calls.put("P-256, verifying", AgainstPeers.P256.speedUp(results, peers, "verify"));
        calls.put("P-256, ECDH", AgainstPeers.P256.speedUp(results, peers, "agree"));
        calls.put("Ed25519, signing", AgainstPeers.ED25519.speedUp(results, peers, "sign"));
        calls.put("Ed25519, verifying", AgainstPeers.ED25519.speedUp(results, peers, "verify"));
        calls.put("X25519", AgainstPeers.X25519.speedUp(results, peers, "agree"));
        return calls;
    }

    private static String cores(int count) {
        return count + (count == 1 ? " core" : " cores");
    }
}
