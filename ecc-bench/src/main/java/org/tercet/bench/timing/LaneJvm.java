package org.tercet.bench.timing;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tercet.bench.lanes.LaneBenchmark;
import org.tercet.bench.run.Json;

/** A JVM of its own for timing the lanes, which need options that a running JVM cannot be given. */
public final class LaneJvm {
    /** Cold vector code is plain Java, and stays so without the optimising compiler. It is used only if forced. */
    private static final List<String> COLD_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-Dtercet.lanes=4");

    private record Job(List<String> curves, boolean cold, int samples) {}

    private record Result(List<Finding> findings) {}

    private LaneJvm() {}

    /** Reads a job from the file, and writes its findings there. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        Job job = Json.read(file, Job.class);
        LeakSearch search = new LeakSearch(job.samples(), System.out::println);
        job.curves().forEach(curve -> search.searchLanesHere(curve, job.cold()));
        Json.write(file, new Result(search.findings()));
    }

    static List<Finding> search(
            List<String> curves, boolean cold, int samples, List<String> jvmOptions, Consumer<String> progress)
            throws IOException, InterruptedException {
        Path file = Files.createTempFile("tercet-timing", ".json");
        file.toFile().deleteOnExit();
        Json.write(file, new Job(curves, cold, samples));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home", ""), "bin", "java").toString(), LaneBenchmark.VECTOR_OPTION));
        command.addAll(cold ? COLD_OPTIONS : List.of());
        command.addAll(jvmOptions);
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path", ""), LaneJvm.class.getName(), file.toString()));

        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        Thread stopper = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(stopper);
        try (BufferedReader output = process.inputReader()) {
            output.lines().forEach(progress);
        }
        int status = process.waitFor();
        Runtime.getRuntime().removeShutdownHook(stopper);
        if (status != 0) {
            throw new IOException("the JVM for the lanes failed with status " + status);
        }
        return Json.read(file, Result.class).findings();
    }
}
