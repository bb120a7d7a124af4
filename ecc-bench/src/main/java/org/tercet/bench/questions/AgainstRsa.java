package org.tercet.bench.questions;

import static org.tercet.bench.schemes.Cryptosystem.BINARY_CURVE;
import static org.tercet.bench.schemes.Cryptosystem.RSA;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Section;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.schemes.Cryptosystem;
import org.tercet.bench.schemes.Keys;
import org.tercet.bench.schemes.Strength;
import org.tercet.bench.schemes.StrengthBenchmark;
import org.tercet.bench.schemes.Texts;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;

/** Tables 2 to 7 of Saho and Ezin. */
final class AgainstRsa implements Question {
    private static final List<Cryptosystem> SYSTEMS = List.of(BINARY_CURVE, Cryptosystem.TERCET, RSA);
    private static final Strength USUAL = Strength.BITS_128;
    private static final Map<Strength, Double> RSA_SIGNING = seconds(0.036, 0.037, 0.067, 0.479, 3.015);
    private static final Map<Strength, Double> RSA_VERIFYING = seconds(0.007, 0.004, 0.006, 0.01, 0.015);

    /** With the paper's seconds at each strength, for its curves and for RSA. */
    private record Operation(
            String title, String method, Map<Strength, Double> curveSeconds, Map<Strength, Double> rsaSeconds) {
        double statedSpeedUp(Strength strength) {
            return rsaNanos(strength) / curveNanos(strength);
        }

        double curveNanos(Strength strength) {
            return 1e9 * Objects.requireNonNull(curveSeconds.get(strength));
        }

        double rsaNanos(Strength strength) {
            return 1e9 * Objects.requireNonNull(rsaSeconds.get(strength));
        }

        Row row(Cryptosystem system, Strength strength) {
            Row row = Row.of(
                    StrengthBenchmark.class,
                    system == RSA ? method.replace("Ecnr", "") : method,
                    "system",
                    system,
                    "strength",
                    strength);
            if (system == RSA && method.equals("keygen")) {
                boolean slow = strength.rsaBits > USUAL.rsaBits;
                return row.singleShot(slow ? 1 : 3).onlyInFullIf(slow);
            }
            return row.onlyInFullIf(
                    strength != USUAL && system != RSA && (system == BINARY_CURVE || method.endsWith("Ecnr")));
        }

        Estimate speedUp(Results results, Strength strength) {
            return results.speedUp(row(RSA, strength), row(Cryptosystem.TERCET, strength));
        }
    }

    private static final Operation KEY_GENERATION = new Operation(
            "Key generation",
            "keygen",
            seconds(0.219, 0.257, 0.197, 0.224, 0.156),
            seconds(0.958, 1.615, 6.122, 162.357, 2029.909));
    private static final Operation ENCRYPTION = new Operation(
            "Encryption",
            "encrypt",
            seconds(1.147, 1.265, 1.395, 1.375, 1.265),
            seconds(0.063, 0.031, 0.031, 0.031, 0.015));
    private static final Operation DECRYPTION = new Operation(
            "Decryption",
            "decrypt",
            seconds(0.015, 0.029, 0.019, 0.026, 0.047),
            seconds(0.062, 0.032, 0.047, 0.375, 2.66));
    private static final Operation ECDSA_SIGNING =
            new Operation("Signing (ECDSA)", "sign", seconds(0.009, 0.01, 0.01, 0.014, 0.018), RSA_SIGNING);
    private static final Operation ECNR_SIGNING =
            new Operation("Signing (ECNR)", "signEcnr", seconds(0.057, 0.061, 0.060, 0.067, 0.083), RSA_SIGNING);
    private static final Operation ECDSA_VERIFYING =
            new Operation("Verifying (ECDSA)", "verify", seconds(0.0053, 0.005, 0.008, 0.017, 0.025), RSA_VERIFYING);
    private static final Operation ECNR_VERIFYING =
            new Operation("Verifying (ECNR)", "verifyEcnr", seconds(0.047, 0.069, 0.049, 0.054, 0.056), RSA_VERIFYING);
    private static final List<Operation> OPERATIONS = List.of(
            KEY_GENERATION, ENCRYPTION, DECRYPTION, ECDSA_SIGNING, ECNR_SIGNING, ECDSA_VERIFYING, ECNR_VERIFYING);

    @Override
    public List<Heat> heats() {
        List<Row> rows = new ArrayList<>();
        for (Strength strength : Strength.values()) {
            OPERATIONS.forEach(operation -> SYSTEMS.forEach(system -> rows.add(operation.row(system, strength))));
        }
        return List.of(new Heat(RSA_HEAT, rows));
    }

