package org.tercet.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;

/** Every secret must take the same path through the library's bytecode, and touch the same array indices. */
@Tag("slow")
class ConstantTimeTest {
    private static final ClassLoader LOADER = new TracingLoader();

    static Stream<Curve> curves() {
        return Curve.all().stream();
    }

    @ParameterizedTest
    @MethodSource("curves")
    void namedCurvesLeaveOneTraceForEverySecret(Curve curve) throws ReflectiveOperationException {
        requireOneTrace(curve, false);
    }

    @Test
    void soDoesAPeerInTheKeyCache() throws ReflectiveOperationException {
        var work = workOn(Curve.named("P-256"), false);
        String operation = "ECDH with a peer that comes often";
        assertThat(trace(work, operation, BigInteger.ONE).methods())
                .contains("org.tercet.tuned.multiply.FixedBase.multiply");
        assertThat(differences(work, operation)).isEmpty();
    }

    @Test
    void soDoesAUsersOwnCurve() throws ReflectiveOperationException {
        requireOneTrace(Curve.named("secp160r1"), true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ed25519 keygen and signing",
                "Ed25519 signing of a stream",
                "base point multiple",
                "X25519 keygen",
                "X25519 agreement",
                "ladder on any point",
                "low-s signing",
                "recoverable signing",
                "BIP-340 signing"
            })
    void secretsOf32BytesLeaveOneTrace(String operation) throws ReflectiveOperationException {
        requireOneTrace(operation);
    }

    @ParameterizedTest
    @ValueSource(strings = {"P-256", "P-384", "P-521"})
    void soDoesHashingToACurve(String curve) throws ReflectiveOperationException {
        requireOneTrace(curve);
    }

    @Test
    void aDirectLookUpInAnEdwardsTableIsCaught() throws ReflectiveOperationException {
        var work = workOnBytes();
        List<byte[]> secrets = secretBytes();
        assertThat(trace(work, "Ed25519 verifying", secrets.get(0))
                        .differences(trace(work, "Ed25519 verifying", secrets.get(1))))
                .contains("org.tercet.tuned.edwards.WindowTable.addVarTime");
    }

    @Test
    void variableTimeCodeIsCaught() throws ReflectiveOperationException {
        var work = workOn(Curve.defaultCurve(), false);
        assertThat(differences(work, "BigInteger ECDH"))
                .anyMatch(method -> method.startsWith("org.tercet.study.algorithm"));
        assertThat(differences(work, "variable-time sum")).contains("org.tercet.tuned.multiply.Digits.nafVarTime");
        assertThat(differences(work, "conversion")).containsExactly("org.tercet.curve.Scalar.toBigIntegerVarTime");
    }

    private static Set<String> differences(BiFunction<String, BigInteger, Runnable> work, String operation) {
        return trace(work, operation, BigInteger.valueOf(1001))
                .differences(trace(work, operation, BigInteger.valueOf(5)));
    }

    private static void requireOneTrace(Curve curve, boolean own) throws ReflectiveOperationException {
        var work = workOn(curve, own);
        BigInteger n = curve.order();
        Random random = new Random(curve.name().hashCode());
        List<BigInteger> secrets = List.of(
                BigInteger.TWO,
                n.subtract(BigInteger.ONE),
                n.subtract(BigInteger.TWO),
                n.shiftRight(1),
                BigInteger.ONE.shiftLeft(100),
                new BigInteger(n.bitLength() - 1, random).setBit(0),
                new BigInteger(n.bitLength() - 1, random).clearBit(0));
        for (String operation : List.of("keygen", "ECDH", "sign", "secret point")) {
            Trace first = trace(work, operation, BigInteger.ONE);
            assertThat(first.methods())
                    .anyMatch(method -> method.matches("org.tercet.tuned.field.*Field.*\\.multiply"));
            for (BigInteger secret : secrets) {
                assertThat(Trace.of(work.apply(operation, secret)).differences(first))
                        .as("%s with the secret %s", operation, secret)
                        .isEmpty();
            }
        }
    }

    private static void requireOneTrace(String operation) throws ReflectiveOperationException {
        var work = workOnBytes();
        Trace first = trace(work, operation, new byte[32]);
        assertThat(first.methods()).anyMatch(method -> method.matches("org.tercet.tuned.field.*Field.*\\.multiply"));
        for (byte[] secret : secretBytes()) {
            assertThat(Trace.of(work.apply(operation, secret)).differences(first))
                    .as("%s with the secret %s", operation, HexFormat.of().formatHex(secret))
                    .isEmpty();
        }
    }

    private static List<byte[]> secretBytes() {
        List<byte[]> secrets = new ArrayList<>();
        for (String pattern : List.of("ff", "01", "80", "55")) {
            secrets.add(HexFormat.of().parseHex(pattern.repeat(32)));
        }
        Random random = new Random(32);
        for (int i = 0; i < 6; i++) {
            byte[] secret = new byte[32];
            random.nextBytes(secret);
            secrets.add(secret);
        }
        return secrets;
    }

    @SuppressWarnings("unchecked")
    private static BiFunction<String, byte[], Runnable> workOnBytes() throws ReflectiveOperationException {
        return (BiFunction<String, byte[], Runnable>) LOADER.loadClass(SecretBytesWork.class.getName())
                .getConstructor()
                .newInstance();
    }

    private static <S> Trace trace(BiFunction<String, S, Runnable> work, String operation, S secret) {
        // The first run initialises classes and builds tables.
        work.apply(operation, secret).run();
        return Trace.of(work.apply(operation, secret));
    }

    @SuppressWarnings("unchecked")
    private static BiFunction<String, BigInteger, Runnable> workOn(Curve curve, boolean own)
            throws ReflectiveOperationException {
        return (BiFunction<String, BigInteger, Runnable>) LOADER.loadClass(SecretWork.class.getName())
                .getConstructor(String.class, boolean.class)
                .newInstance(curve.name(), own);
    }
}
