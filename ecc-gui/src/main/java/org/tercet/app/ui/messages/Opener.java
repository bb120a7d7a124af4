package org.tercet.app.ui.messages;

import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.tercet.app.io.FileNames;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Notice;

/** Hands a file, its folder or a web address to the system's own programs. */
final class Opener {
    /** To open a program is to run it, and a peer chose the name. So only these kinds are opened from here. */
    private static final Pattern DOCUMENT =
            Pattern.compile("(?is).*\\.(txt|md|log|csv|json|pdf|docx|xlsx|pptx|odt|ods|odp|epub|zip"
                    + "|jpe?g|png|gif|webp|heic|avif|bmp|tiff?|mp3|m4a|wav|flac|ogg|opus|mp4|mov|mkv|webm|avi)");

    private Opener() {}

    static boolean isDocument(Path file) {
        return DOCUMENT.matcher(FileNames.name(file)).matches();
    }

    static void open(Path file, Notice errors) {
        launchFile(file, false, errors);
    }

    static void showInFolder(Path file, Notice errors) {
        launchFile(file, true, errors);
    }

    static void browse(URI address, Notice errors) {
        Background.WORKERS.doAside(() -> launch(address, Desktop.Action.BROWSE, "links"), errors::error);
    }

    private static void launchFile(Path file, boolean inFolder, Notice errors) {
        errors.clear();
        Background.WORKERS.doAside(
                () -> {
                    if (!Files.exists(file)) {
                        throw new IOException(FileNames.display(file) + " is no longer there.");
                    }
                    if (inFolder && supports(Desktop.Action.BROWSE_FILE_DIR)) {
                        Desktop.getDesktop().browseFileDirectory(file.toFile());
                    } else {
                        Path path = inFolder ? Objects.requireNonNullElse(file.getParent(), file) : file;
                        launch(path.toUri(), Desktop.Action.OPEN, FileNames.display(path));
                    }
                },
                errors::error);
    }

    /** On Linux, Java opens files only where it finds GNOME's libraries. */
    private static void launch(URI target, Desktop.Action action, String what) throws IOException {
        try {
            if (supports(action)) {
                if (action == Desktop.Action.BROWSE) {
                    Desktop.getDesktop().browse(target);
                } else {
                    Desktop.getDesktop().open(Path.of(target).toFile());
                }
                return;
            }
            Process opener = new ProcessBuilder("xdg-open", target.toASCIIString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            // It fails at once, but on success may last as long as the program that it started.
            if (opener.onExit()
                            .thenApply(Process::exitValue)
                            .completeOnTimeout(0, 2, TimeUnit.SECONDS)
                            .join()
                    != 0) {
                throw new IOException("xdg-open failed");
            }
        } catch (IOException e) {
            throw new IOException("This system has no program set to open " + what + ".", e);
        }
    }

    private static boolean supports(Desktop.Action action) {
        return Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(action);
    }
}
