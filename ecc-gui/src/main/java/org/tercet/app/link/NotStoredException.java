package org.tercet.app.link;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.UUID;
import java.util.regex.Pattern;
import org.tercet.app.io.Failures;
import org.tercet.app.link.wire.Frame;

/** A failure to store a text, with the cause to tell its sender. */
public final class NotStoredException extends IOException {
    private static final long serialVersionUID = 1L;

    // Java gives no error number, only the system's words.
    private static final Pattern DISK_FULL = Pattern.compile("(?i)no space left|quota exceeded|not enough space");

    private final Reason reason;

    /** The sender gets a code and no words, so that it learns no path of ours. */
    public enum Reason {
        OTHER(0, "it met an error of its own. Ask what it shows"),
        NO_ROOM(1, "there is no room on its disk"),
        NO_PERMISSION(2, "it has no permission to write"),
        OUTPUT_CLOSED(3, "its output is closed"),
        BLOCKED(4, "its output is blocked, or its disk does not answer");

        private final int code;
        private final String words;

        Reason(int code, String words) {
            this.code = code;
            this.words = words;
        }

        static Reason of(Frame delayed) {
            return Arrays.stream(values())
                    .filter(reason -> reason.code == delayed.number())
                    .findFirst()
                    .orElse(OTHER);
        }

        public static Reason of(IOException failure) {
            Reason found = OTHER;
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof NotStoredException named) {
                    found = named.reason;
                } else if (cause instanceof AccessDeniedException) {
                    found = NO_PERMISSION;
                } else if (meansNoRoom(String.valueOf(cause.getMessage()))) {
                    found = NO_ROOM;
                }
            }
            return found;
        }

        Frame frame(UUID id) {
            return Frame.of(Frame.Type.DELAYED, id).withNumber(code);
        }

        String sentence() {
            return "The peer could not store the text: " + words + ".";
        }
    }

    public NotStoredException(Reason reason, IOException cause) {
        super(Failures.describe(cause), cause);
        this.reason = reason;
    }

    /** Linux translates its words, and gives them for any write to {@code /dev/full}. */
    private static boolean meansNoRoom(String message) {
        if (DISK_FULL.matcher(message).find()) {
            return true;
        }
        try {
            Files.write(Path.of("/dev/full"), new byte[1], StandardOpenOption.WRITE);
            return false;
        } catch (IOException full) {
            return message.endsWith(String.valueOf(full.getMessage()));
        }
    }
}
