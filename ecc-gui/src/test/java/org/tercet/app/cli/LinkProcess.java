package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tercet.app.Main;

/** The {@code ecc} command in a process of its own, with a 64 MB heap and the C locale. */
public final class LinkProcess implements AutoCloseable {
    private static final long PATIENCE_MINUTES = 10;
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private final Process process;
    private final Path out;
    private final Path err;

    public LinkProcess(Path home, Object... arguments) throws IOException {
        this(Main.class, home, arguments);
    }

    public LinkProcess(Class<?> main, Path home, Object... arguments) throws IOException {
        this(List.of("-cp", System.getProperty("java.class.path"), main.getName()), home, arguments);
    }

    /** For little work, which the optimising compiler would only slow down. */
    public static LinkProcess brief(Path home, Object... arguments) throws IOException {
        return new LinkProcess(
                List.of(QUICK_START, "-cp", System.getProperty("java.class.path"), Main.class.getName()),
                home,
                arguments);
    }

    public static LinkProcess withOption(String jvmOption, Path home, Object... arguments) throws IOException {
        return new LinkProcess(
                List.of(QUICK_START, jvmOption, "-cp", System.getProperty("java.class.path"), Main.class.getName()),
                home,
                arguments);
    }

    /** The command of another build, for little work. */
    public static LinkProcess ofJar(Path jar, Path home, Object... arguments) throws IOException {
        return new LinkProcess(List.of(QUICK_START, "-jar", jar.toString()), home, arguments);
    }

    private LinkProcess(List<String> program, Path home, Object[] arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(program);
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        out = Files.createTempFile(home.getParent(), "ecc", ".out");
        err = Files.createTempFile(home.getParent(), "ecc", ".err");
        var builder = new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().put("ECC_HOME", home.toString());
        builder.environment().put("LC_ALL", "C");
        process = builder.start();
    }

    /** Waits until a listener is ready, and returns its address. */
    public String address() throws Exception {
        return awaitError("listening on (\\S+)\n").group(1);
    }

    public Matcher awaitError(String regex) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(PATIENCE_MINUTES);
        while (true) {
            boolean alive = process.isAlive() && System.nanoTime() - deadline < 0;
            Matcher matcher = Pattern.compile(regex).matcher(err());
            if (matcher.find()) {
                return matcher;
            }
            assertThat(alive).as("waiting for %s in: %s", regex, err()).isTrue();
            Thread.sleep(20);
        }
    }

    public LinkProcess input(byte[] bytes) throws IOException {
        try (var in = process.getOutputStream()) {
            in.write(bytes);
        }
        return this;
    }

    public OutputStream stdin() {
        return process.getOutputStream();
    }

    public void exitsWith(int status) throws Exception {
        assertThat(awaitExit()).as(err()).isEqualTo(status);
    }

    public int awaitExit() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)).isTrue();
        return process.exitValue();
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public Path outFile() {
        return out;
    }

    public String err() throws IOException {
        return new String(Files.readAllBytes(err), StandardCharsets.UTF_8);
    }

    /** As Ctrl-C does. */
    public void stop() {
        process.destroy();
    }

    /** As {@code kill -9} does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
