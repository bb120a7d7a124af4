package org.tercet.app.link.wire;

/** Why a side ends the connection. A code and not a text, so that a stranger has no words to show. */
public enum CloseReason {
    DONE(0),
    REFUSED(1),
    BUSY(2),
    UNANSWERED(3),
    DAMAGED(4),
    FAILED(5),
    WRONG_CODE(6),
    NO_CODE(7);

    private final int code;

    CloseReason(int code) {
        this.code = code;
    }

    /** The frame's reason. One that this version does not know counts as {@link #FAILED}. */
    public static CloseReason of(Frame frame) {
        for (CloseReason reason : values()) {
            if (reason.code == frame.number()) {
                return reason;
            }
        }
        return FAILED;
    }

    public Frame frame() {
        return Frame.of(Frame.Type.CLOSE).withNumber(code);
    }
}
