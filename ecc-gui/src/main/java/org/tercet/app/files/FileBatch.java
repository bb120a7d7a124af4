package org.tercet.app.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import org.tercet.TercetException;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Progress;

/** Turns each of many files into a new one in a folder. Nothing is replaced, and a failure costs only its own file. */
public final class FileBatch {
    private static final int STEPS_PER_FILE = 1000;

    private FileBatch() {}

    /** What is done to one file. */
    @FunctionalInterface
    public interface Operation {
        void apply(Source source, Target target, Progress progress) throws IOException;
    }

    /**
     * How a batch went. Each input is in one of the two maps, in the order given.
     *
     * @param saved the output of each file that was done
     * @param failed the cause for each that was not
     */
    public record Report(Map<Path, Path> saved, Map<Path, String> failed) {}

    /** An output gets a number if the name that {@code naming} gives it is taken. A cancellation fails what is left. */
    public static Report run(
            List<Path> files, Path folder, UnaryOperator<Path> naming, Operation operation, Progress progress) {
        Report report = new Report(new LinkedHashMap<>(), new LinkedHashMap<>());
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            try {
                if (progress.isCancelled()) {
                    throw new CancellationException();
                }
                Path output = freeName(folder, FileNames.name(naming.apply(file)));
                operation.apply(Source.of(file), Target.file(output, false), share(progress, i, files.size()));
                report.saved().put(file, output);
            } catch (IOException | TercetException | CancellationException e) {
                report.failed().put(file, Failures.describe(e));
            }
        }
        return report;
    }

    /** The number goes before all extensions, so that "a (2).txt.age" decrypts to "a (2).txt". */
    private static Path freeName(Path folder, String name) {
        int dot = name.indexOf('.', 1);
        int stem = dot < 0 ? name.length() : dot;
        Path path = FileNames.resolve(folder, name);
        for (int number = 2; Files.exists(path, LinkOption.NOFOLLOW_LINKS); number++) {
            path = FileNames.resolve(folder, name.substring(0, stem) + " (" + number + ")" + name.substring(stem));
        }
        return path;
    }

    private static Progress share(Progress whole, int index, int count) {
        return new Progress() {
            @Override
            public void update(long done, long total) {
                double fraction = total > 0 ? (double) done / total : 0;
                whole.update((long) ((index + fraction) * STEPS_PER_FILE), (long) count * STEPS_PER_FILE);
            }

            @Override
            public boolean isCancelled() {
                return whole.isCancelled();
            }
        };
    }
}
