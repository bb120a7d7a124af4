package org.tercet.installer;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.tercet.app.cli.ManualPages;
import org.tercet.app.io.Folders;

/** Makes this system's package from {@code target/ecc.jar}. Run it in {@code ecc-gui}, with the version. */
public final class Packager {
    private static final Path SOURCES = Path.of("src/installer");
    private static final Path OUTPUT = Path.of("target/installer");
    private static final Path WORK = Path.of("target/installer-work");
    private static final Path RUNTIME = WORK.resolve("runtime");

    /** What is installed beside the jar. */
    private static final Path APP = WORK.resolve("app");

    private static final Path JAR = APP.resolve("ecc.jar");

    /** Files that replace jpackage's own, by name. */
    private static final Path OVERRIDES = WORK.resolve("overrides");

    /** For the launchers that jpackage makes. The script {@code ecc} chooses its own for each command. */
    private static final String JAVA_OPTIONS =
            "-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -XX:+UseSerialGC -XX:MaxRAMPercentage=70";

    /** Windows replaces an older version only if this stays the same. */
    private static final String UPGRADE_CODE = "6f1d2c8e-3b57-4a90-9e41-c7a5d08b62f3";

    /** Without {@code app} on the path, the launcher starts itself again, and spoils quotes in its arguments. */
    private static final String PATH_COMPONENT = """
            <Component Id="EccOnPath" Guid="b84e0a17-52c9-4d36-8f7b-19e6a3c4d5f0" Directory="INSTALLDIR" KeyPath="yes">
              <CreateFolder/>
              <Environment Id="EccOnPath" Name="PATH" Value="[INSTALLDIR]" Action="set" Part="last" System="yes"/>
              <Environment Id="AppOnPath" Name="PATH" Value="[INSTALLDIR]app" Action="set" Part="last" System="yes"/>
            </Component>
            """;

    private static final String LOCAL_NETWORK = """
            <key>NSLocalNetworkUsageDescription</key>
            <string>Tercet finds your contacts on this network, and exchanges messages with them.</string>
            <key>NSBonjourServices</key>
            <array><string>_tercet._tcp</string></array>
            """;

    private final String version;
    private final List<String> options = new ArrayList<>();

    private Packager(String version) {
        this.version = version;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        new Packager(arguments[0]).build();
    }

