package org.tercet.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.testing.Outside;

/** Compiles and runs the Java examples of the README and of docs/, each page in an empty folder and its own JVM. */
@Tag("slow")
class ExamplesTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path build;

    @TempDir
    Path workingFolder;

    static List<Path> pagesWithExamples() throws IOException {
        Path root = Outside.projectRoot();
        try (Stream<Path> top = Files.list(root);
                Stream<Path> docs = Files.list(root.resolve("docs"))) {
            List<Path> pages = Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md")
                            && !read(file).blocks().isEmpty())
                    .map(root::relativize)
                    .sorted()
                    .toList();
            assertThat(pages).contains(Path.of("docs", "library.md"), Path.of("docs", "provider.md"));
            return pages;
        }
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void examplesRunAndPrintWhatTheySay(Path file) throws Exception {
        check(read(Outside.projectRoot().resolve(file)));
    }

    /** The last release's manual is in the folder that {@code -Dapi.baseline} names. */
    @Test
    void theLastReleasesExamplesStillRun() throws Exception {
        Path manual = Path.of(System.getProperty("api.baseline", ""), "manual");
        Outside.require(Files.isDirectory(manual), "the last release's manual, which .ci/run unpacks");
        try (Stream<Path> pages = Files.list(manual)) {
            List<ExamplePage> examples = pages.sorted()
                    .map(ExamplesTest::read)
                    .filter(page -> !page.blocks().isEmpty())
                    .toList();
            assertThat(examples).isNotEmpty();
            for (ExamplePage page : examples) {
                workingFolder = Files.createTempDirectory(build, "page");
                check(page);
            }
        }
    }

    private void check(ExamplePage page) throws Exception {
        compile(Files.writeString(build.resolve("Examples.java"), page.program("Examples")));
        List<String> output = run();
        if (!page.promisedOutput().isEmpty()) {
            assertThat(output).containsSubsequence(page.promisedOutput());
        }
    }

    private void compile(Path source) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = compiler.run(
                null, messages, messages, "-proc:none", "-encoding", "UTF-8", "-cp", CLASS_PATH, source.toString());
        assertThat(status).as(messages::toString).isZero();
    }

    private List<String> run() throws Exception {
        Path log = build.resolve("output");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dsignatures=" + Integer.getInteger("signatures", 1100),
                        "-Dfile.encoding=UTF-8",
                        "-Dstdout.encoding=UTF-8",
                        "-cp",
                        build + File.pathSeparator + CLASS_PATH,
                        "Examples")
                .directory(workingFolder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("the examples ended, and their threads too")
                    .isTrue();
            String output = new String(Files.readAllBytes(log), UTF_8);
            assertThat(process.exitValue()).as(() -> output).isZero();
            return output.lines().toList();
        } finally {
            process.destroyForcibly();
        }
    }

    private static ExamplePage read(Path file) {
        try {
            return ExamplePage.parse(Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
