package org.tercet.bench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tercet.bench.numbers.AdditionBenchmark;

@Tag("slow")
class LauncherTest {
    private final Launcher launcher = new Launcher(
            new Effort("test", 2, 2, 0, 1, 2, 1),
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            List.of("-Xmx64m", "-XX:TieredStopAtLevel=1"),
            new PrintWriter(Writer.nullWriter()));

    @Test
    void roundsAreCountedOnThroughTheForks() throws Exception {
        Row timed = addition("P-192");
        Row shot = addition("P-256").singleShot(1);
        Run run = launcher.run(Map.of(Group.NUMBER_TYPES, List.of(timed, shot)));
        assertThat(run.samples().get(timed.id())).extracting(Sample::round).containsExactly(0, 1, 2, 3);
        assertThat(run.samples().get(shot.id())).extracting(Sample::round).containsExactly(1, 3);
        assertThat(run.samples().get(timed.id()))
                .allMatch(sample -> sample.nanos() > 0 && sample.bytes() >= 192 && sample.peakHeap() > 0);
    }

    @Test
    void aBenchmarkThatFailsItsSetUpFailsTheRun() {
        assertThatThrownBy(() -> launcher.run(Map.of(Group.NUMBER_TYPES, List.of(addition("P-1")))))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("AdditionBenchmark.add curve=P-1 type=BITS failed");
    }

    @Test
    void theThreadsJvmsAreSpreadOverTheRun() {
        Launcher suite = new Launcher(new Effort("test", 1, 4, 0, 1, 1, 1), "", List.of(), launcher.progress());
        assertThat(suite.order(EnumSet.of(Group.THREADS, Group.LANES, Group.PEERS, Group.RSA)))
                .containsExactly(
                        Group.THREADS,
                        Group.LANES,
                        Group.THREADS,
                        Group.PEERS,
                        Group.THREADS,
                        Group.RSA,
                        Group.THREADS);
    }

    private static Row addition(String curve) {
        return Row.of(AdditionBenchmark.class, "add", "curve", curve, "type", "BITS");
    }
}
