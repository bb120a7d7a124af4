package org.tercet.app.link;

import java.time.Duration;

/**
 * How long the link waits.
 *
 * @param handshake for a TCP connection, and then again for the handshake
 * @param keepAlive with nothing to send, before it sends a keep-alive; and before it tries to store a text again
 * @param silence for a sign of life, before the connection counts as lost; and for a text to be stored, before the
 *     sender is told
 * @param decision for both people to confirm the fingerprints, or to use a pairing code; and for any answer to a text
 * @param linger for the last frames to leave and the last receipts to come, once a connection is ending
 */
public record Timing(Duration handshake, Duration keepAlive, Duration silence, Duration decision, Duration linger) {
    public static final Timing STANDARD = new Timing(
            Duration.ofSeconds(10),
            Duration.ofSeconds(5),
            Duration.ofSeconds(20),
            Duration.ofMinutes(10),
            Duration.ofSeconds(2));
}
