package org.tercet.bench.timing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tercet.bench.run.ChildJvm;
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
        List<String> options = new ArrayList<>(ChildJvm.vectorOptions());
        options.addAll(cold ? COLD_OPTIONS : List.of());
        options.addAll(jvmOptions);
        return new ChildJvm(ChildJvm.THIS_JAVA, options)
                .run(LaneJvm.class, new Job(curves, cold, samples), Result.class, progress)
                .findings();
    }
}
