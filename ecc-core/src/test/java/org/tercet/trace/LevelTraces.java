package org.tercet.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.tercet.curve.Curve;

/** The trace test for single calls, in a JVM in which the lanes are forced on. */
public final class LevelTraces {
    private static final ClassLoader LOADER = new TracingLoader();

    private LevelTraces() {}

    @SuppressWarnings("unchecked")
    public static void requireOneTrace(Curve curve) throws ReflectiveOperationException {
        var work = (BiFunction<String, BigInteger, Runnable>) LOADER.loadClass(SecretWork.class.getName())
                .getConstructor(String.class, boolean.class)
                .newInstance(curve.name(), false);
        List<BigInteger> secrets =
                List.of(BigInteger.ONE, curve.order().subtract(BigInteger.TWO), new BigInteger(250, new Random(1)));
        assertThat(haveOneTrace(work, "ECDH", "TwiceLanes.apply0", secrets)).isTrue();
        assertThat(haveOneTrace(work, "secret point", "AddLanes.apply0", secrets))
                .isTrue();
        assertThat(haveOneTrace(work, "variable-time sum", "AddLanes.apply0", secrets))
                .isFalse();
    }

    @SuppressWarnings("unchecked")
    public static void requireOneTraceOn25519() throws ReflectiveOperationException {
        var work = (BiFunction<String, byte[], Runnable>) LOADER.loadClass(SecretBytesWork.class.getName())
                .getConstructor()
                .newInstance();
        List<byte[]> secrets = List.of("00", "ff", "55", "c6").stream()
                .map(pattern -> HexFormat.of().parseHex(pattern.repeat(32)))
                .toList();
        String rowAdder = Integer.getInteger("tercet.lanes") == 8 ? "Lanes.multiply0" : "EdwardsAddLanes.apply0";
        for (String operation : List.of("X25519 agreement", "ladder on any point")) {
            assertThat(haveOneTrace(work, operation, "LadderStepLanes.apply0", secrets))
                    .isTrue();
        }
        for (String operation : List.of("Ed25519 keygen and signing", "base point multiple", "X25519 keygen")) {
            assertThat(haveOneTrace(work, operation, rowAdder, secrets)).isTrue();
        }
        assertThat(haveOneTrace(work, "Ed25519 verifying", rowAdder, secrets)).isFalse();
    }

    private static <S> boolean haveOneTrace(
            BiFunction<String, S, Runnable> work, String operation, String kernel, List<S> secrets) {
        // The first run initialises classes and builds tables.
        work.apply(operation, secrets.get(0)).run();
        List<Trace> traces = secrets.stream()
                .map(secret -> Trace.of(work.apply(operation, secret)))
                .toList();
        assertThat(traces.get(0).methods()).as(operation).anyMatch(method -> method.endsWith(kernel));
        return traces.stream()
                .allMatch(trace -> trace.differences(traces.get(0)).isEmpty());
    }
}
