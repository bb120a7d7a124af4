package org.tercet.bench.machine;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a run was made. */
public record Machine(String cpu, int cores, String os, String jvm) {
    private static final Pattern MODEL_NAME = Pattern.compile("(?m)^model name\\s*:\\s*(.+)$");

    public static Machine current() {
        String cpu = linuxCpu(Path.of("/"))
                .or(() -> SystemFiles.output("sysctl", "-n", "machdep.cpu.brand_string"))
                .or(() -> Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER")))
                .orElse("unknown CPU");
        return new Machine(
                cpu + vectors(Path.of("/")),
                Runtime.getRuntime().availableProcessors(),
                property("os.name") + " " + property("os.version") + ", " + property("os.arch"),
                property("java.vm.name") + " " + Runtime.version() + " (" + property("java.vendor") + ")");
    }

    /** An ARM board names itself in its device tree, and often has no model name in cpuinfo. */
    static Optional<String> linuxCpu(Path root) {
        return SystemFiles.text(root.resolve("proc/device-tree/model"))
                .or(() -> SystemFiles.text(root.resolve("proc/cpuinfo"))
                        .map(MODEL_NAME::matcher)
                        .filter(Matcher::find)
                        .map(line -> line.group(1)));
    }

    /** The widest vectors that the lanes can use, where Linux tells it. */
    static String vectors(Path root) {
        String flags = SystemFiles.text(root.resolve("proc/cpuinfo")).orElse("");
        return flags.contains(" avx512f") ? " with AVX-512" : flags.contains(" avx2") ? " with AVX2" : "";
    }

    public String summary() {
        return cpu + ", " + cores + (cores == 1 ? " core; " : " cores; ") + os + "; " + jvm;
    }

    private static String property(String name) {
        return System.getProperty(name, "unknown");
    }
}
