package org.tercet.bench.run;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A fresh JVM with this one's class path, which does one job.
 *
 * @param java the program that starts it
 */
public record ChildJvm(String java, List<String> options) {
    public static final String THIS_JAVA =
            Path.of(System.getProperty("java.home", ""), "bin", "java").toString();

    private static final String VECTOR_MODULE = "jdk.incubator.vector";
    public static final String VECTOR_OPTION = "--add-modules=" + VECTOR_MODULE;

    /** The option that allows lanes, unless this JDK lacks the module and would refuse to start. */
    public static List<String> vectorOptions() {
        return ModuleFinder.ofSystem().find(VECTOR_MODULE).isPresent() ? List.of(VECTOR_OPTION) : List.of();
    }

    /** The main class gets the name of a JSON file that holds the job, and writes its result to the same file. */
    public <T> T run(Class<?> main, Object job, Class<T> result, Consumer<String> progress)
            throws IOException, InterruptedException {
        Path file = Files.createTempFile("tercet-bench", ".json");
        file.toFile().deleteOnExit();
        Json.write(file, job);
        List<String> command = new ArrayList<>(List.of(java));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path", ""), main.getName(), file.toString()));

        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        Thread stopper = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(stopper);
        StringBuilder log = new StringBuilder();
        try (BufferedReader output = process.inputReader()) {
            output.lines().forEach(progress.andThen(line -> log.append('\n').append(line)));
        }
        int status = process.waitFor();
        Runtime.getRuntime().removeShutdownHook(stopper);
        if (status != 0) {
            throw new IOException("a measuring JVM failed with status " + status + ":" + log);
        }
        return Json.read(file, result);
    }
}
