package org.tercet.lanes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.scheme.VectorsInBatches;
import org.tercet.testing.Outside;

/** The lanes depend on how the JVM was started, so each case runs in a JVM of its own. */
@Tag("slow")
class LanesTest {
    private static final String WITH_VECTORS = "--add-modules=jdk.incubator.vector ";
    private static final Path CLASSES = Outside.projectRoot().resolve("ecc-core/target/classes");

    @Test
    void lanesGiveTheScalarResultsInEveryTier() throws Exception {
        inEveryTier(
                ForcedLanes.class,
                Stream.concat(ForcedLanes.CURVES.stream(), ForcedLanes.WIDE_CURVES.stream())
                        .toList());
    }

    @Test
    void soDoSingleCalls() throws Exception {
        inEveryTier(ForcedLevels.class, List.of("3dik-255", "P-256", "secp256k1", "25519"));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8})
    void publishedVectorsPassThroughTheBatches(int lanes) {
        Path shared = Outside.file("vectors").getParent();
        List<String> flags = List.of(WITH_VECTORS.strip(), "-Dtercet.lanes=" + lanes, "-Dtercet.shared=" + shared);
        assertThat(javaOn(System.getProperty("java.class.path"), flags, VectorsInBatches.class)
                        .lines())
                .containsExactly(
                        "P-256: 75 verdicts, 10 signatures",
                        "P-384: 75 verdicts, 10 signatures",
                        "secp256k1: 150 verdicts, 0 signatures",
                        "BIP-340: 17 verdicts");
    }

    @Test
    void aHundredThousandItemsFitIn64Megabytes() {
        assertThat(java("-Xmx64m", LongBatches.class, "100000", "100000").lines())
                .containsExactly("100000 right");
    }

    @Tag("soak")
    @Test
    void aMillionItemsFitIn32Megabytes() {
        assertThat(java(WITH_VECTORS + "-Xmx32m", LongBatches.class, "1000", "1000000")
                        .lines())
                .containsExactly("1000000 right", "1000000 right");
    }

    private static void inEveryTier(Class<?> checks, List<String> curves) throws Exception {
        ExecutorService two = Executors.newFixedThreadPool(2);
        try {
            List<Future<String>> runs = new ArrayList<>();
            for (String tier : List.of("C2", "interpreter", "C1")) {
                for (int lanes : new int[] {4, 8}) {
                    runs.add(two.submit(() -> forced(checks, lanes, tier)));
                }
            }
            for (Future<String> run : runs) {
                assertThat(run.get().lines()).containsSubsequence(curves);
            }
        } finally {
            two.shutdownNow();
        }
    }

    @Test
    void steadyUseStartsOneThreadThatKeepsNothingOfItsCallerAndEndsWithAVerdict() {
        String said = java(WITH_VECTORS + "-Xbatch", SteadyUse.class);
        Assumptions.assumeFalse(said.contains("256 bits") || said.contains("SVE"), "needs a processor with AVX2");
        assertThat(said)
                .contains("1 started", "daemon true, group system, priority 5, context null", "alive false")
                .containsPattern("single k.*G: .* times as fast")
                .containsPattern("batches of k.*P: off: still warming");
    }

    /** While C2's queue is long, HotSpot compiles without profiling first. A stage that C1 cannot then profile stays cold. */
    @ParameterizedTest
    @ValueSource(ints = {4, 8})
    void everyStageCompilesWithProfiling(int lanes) {
        String said = java(
                WITH_VECTORS + "-Xbatch -XX:TieredStopAtLevel=3 -XX:+PrintCompilation -Dtercet.lanes=" + lanes,
                EveryStage.class,
                CLASSES.resolve("org/tercet/tuned/field").toString());
        List<String> compiled =
                said.lines().filter(line -> line.matches(".* 3 .*Lanes::.*")).toList();
        assertThat(compiled).noneMatch(line -> line.contains("SKIPPED"));
        assertThat(said).contains(compiled.size() + " stages");
    }

    @Test
    void withoutTheFlagNoThreadStarts() {
        assertThat(java("-Dtercet.lanes=on", SteadyUse.class)).startsWith("0 started");
    }

    @Tag("soak")
    @ParameterizedTest
    @FieldSource("org.tercet.lanes.ForcedLanes#CURVES")
    void interpretedLanesMeetEverySize(String curve) {
        assertThat(forced(ForcedLanes.class, 4, "interpreter", curve)).contains(curve);
        assertThat(forced(ForcedLanes.class, 8, "interpreter", curve)).contains(curve);
    }

    /** These are plain arithmetic on each lane even in the interpreter. A mask or blend would branch, and shuffles are constants. */
    @Test
    void lanesCallOnlyWhatIsBranchFreeInEveryTier() {
        assertThat(new ClassFileImporter()
                        .importPath(CLASSES).stream()
                                .flatMap(type -> type.getAccessesFromSelf().stream())
                                .filter(access ->
                                        access.getTargetOwner().getPackageName().equals("jdk.incubator.vector"))
                                .map(JavaAccess::getName)
                                .filter(name -> !name.startsWith("SPECIES_"))
                                .distinct())
                .containsExactlyInAnyOrder(("length fromArray intoArray broadcast zero add sub mul fma and or lanewise"
                                + " XOR LSHL LSHR ASHR convertShape L2D reinterpretShape fromValues rearrange")
                        .split(" "));
    }

    @Test
    void withoutTheFlagNothingIsPrintedEvenOnRequest() {
        assertThat(java("-Dtercet.lanes=8", OrdinaryUse.class, "P-256").lines())
                .containsExactly(
                        "0 lanes, 9 verified", "off: the JVM was not started with --add-modules jdk.incubator.vector");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-Dtercet.lanes=on "})
    void aShortProgramNeverLoadsTheVectorApi(String setting) {
        assertThat(java(WITH_VECTORS + setting + "-verbose:class", OrdinaryUse.class))
                .contains("0 lanes, 9 verified", "org.tercet.tuned.multiply.LaneGate")
                .doesNotContain("jdk.incubator.vector.");
    }

    @ParameterizedTest
    @CsvSource({
        "-Dtercet.lanes=off, P-256, switched off by -Dtercet.lanes=off",
        "-XX:TieredStopAtLevel=1, P-256, this JVM runs without HotSpot's C2",
        "-XX:MaxVectorSize=16, P-256, the JVM has no vectors of 256 bits",
        "-Dtercet.lanes=4, P-224, there are no lanes for this curve"
    })
    void warmingUpDeclinesWhereLanesCannotWinAndSaysWhy(String flag, String curve, String reason) {
        assertThat(java(WITH_VECTORS + flag, OrdinaryUse.class, curve))
                .contains("0 lanes, 9 verified", "off: " + reason);
    }

    @Test
    void aMinimizedJarIsNamedAsTheReason(@TempDir Path minimized) throws IOException {
        try (Stream<Path> files = Files.walk(CLASSES.resolve("org"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.toString().matches(".*field.(VectorUnit|\\w+Lanes)\\.class")) {
                    Path copy = minimized.resolve(CLASSES.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy);
                }
            }
        }
        String classPath = minimized + File.pathSeparator + CLASSES.resolveSibling("test-classes");
        assertThat(javaOn(classPath, List.of(WITH_VECTORS.strip()), OrdinaryUse.class, "P-256"))
                .contains("0 lanes, 9 verified", "a minimized jar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", WITH_VECTORS})
    void aBadSettingIsAnError(String flag) {
        assertThatThrownBy(() -> java(flag + "-Dtercet.lanes=true", OrdinaryUse.class))
                .hasMessageContaining("tercet.lanes must be on, off, 4 or 8, but is 'true'");
    }

    private static String forced(Class<?> checks, int lanes, String... arguments) {
        // Compiling in the foreground makes warm code warm on a busy machine too.
        String flags = switch (arguments[0]) {
            case "C2" -> "-Xbatch -XX:+IgnoreUnrecognizedVMOptions -XX:UseAVX=" + (lanes == 8 ? 3 : 2);
            case "C1" -> "-XX:TieredStopAtLevel=1";
            default ->
                "-XX:TieredStopAtLevel=1 -XX:CompileCommand=quiet -XX:CompileCommand=exclude,*Lanes::*"
                        + " -XX:CompileCommand=exclude,jdk.incubator.vector.*::*";
        };
        return java(WITH_VECTORS + flags + " -Dtercet.lanes=" + lanes, checks, arguments);
    }

    private static String java(String flags, Class<?> main, String... arguments) {
        return javaOn(System.getProperty("java.class.path"), List.of(flags.split(" ")), main, arguments);
    }

    private static String javaOn(String classPath, List<String> flags, Class<?> main, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Object[] command = Stream.of(
                        List.of(java, "-XX:+UseSerialGC", "-cp", classPath),
                        flags,
                        List.of(main.getName()),
                        List.of(arguments))
                .flatMap(List::stream)
                .toArray();
        return new String(Outside.run(command), UTF_8);
    }
}
