package org.tercet.app.link.transfer;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.UUID;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileChangedException;

/**
 * Why a side gives up on a transfer.
 *
 * @param cause a few words, or none
 */
record Stop(Stop.Reason reason, String cause) {
    private static final int MAX_CAUSE_BYTES = 1024;

    /** In the order of their codes. */
    enum Reason {
        DECLINED,
        CANCELLED,
        FAILED,
        NO_ROOM
    }

    /** Names the cause of a failure, but none of this machine's paths. */
    static Stop of(Throwable failure) {
        if (failure instanceof InvalidInputException) {
            return new Stop(Reason.FAILED, Failures.describe(failure));
        }
        if (failure instanceof FileChangedException) {
            return new Stop(Reason.FAILED, "a file changed while it was being read");
        }
        if (failure.getCause() instanceof IOException cause) {
            return of(cause);
        }
        String cause = failure instanceof IOException e ? Failures.reason(e) : "an internal error";
        return new Stop(
                Reason.FAILED, cause.matches("(?s)(.*\\s)?(\\w:)?[/\\\\].*") ? "" : cause.replaceFirst("\\.$", ""));
    }

    /** A reason that this version does not know counts as a failure. */
    static Stop read(DataInputStream in) throws IOException {
        int code = in.readUnsignedByte();
        Reason reason = code < Reason.values().length ? Reason.values()[code] : Reason.FAILED;
        return new Stop(reason, FileFrame.readString(in, MAX_CAUSE_BYTES));
    }

    @SuppressWarnings("EnumOrdinal")
    FileFrame frame(UUID id) {
        return FileFrame.of(FileFrame.Type.FILE_STOP, id, out -> {
            out.write(reason.ordinal());
            FileFrame.writeString(out, SafeNames.cut(cause, MAX_CAUSE_BYTES));
        });
    }
}