    @Override
    public Section answer(Results results) {
        List<Claim> claims = new ArrayList<>();
        for (Operation operation : OPERATIONS) {
            double stated = operation.statedSpeedUp(USUAL);
            Estimate ours = operation.speedUp(results, USUAL);
            claims.add(
                    stated > 1
                            ? Claim.gains(SAHO, operation.title() + " is faster on a curve, at 128 bits", stated, ours)
                            : Claim.gains(
                                    SAHO,
                                    operation.title() + " is faster with RSA, at 128 bits",
                                    1 / stated,
                                    ours.map(ratio -> 1 / ratio)));
        }
        claims.add(Claim.gains(
                SAHO,
                "ECDSA signs faster than ECNR, at 128 bits",
                ECNR_SIGNING.curveNanos(USUAL) / ECDSA_SIGNING.curveNanos(USUAL),
                results.speedUp(
                        ECNR_SIGNING.row(Cryptosystem.TERCET, USUAL), ECDSA_SIGNING.row(Cryptosystem.TERCET, USUAL))));
        return new Section(
                "Against RSA",
                "A text of 4 kB, at five equal strengths. ECIES meets RSA-OAEP wrapping an AES key. RSA is the JDK's. The"
                        + " paper's binary curves run through BouncyCastle, beside Tercet's prime curves, on which the verdicts rest.",
                claims,
                List.of(chart(results, DECRYPTION), chart(results, ECDSA_VERIFYING), times(results), sizes()));
    }

    /** From the weakest strength up. */
    private static Map<Strength, Double> seconds(double... figures) {
        Map<Strength, Double> byStrength = new EnumMap<>(Strength.class);
        for (Strength strength : Strength.values()) {
            byStrength.put(strength, figures[byStrength.size()]);
        }
        return byStrength;
    }

    private static Block chart(Results results, Operation operation) {
        Block.Bars chart = Block.Bars.of(operation.title(), Unit.NANOS, "Tercet", "binary curve (BouncyCastle)", "RSA");
        for (Strength strength : Strength.values()) {
            chart.add(
                    strength.title(),
                    results.time(operation.row(Cryptosystem.TERCET, strength)),
                    results.time(operation.row(BINARY_CURVE, strength)),
                    results.time(operation.row(RSA, strength)));
        }
        return chart;
    }

    private static Block times(Results results) {
        Block.Table table = Block.Table.of(
                "Time (the paper's Tables 2 to 7)",
                "The speed-up is Tercet's over RSA; ✓ means that the same side wins as in the paper. RSA key generation is"
                        + " single-shot, and varies widely by nature.",
                "Operation",
                "Strength",
                "Tercet",
                "Binary curve",
                "Paper",
                "RSA",
                "Paper",
                "Speed-up",
                "Paper");
        for (Operation operation : OPERATIONS) {
            for (Strength strength : Strength.values()) {
                double stated = operation.statedSpeedUp(strength);
                Estimate ours = operation.speedUp(results, strength);
                table.add(
                        strength == Strength.BITS_80 ? operation.title() : "",
                        strength.title(),
                        Question.time(results, operation.row(Cryptosystem.TERCET, strength)),
                        Question.time(results, operation.row(BINARY_CURVE, strength)),
                        Cell.exact(Unit.NANOS, operation.curveNanos(strength)),
                        Question.time(results, operation.row(RSA, strength)),
                        Cell.exact(Unit.NANOS, operation.rsaNanos(strength)),
                        Cell.ratio(ours).judged(stated > 1 ? Verdict.atLeast(1, ours) : Verdict.atMost(1, ours)),
                        Cell.exact(Unit.RATIO, stated));
            }
        }
        return table;
    }

    private static Block sizes() {
        Block.Table table = Block.Table.of(
                "Bytes",
                "Each cell: X.509 public key / what encryption adds / signature. A DER signature varies by a byte or two.",
                "Strength",
                "Prime curve",
                "Bytes",
                "Binary curve",
                "Bytes",
                "RSA",
                "Bytes");
        for (Strength strength : Strength.values()) {
            table.add(
                    strength.title(),
                    strength.primeCurve,
                    sizes(Cryptosystem.TERCET, strength),
                    strength.binaryCurve,
                    sizes(BINARY_CURVE, strength),
                    strength.rsaBits + " bits",
                    sizes(RSA, strength));
        }
        return table;
    }

    private static String sizes(Cryptosystem system, Strength strength) {
        byte[] text = Texts.ofLength(StrengthBenchmark.TEXT_BYTES);
        try {
            Keys keys = system.sampleKeys(strength);
            return keys.encodePublic().length + " / " + (keys.encrypt(text).length - text.length) + " / "
                    + keys.signer().sign(text).length;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this JVM cannot run " + system + " at " + strength.title(), e);
        }
    }
}
