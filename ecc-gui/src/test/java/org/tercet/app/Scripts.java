package org.tercet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.tercet.testing.Outside;

/** Runs shell scripts in the C locale. They go through a file, so that this JVM's own locale cannot garble them. */
final class Scripts {
    private Scripts() {}

    /**
     * Returns what the script printed on both streams; it must exit with 0. In it, {@code $ECC} starts the jar in a
     * 64 MB heap, and {@code ecc} does so and then prints the exit status unless that is 0.
     */
    static String run(Path folder, String script) throws IOException, InterruptedException {
        Path file =
                Files.writeString(folder.resolve("script"), "ecc() { $ECC \"$@\" || echo \"exit $?\"; }\n" + script);
        Path output = folder.resolve("output");
        Path work = Files.createDirectories(folder.resolve("work"));
        Files.createSymbolicLink(folder.resolve("java"), Path.of(System.getProperty("java.home"), "bin/java"));
        // A copy, since in the C locale a JVM cannot open a jar whose real path is not ASCII.
        Files.copy(Outside.projectRoot().resolve("ecc-gui/target/ecc.jar"), folder.resolve("ecc.jar"));
        ProcessBuilder builder = new ProcessBuilder(Outside.program("bash"), file.toString())
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(Set.of("PATH"));
        environment.put("LANG", "C");
        environment.put("ECC_HOME", "home");
        environment.put("PROJECT", Outside.projectRoot().toString());
        environment.put(
                "ECC",
                folder.resolve("java") + " -Xmx64m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -jar "
                        + folder.resolve("ecc.jar"));
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("the script ends")
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            // JUnit warns of each link that it has to clear away itself.
            Files.deleteIfExists(folder.resolve("java"));
        }
        String printed = Files.readString(output);
        assertThat(process.exitValue()).as(printed).isZero();
        return printed;
    }
}
