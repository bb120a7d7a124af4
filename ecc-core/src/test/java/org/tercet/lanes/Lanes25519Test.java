package org.tercet.lanes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Lanes;
import org.tercet.scheme.Checks25519;
import org.tercet.testing.Outside;
import org.tercet.trace.Batch25519TraceTest;
import org.tercet.tuned.edwards.BatchEngineChecks;
import org.tercet.tuned.field.LaneFieldChecks;

/** The batches of Ed25519 and X25519, in JVMs with the lanes forced on. */
@Tag("slow")
class Lanes25519Test {
    private static final String C1 = "-XX:TieredStopAtLevel=1";

    @ParameterizedTest
    @ValueSource(ints = {4, 8})
    void compiledLanesMatchTheScalarCode(int lanes) {
        // Compiling in the foreground makes warm code warm on a busy machine too.
        assertThat(forced(lanes, "-Xbatch", "compiled")).contains("passed");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8})
    void everySecretLeavesOneTrace(int lanes) {
        assertThat(forced(lanes, C1, "traces")).contains("passed");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8})
    void publishedVectorsPass(int lanes) {
        Path folder = Outside.file("vectors/rfc/rfc8032-ed25519.tsv").getParent();
        assertThat(forced(lanes, C1, folder.toString())).contains("passed");
    }

    private static String forced(int lanes, String tier, String task) {
        byte[] said = Outside.run(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:+UseSerialGC",
                "--add-modules=jdk.incubator.vector",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:UseAVX=" + (lanes == 8 ? 3 : 2),
                "-Dtercet.lanes=" + lanes,
                tier,
                "-cp",
                System.getProperty("java.class.path"),
                Forced.class.getName(),
                task);
        return new String(said, UTF_8);
    }

    static final class Forced {
        private Forced() {}

        public static void main(String[] arguments) throws Exception {
            int lanes = Integer.getInteger("tercet.lanes");
            for (String name : List.of("Ed25519", "X25519")) {
                assertThat(Lanes.status(name).lines()).anyMatch(line -> line.startsWith("batches"));
                assertThat(Lanes.status(name).lines()).allMatch(line -> line.endsWith("on: forced"));
            }
            assertEquals(lanes, Lanes.inUse("X25519"));
            switch (arguments[0]) {
                case "compiled" -> compare(lanes);
                case "traces" -> Batch25519TraceTest.requireOneTrace("Lanes.scanNarrow", "Lanes.addMultiple0");
                default ->
                    Checks25519.publishedVectors(
                            Path.of(arguments[0], "rfc8032-ed25519.tsv"), Path.of(arguments[0], "rfc7748-x25519.tsv"));
            }
            System.out.println("passed");
        }

        /** Vectors wider than the processor's stay hundreds of times slower, and get fewer cases. */
        private static void compare(int lanes) throws ReflectiveOperationException {
            Checks25519 checks = new Checks25519(false);
            if (LaneFieldChecks.processorHasTheLanes()) {
                checks.sizes(IntStream.rangeClosed(2, 70).toArray());
                checks.mixedOrder(0, 1, 2, 3, 4, 5, 6, 7);
                BatchEngineChecks.all(1);
                Checks25519.aThousandIterations();
                BatchEngineChecks.theKernelsAllocateOnlyTheirOperands();
                checks.sizes(0, 1);
            } else {
                checks.sizes(0, lanes + 3);
                checks.mixedOrder(1);
                BatchEngineChecks.all(7);
            }
        }
    }
}
