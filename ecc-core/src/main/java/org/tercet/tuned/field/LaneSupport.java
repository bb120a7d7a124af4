package org.tercet.tuned.field;

import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lanes at run time. The module does not require the Vector API, and only generated classes that are loaded
 * by name use it, so nobody sees the warning about incubating modules who did not ask for one.
 */
public final class LaneSupport {
    private static final String SETTING = System.getProperty("tercet.lanes", "on");
    private static final int FORCED = SETTING.equals("4") ? 4 : SETTING.equals("8") ? 8 : 0;
    private static final @Nullable Module VECTOR_API = findVectorApi();

    /** Two lanes are slower than the scalar code. */
    private static final int FEWEST_LANES = 4;

    private LaneSupport() {}

    /**
     * Tells whether the JVM was started with the Vector API, and the lanes are not turned off. It loads nothing.
     *
     * @throws IllegalArgumentException if {@code tercet.lanes} has a value that means nothing
     */
    public static boolean isAllowed() {
        if (!SETTING.equals("on") && !SETTING.equals("off") && !isForced()) {
            throw new IllegalArgumentException(
                    "The property tercet.lanes must be on, off, 4 or 8, but is '" + SETTING + "'.");
        }
        return VECTOR_API != null && !SETTING.equals("off");
    }

    /** Tells whether the lanes must serve however slow they are, which is for tests. */
    public static boolean isForced() {
        return FORCED > 0;
    }

    /** Tells whether lanes were generated for a field. It does not load the Vector API. */
    public static boolean hasLanes(FusedField field) {
        return find(nameOfLanes(field)).isPresent();
    }

    /** Returns why no lanes can serve in this JVM, if that is so. It may load the Vector API. */
    public static Optional<String> obstacle() {
        if (!isAllowed()) {
            return Optional.of(
                    SETTING.equals("off")
                            ? "switched off by -Dtercet.lanes=off"
                            : "the JVM was not started with --add-modules jdk.incubator.vector");
        }
        if (find("VectorUnit").isEmpty()) {
            return Optional.of("their classes are missing: a minimized jar must keep all of org.tercet.tuned.field");
        }
        LaneSupport.class.getModule().addReads(Objects.requireNonNull(VECTOR_API));
        if (isForced()) {
            return Optional.empty();
        }
        if (!hasOptimisingCompiler()) {
            return Optional.of("this JVM runs without HotSpot's C2 compiler");
        }
        if (lanes() < FEWEST_LANES) {
            return Optional.of("the JVM has no vectors of 256 bits or more on this processor");
        }
        return lanes() == 4 && Runtime.version().feature() == 17 && "aarch64".equals(System.getProperty("os.arch"))
                ? Optional.of("JDK 17 cannot compile them for 256-bit SVE")
                : Optional.empty();
    }

    /** Returns the lanes of a field, unless it has none or there is an {@link #obstacle}. */
    public static Optional<LaneField> load(FusedField field) {
        return load(nameOfLanes(field), LaneField.class, field);
    }

    /** Makes a generated class of this package for a field, unless there is none or there is an {@link #obstacle}. */
    public static <K> Optional<K> load(String simpleName, Class<K> type, FusedField field) {
        try {
            Optional<Class<?>> found = find(simpleName);
            return found.isEmpty() || obstacle().isPresent()
                    ? Optional.empty()
                    : Optional.of(type.cast(
                            found.get().getDeclaredConstructor(FusedField.class).newInstance(field)));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot make " + simpleName, e);
        }
    }

    static int lanes() {
        if (isForced()) {
            return FORCED;
        }
        try {
            return Math.min(
                    8,
                    ((IntSupplier) find("VectorUnit")
                                    .orElseThrow()
                                    .getDeclaredConstructor()
                                    .newInstance())
                            .getAsInt());
        } catch (ReflectiveOperationException | LinkageError e) {
            return 0;
        }
    }

    private static String nameOfLanes(FusedField field) {
        return field.getClass().getSimpleName() + "Lanes";
    }

    private static Optional<Class<?>> find(String name) {
        try {
            return Optional.of(Class.forName(
                    LaneSupport.class.getPackageName() + "." + name, false, LaneSupport.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    /** Only HotSpot's C2 compiles the API. Whatever else this lets through loses the race. */
    private static boolean hasOptimisingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").contains("Server VM")
                && !mode.contains("emulated-client")
                && !mode.contains("interpreted");
    }

    /** A loop, because {@code findModule} would add the start-up of streams to every process. */
    private static @Nullable Module findVectorApi() {
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getName().equals("jdk.incubator.vector")) {
                return module;
            }
        }
        return null;
    }
}
