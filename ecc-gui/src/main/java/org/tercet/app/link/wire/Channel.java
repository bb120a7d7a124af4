package org.tercet.app.link.wire;

import java.io.IOException;
import java.time.Duration;
import org.tercet.app.link.noise.HandshakeState.Ciphers;
import org.tercet.key.EcPublicKey;

/** Encrypted frames to and from a peer that has proved its key. One thread may read while another writes. */
public final class Channel {
    private static final int MAX_MESSAGE_BYTES = 65_535;
    private static final byte[] NO_ASSOCIATED_DATA = {};

    private final RecordSocket records;
    private final Ciphers ciphers;
    private final EcPublicKey peer;
    private final byte[] handshakeHash;
    private byte[] lastCiphertext = {};

    Channel(RecordSocket records, Ciphers ciphers, EcPublicKey peer, byte[] handshakeHash) {
        this.handshakeHash = handshakeHash;
        this.records = records;
        this.ciphers = ciphers;
        this.peer = peer;
    }

    public EcPublicKey peer() {
        return peer;
    }

    /** The same on both ends of this channel, and on no other. */
    public byte[] handshakeHash() {
        return handshakeHash.clone();
    }

    /**
     * The next frame.
     *
     * @throws java.net.SocketTimeoutException if that time passes with neither the frame nor 1 KiB of it
     * @throws org.tercet.TercetException if the bytes were changed, repeated or reordered
     */
    public byte[] read(Duration patience) throws IOException {
        records.allowWhileMoving(patience);
        lastCiphertext = records.readMessage(MAX_MESSAGE_BYTES);
        return ciphers.receiving().decrypt(NO_ASSOCIATED_DATA, lastCiphertext);
    }

    /** The last frame read, as it stood on the wire. */
    public byte[] lastRecord() {
        return RecordSocket.record(lastCiphertext);
    }

    public void write(Message frame) throws IOException {
        write(frame.encode());
    }

    public void write(byte[] frame) throws IOException {
        writeSealed(seal(frame));
    }

    /** The frame as it will stand on the wire. What is sealed must be written, and in the same order. */
    public byte[] seal(byte[] frame) {
        return RecordSocket.record(ciphers.sending().encrypt(NO_ASSOCIATED_DATA, frame));
    }

    public void writeSealed(byte[] sealed) throws IOException {
        records.write(sealed);
    }

    public void endOutput() throws IOException {
        records.endOutput();
    }

    /** Discards input until the peer's end or the time is up, so that closing does not lose our last frames. */
    public void drain(Duration time) {
        records.drain(time);
    }
}
