package org.tercet.app.link;

/** The texts and Lab messages of one direction that await their receipt. It bounds what a receiver must hold. */
final class ReceiptWindow {
    static final int MAX_MESSAGES = 256;

    /** A longer message passes alone. */
    static final int MAX_BYTES = 256 * 1024;

    private int messages;
    private int bytes;

    /** Counts a message of that length, if it fits. */
    synchronized boolean tryAdd(int length) {
        if (messages > 0 && (messages == MAX_MESSAGES || bytes + length > MAX_BYTES)) {
            return false;
        }
        messages++;
        bytes += length;
        return true;
    }

    synchronized void remove(int length) {
        messages--;
        bytes -= length;
    }
}
