package org.tercet.app.link.transfer;

import java.util.UUID;

/** Why a side gives up on one file. */
public enum StopReason {
    DECLINED(0),
    CANCELLED(1),
    FAILED(2);

    private final int code;

    StopReason(int code) {
        this.code = code;
    }

    /** The frame's reason. One that this version does not know counts as {@link #FAILED}. */
    public static StopReason of(FileFrame frame) {
        for (StopReason reason : values()) {
            if (reason.code == frame.number()) {
                return reason;
            }
        }
        return FAILED;
    }

    public FileFrame frame(UUID id) {
        return FileFrame.of(FileFrame.Type.FILE_STOP, id).withNumber(code);
    }
}
