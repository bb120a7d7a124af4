package org.tercet.app.link;

import java.io.EOFException;
import java.net.SocketTimeoutException;
import org.tercet.app.io.Failures;
import org.tercet.app.link.wire.CloseReason;

/**
 * Why a connection is over.
 *
 * @param message a sentence or two for the user, with no words of the peer's in it
 */
public record Ending(Cause cause, String message) {
    /** The kinds of ending that call for different next steps. */
    public enum Cause {
        /** Closed on this side. */
        CLOSED,
        PEER_CLOSED,
        /** This side did not trust the peer's key. */
        REFUSED,
        PEER_REFUSED,
        /** The key is not the expected one. {@link Connection#peer()} is the key that answered. */
        KEY_CHANGED,
        /** Another curve, another version, or another program. */
        INCOMPATIBLE,
        UNREACHABLE,
        /** The peer has too many connections. */
        BUSY,
        /** One of the two people never confirmed the other's fingerprint. */
        UNANSWERED,
        LOST,
        /** Bytes were changed on the way, or broke the protocol. */
        DAMAGED,
        /** The pairing code was wrong or no longer shown, or the peer cannot pair. */
        NOT_PAIRED,
        /** One side could not show or store what it received. */
        FAILED
    }

    static final Ending CLOSED = new Ending(Cause.CLOSED, "Disconnected.");
    static final Ending REFUSED = new Ending(Cause.REFUSED, "The peer's key was not trusted.");
    static final Ending UNANSWERED =
            new Ending(Cause.UNANSWERED, "The fingerprints were not confirmed in time. Connect again.");

    static final Ending NO_RECEIPT = new Ending(Cause.LOST, "The peer stopped answering texts. Connect again.");
    static final Ending TOO_MANY_LONG_TEXTS =
            new Ending(Cause.BUSY, "A long text was turned away, since others are still being received or stored.");
    static final Ending FALSE_PROOF =
            notPaired("The peer does not know the code. Someone may be in the middle: ask for a new code.");

    private static final String NO_CODE_SHOWN =
            "The peer shows no pairing code: it may be used, expired or withdrawn. Ask for a new one.";

    /** False if one of the two people chose this ending. */
    public boolean isFailure() {
        return cause != Cause.CLOSED && cause != Cause.PEER_CLOSED && cause != Cause.REFUSED;
    }

    static Ending byPeer(CloseReason reason, String ownFingerprint) {
        return switch (reason) {
            case DONE -> new Ending(Cause.PEER_CLOSED, "The peer disconnected.");
            case REFUSED ->
                new Ending(
                        Cause.PEER_REFUSED,
                        "The peer refused your key. Ask them to add you as a contact or to allow your fingerprint, "
                                + ownFingerprint + ".");
            case BUSY ->
                new Ending(Cause.BUSY, "The peer has too many connections or long texts. Try again in a moment.");
            case UNANSWERED -> UNANSWERED;
            case DAMAGED -> new Ending(Cause.DAMAGED, "The peer received damaged data and stopped. Connect again.");
            case FAILED -> new Ending(Cause.FAILED, "The peer stopped on an error of its own. Ask what it shows.");
            case WRONG_CODE ->
                notPaired("The pairing code is wrong. Check the digits; the third wrong try ends the code.");
            case NO_CODE -> notPaired(NO_CODE_SHOWN);
        };
    }

    static Ending notPaired(String message) {
        return new Ending(Cause.NOT_PAIRED, message);
    }

    /** A caller's failed try, as the listener sees it. */
    static Ending failedToPair(CloseReason reason) {
        return notPaired(
                reason == CloseReason.WRONG_CODE
                        ? "A caller tried a wrong pairing code."
                        : "A caller tried to pair while no code was shown.");
    }

    static Ending lost(Exception cause) {
        String how;
        if (cause instanceof SocketTimeoutException) {
            how = "the peer fell silent";
        } else {
            how = cause instanceof EOFException ? "it was cut off" : "it broke";
        }
        return new Ending(Cause.LOST, "The connection was lost: " + how + ". Check the network and connect again.");
    }

    static Ending damaged(Exception cause) {
        return new Ending(Cause.DAMAGED, "Damaged data arrived (" + cause.getMessage() + "). Connect again.");
    }

    static Ending failed(Throwable cause) {
        return new Ending(Cause.FAILED, Failures.describe(cause));
    }
}