    private void build() throws IOException, InterruptedException {
        Folders.delete(WORK);
        Folders.delete(OUTPUT);
        copy(Path.of("target/ecc.jar"), JAR);
        linkRuntime();
        option("--name", "Tercet");
        option("--vendor", "Tercet");
        option("--copyright", "The Tercet project");
        option("--app-version", version);
        option("--description", "Elliptic-curve keys, encryption, signatures and a private link");
        option("--license-file", "../LICENSE");
        option("--input", APP);
        option("--main-jar", JAR.getFileName());
        option("--java-options", JAVA_OPTIONS);
        option("--runtime-image", RUNTIME);
        option("--resource-dir", OVERRIDES);
        option("--dest", OUTPUT);
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            prepareMsi();
        } else if (system.startsWith("Mac")) {
            preparePkg();
        } else {
            prepareDeb();
        }
        runTool("jpackage", options);
        try (Stream<Path> made = Files.list(OUTPUT)) {
            made.forEach(file -> System.out.println("Made " + file.toAbsolutePath()));
        }
    }

    private static void linkRuntime() {
        // Charsets serve terminals in older encodings. The program is in English, so it needs no other locale's data.
        String modules = "java.desktop,java.logging,jdk.accessibility,jdk.charsets,jdk.unsupported";
        if (Runtime.version().feature() < 22) {
            modules += ",jdk.crypto.ec"; // It has since moved into java.base.
        }
        runTool(
                "jlink",
                List.of(
                        "--add-modules=" + modules,
                        "--strip-debug",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output=" + RUNTIME));
    }

    private void prepareDeb() throws IOException, InterruptedException {
        addCommand();
        copy(SOURCES.resolve("linux/postinst"), OVERRIDES.resolve("postinst"));
        copy(SOURCES.resolve("linux/prerm"), OVERRIDES.resolve("prerm"));
        copy(SOURCES.resolve("linux/tercet.desktop"), APP.resolve("share/applications/tercet.desktop"));
        write(APP.resolve("share/icons/hicolor/%1$dx%1$d/apps/tercet.png".formatted(Icons.SIZE)), Icons.png());
        option("--type", "deb");
        option("--linux-app-category", "utils");
        option("--linux-package-deps", "fontconfig"); // It is loaded at run time, where jpackage does not look.
    }

    private void preparePkg() throws IOException, InterruptedException {
        addCommand();
        copy(SOURCES.resolve("macos/postinstall"), OVERRIDES.resolve("postinstall"));
        // macOS keeps an application off the local network unless it says what it wants there.
        amend("Info-lite.plist.template", "Info.plist", "</dict>", LOCAL_NETWORK);
        java("-Xshare:dump");
        option("--type", "pkg");
        option("--icon", write(WORK.resolve("tercet.icns"), Icons.icns()));
        option("--mac-package-identifier", "org.tercet.app");
    }

    private void prepareMsi() throws IOException, InterruptedException {
        amend("main.wxs", "main.wxs", "</Feature>", PATH_COMPONENT);
        java("-Xshare:dump");
        Path console = write(WORK.resolve("ecc.properties"), "win-console=true\nwin-menu=false\n");
        option("--type", "msi");
        option("--icon", write(WORK.resolve("tercet.ico"), Icons.ico()));
        option("--add-launcher", "ecc=" + console);
        option("--win-upgrade-uuid", UPGRADE_CODE);
        option("--win-menu-group", "Tercet");
        options.add("--win-menu");
    }

    /** No option of jpackage adds these entries, and its templates differ between JDKs, so this JDK's is amended. */
    private static void amend(String template, String override, String endTag, String addition) throws IOException {
        String text =
                Files.readString(Path.of(URI.create("jrt:/jdk.jpackage/jdk/jpackage/internal/resources/" + template)));
        int end = text.lastIndexOf(endTag);
        if (end < 0) {
            throw new IOException("This JDK's " + template + " has no " + endTag + " before which to add an entry.");
        }
        write(
                OVERRIDES.resolve(override),
                new StringBuilder(text).insert(end, addition).toString());
    }

    /** Adds the script {@code ecc}, its manual pages, its completion and the list of classes that it loads. */
    private void addCommand() throws IOException, InterruptedException {
        Path script = copy(SOURCES.resolve("ecc"), APP.resolve("ecc"));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
        for (Map.Entry<String, String> page : ManualPages.all(version).entrySet()) {
            write(APP.resolve("share/man/man1/" + page.getKey() + ".1"), page.getValue());
        }
        write(APP.resolve("share/bash-completion/completions/ecc"), java("-jar", JAR.toString(), "completion", "bash"));
        // This also tries the trimmed runtime on the short commands.
        java(
                "-XX:DumpLoadedClassList=" + APP.resolve("classes.txt"),
                "-cp",
                JAR.toString(),
                "org.tercet.app.cli.Rehearsal");
    }

    private void option(String name, Object value) {
        options.add(name);
        options.add(value.toString());
    }

    private static void runTool(String name, List<String> arguments) {
        ToolProvider tool = ToolProvider.findFirst(name)
                .orElseThrow(() -> new IllegalStateException("This JDK has no " + name + "."));
        if (tool.run(System.out, System.err, arguments.toArray(new String[0])) != 0) {
            throw new IllegalStateException(name + " failed. See docs/install.md for what it needs.");
        }
    }

    /** Runs the trimmed runtime, and returns its output. */
    private static byte[] java(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, RUNTIME.resolve("bin/java").toString());
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        byte[] output = process.getInputStream().readAllBytes();
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed.");
        }
        return output;
    }

    private static Path copy(Path source, Path target) throws IOException {
        return write(target, Files.readAllBytes(source));
    }

    private static Path write(Path file, String text) throws IOException {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    private static Path write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }
}
