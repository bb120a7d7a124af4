package org.tercet.bench.questions;

import static org.tercet.bench.report.Paper.SAHO;
import static org.tercet.bench.schemes.Cryptosystem.BINARY_CURVE;
import static org.tercet.bench.schemes.Cryptosystem.RSA;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tercet.bench.Fixtures;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Section;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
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
    private static final int SLOW_SHOTS = 3;
    private static final Strength USUAL = Strength.BITS_128;
    private static final Map<Strength, Double> RSA_SIGNING = seconds(0.036, 0.037, 0.067, 0.479, 3.015);
    private static final Map<Strength, Double> RSA_VERIFYING = seconds(0.007, 0.004, 0.006, 0.01, 0.015);

    /** With the paper's seconds at each strength, for its curves and for RSA. */
    record Operation(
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
                return row.singleShot(strength.rsaBits > USUAL.rsaBits ? 1 : SLOW_SHOTS);
            }
            // One of these outlasts many samples, and the smaller keys warm the same code.
            boolean slow = system == RSA
                    && strength.rsaBits > USUAL.rsaBits
                    && (method.equals("decrypt") || method.startsWith("sign"));
            return row.singleShot(slow ? SLOW_SHOTS : 0);
        }

        Estimate speedUp(Results results, Cryptosystem system, Strength strength) {
            return results.speedUp(row(RSA, strength), row(system, strength));
        }

        /** Tercet's, at the usual strength. */
        Estimate speedUp(Results results) {
            return speedUp(results, Cryptosystem.TERCET, USUAL);
        }

        /** The speed-up of whichever side won in the paper. */
        Estimate ofWinner(Results results, Strength strength) {
            return speedUp(results, BINARY_CURVE, strength)
                    .map(ratio -> statedSpeedUp(strength) > 1 ? ratio : 1 / ratio);
        }
    }

    static final Operation KEY_GENERATION = new Operation(
            "Key generation",
            "keygen",
            seconds(0.219, 0.257, 0.197, 0.224, 0.156),
            seconds(0.958, 1.615, 6.122, 162.357, 2029.909));
    static final Operation ENCRYPTION = new Operation(
            "Encryption",
            "encrypt",
            seconds(1.147, 1.265, 1.395, 1.375, 1.265),
            seconds(0.063, 0.031, 0.031, 0.031, 0.015));
    static final Operation DECRYPTION = new Operation(
            "Decryption",
            "decrypt",
            seconds(0.015, 0.029, 0.019, 0.026, 0.047),
            seconds(0.062, 0.032, 0.047, 0.375, 2.66));
    static final Operation ECDSA_SIGNING =
            new Operation("Signing (ECDSA)", "sign", seconds(0.009, 0.01, 0.01, 0.014, 0.018), RSA_SIGNING);
    private static final Operation ECNR_SIGNING =
            new Operation("Signing (ECNR)", "signEcnr", seconds(0.057, 0.061, 0.060, 0.067, 0.083), RSA_SIGNING);
    static final Operation ECDSA_VERIFYING =
            new Operation("Verifying (ECDSA)", "verify", seconds(0.0053, 0.005, 0.008, 0.017, 0.025), RSA_VERIFYING);
    private static final Operation ECNR_VERIFYING =
            new Operation("Verifying (ECNR)", "verifyEcnr", seconds(0.047, 0.069, 0.049, 0.054, 0.056), RSA_VERIFYING);
    private static final List<Operation> OPERATIONS = List.of(
            KEY_GENERATION, ENCRYPTION, DECRYPTION, ECDSA_SIGNING, ECNR_SIGNING, ECDSA_VERIFYING, ECNR_VERIFYING);

    @Override
    public void plan(Plan plan) {
        for (Strength strength : Strength.values()) {
            for (Operation operation : OPERATIONS) {
                for (Cryptosystem system : SYSTEMS) {
                    boolean lesser = operation.method().endsWith("Ecnr")
                            || (system == BINARY_CURVE && operation.method().endsWith("crypt"));
                    Suite suite = strength != USUAL ? Suite.FULL : lesser ? Suite.MANUAL : Suite.SHORT;
                    plan.add(Group.RSA, suite, operation.row(system, strength));
                }
            }
        }
    }

    @Override
    public Section answer(Results results) {
        List<Claim> claims = new ArrayList<>();
        for (Operation operation : OPERATIONS) {
            double stated = operation.statedSpeedUp(USUAL);
            claims.add(atEveryStrength(
                    operation.title() + ": the same side wins as in the paper (" + (stated > 1 ? "the curve" : "RSA")
                            + " at 128 bits)",
                    Math.max(stated, 1 / stated),
                    strength -> operation.ofWinner(results, strength)));
        }
        claims.add(atEveryStrength(
                "ECDSA signs faster than ECNR",
                ECNR_SIGNING.curveNanos(USUAL) / ECDSA_SIGNING.curveNanos(USUAL),
                strength -> results.speedUp(
                        ECNR_SIGNING.row(BINARY_CURVE, strength), ECDSA_SIGNING.row(BINARY_CURVE, strength))));
        return new Section(
                "Against RSA",
                "A text of 4 kB, at equal strength: 128 bits, and in the full suite four more. ECIES meets RSA-OAEP wrapping an AES key. RSA is the JDK's. The"
                        + " verdicts rest on the paper's own binary curves, run through BouncyCastle, at every strength that was run; the"
                        + " ratio beside each is for 128 bits. Tercet's prime curves stand beside them in the table.",
                new Findings()
                        .add(
                                "At 128 bits of strength, Tercet's signing is {} RSA's, and its verifying is {} RSA's.",
                                ECDSA_SIGNING.speedUp(results),
                                ECDSA_VERIFYING.speedUp(results))
                        .sentences(),
                claims,
                List.of(times(results), sizes(results)));
    }

    private static Claim atEveryStrength(String statement, double stated, Function<Strength, Estimate> ratio) {
        Map<Verdict, List<String>> strengths = new EnumMap<>(Verdict.class);
        for (Strength strength : Strength.values()) {
            strengths
                    .computeIfAbsent(Verdict.atLeast(1, ratio.apply(strength)), verdict -> new ArrayList<>())
                    .add(strength.title());
        }
        strengths.remove(Verdict.NOT_MEASURED);
        Claim claim =
                Claim.gains(SAHO, statement, stated, ratio.apply(USUAL)).judged(Verdict.ofAll(strengths.keySet()));
        return strengths.size() < 2
                ? claim
                : claim.remarking(strengths.entrySet().stream()
                        .map(entry ->
                                "At " + String.join(", ", entry.getValue()).replace(" bits,", ",") + ": "
                                        + entry.getKey().words() + ".")
                        .collect(Collectors.joining(" ")));
    }

    /** From the weakest strength up. */
    private static Map<Strength, Double> seconds(double... figures) {
        Map<Strength, Double> byStrength = new EnumMap<>(Strength.class);
        for (Strength strength : Strength.values()) {
            byStrength.put(strength, figures[byStrength.size()]);
        }
        return byStrength;
    }

    private static Block times(Results results) {
        Block.Table table = Block.Table.of(
                "Time (the paper's Tables 2 to 7)",
                "The ratios say how many times as fast as RSA. RSA key generation varies widely by nature.",
                "Operation",
                "Strength",
                "Tercet",
                "Binary curve",
                "RSA",
                "Paper's curve",
                "Paper's RSA",
                "Tercet over RSA",
                "Binary over RSA",
                "Paper's ratio");
        for (Operation operation : OPERATIONS) {
            for (Strength strength : Strength.values()) {
                table.add(
                        operation.title(),
                        strength.title(),
                        Question.time(results, operation.row(Cryptosystem.TERCET, strength)),
                        Question.time(results, operation.row(BINARY_CURVE, strength)),
                        Question.time(results, operation.row(RSA, strength)),
                        Unit.NANOS.format(operation.curveNanos(strength)),
                        Unit.NANOS.format(operation.rsaNanos(strength)),
                        Cell.ratio(operation.speedUp(results, Cryptosystem.TERCET, strength)),
                        Cell.ratio(operation.speedUp(results, BINARY_CURVE, strength)),
                        Unit.RATIO.format(operation.statedSpeedUp(strength)));
            }
        }
        return table;
    }

    private static Block sizes(Results results) {
        Block.Table table = Block.Table.of(
                "Bytes",
                "Each cell: X.509 public key / what encryption adds / signature. A DER signature varies by a byte or two.",
                "Strength",
                "Prime curve",
                "Bytes, prime",
                "Binary curve",
                "Bytes, binary",
                "RSA",
                "Bytes, RSA");
        for (Strength strength : Strength.values()) {
            if (results.time(ENCRYPTION.row(RSA, strength)).isMissing()) {
                continue;
            }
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
        return Fixtures.once(List.of(AgainstRsa.class, system, strength), () -> {
            Keys keys = system.sampleKeys(strength);
            // An RSA signature is as long as the modulus, and making the largest takes seconds on a small machine.
            int signature =
                    system == RSA ? strength.rsaBits / Byte.SIZE : keys.signer().sign(text).length;
            return keys.encodePublic().length + " / " + (keys.encrypt(text).length - text.length) + " / " + signature;
        });
    }
}
