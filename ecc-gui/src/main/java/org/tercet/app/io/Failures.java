package org.tercet.app.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.tercet.TercetException;

/** Puts failures into words for the user. */
public final class Failures {
    private Failures() {}

    /** Names the cause in a line or two that are safe to print. */
    public static String describe(Throwable failure) {
        Throwable cause = failure.getCause();
        boolean wrapper = failure instanceof UncheckedIOException
                || failure instanceof ExecutionException
                || failure instanceof CompletionException;
        return wrapper && cause != null ? describe(cause) : TerminalText.clean(words(failure));
    }

    /** Restates a failure to write in terms of the file that the user named. */
    public static IOException cannotWrite(Path file, IOException cause) {
        String reason = cause instanceof NoSuchFileException ? "its folder does not exist" : reason(cause);
        return new IOException("Cannot write " + FileNames.display(file) + ": " + reason + ".", cause);
    }

    /** Restates a failure to read in terms of the file that the user named. */
    public static IOException cannotRead(Path file, IOException cause) {
        return new IOException("Cannot read " + FileNames.display(file) + ": " + reason(cause) + ".", cause);
    }

    private static String words(Throwable failure) {
        if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " already exists.";
        }
        if (failure instanceof FileSystemException file) {
            return file.getFile() + ": " + reason(file) + ".";
        }
        if (failure instanceof CancellationException
                || failure instanceof InterruptedException
                || failure instanceof ClosedByInterruptException) {
            return "Cancelled.";
        }
        if (failure instanceof OutOfMemoryError) {
            return "Out of memory. Give Java a larger heap with -Xmx.";
        }
        boolean meantForUsers = failure instanceof TercetException
                || failure instanceof IOException
                || failure instanceof InvalidPathException;
        String message = failure.getMessage();
        return meantForUsers && message != null ? message : "Internal error: " + failure;
    }

    /** The cause alone, to end a sentence with. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        String reason = failure instanceof FileSystemException file ? file.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, "interrupted").toLowerCase(Locale.ROOT);
    }
}
