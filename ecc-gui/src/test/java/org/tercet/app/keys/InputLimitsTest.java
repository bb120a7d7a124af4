package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tercet.testing.Outside;

@Tag("slow")
class InputLimitsTest {
    /** None is refused for its size alone, and no message quotes much of one. */
    @Test
    void theWorstFilesWithinTheLimitFitIn64Megabytes() {
        byte[] report = Outside.run(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                HostileFiles.class.getName());
        assertThat(new String(report, UTF_8).lines().toList())
                .zipSatisfy(
                        HostileFiles.ALL,
                        (outcome, hostile) ->
                                assertThat(outcome).contains(hostile.expected()).hasSizeLessThan(300));
    }
}
