package org.tercet.app.ui.widget;

import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import org.tercet.app.files.Target;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileNames;

/** Saves a small result under a name that the person chooses. */
public final class Saving {
    private Saving() {}

    /** The notice says how it went. None of {@code spared} is replaced, under any name. */
    public static void save(Component owner, Path suggestion, byte[] content, List<Path> spared, Notice notice) {
        save(owner, suggestion, content, spared, notice, false);
    }

    /** As above. If the content is secret, only its owner can read the file. */
    public static void save(
            Component owner, Path suggestion, byte[] content, List<Path> spared, Notice notice, boolean secret) {
        FilePicker.save(owner, "Save", suggestion)
                .ifPresent(file -> Background.run(
                        () -> {
                            Target.requireDistinct(file, spared);
                            try (AtomicOutput out =
                                    secret ? AtomicOutput.createPrivate(file, true) : AtomicOutput.create(file, true)) {
                                out.write(content);
                                out.commit();
                            }
                            return file;
                        },
                        saved -> notice.success("Saved as " + FileNames.display(saved)),
                        notice::error));
    }
}
