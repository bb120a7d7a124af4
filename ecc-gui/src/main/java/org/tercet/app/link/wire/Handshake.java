package org.tercet.app.link.wire;

import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.function.Consumer;
import org.tercet.InvalidInputException;
import org.tercet.app.link.noise.CurveDhKey;
import org.tercet.app.link.noise.HandshakeState;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * Turns a connected socket into a {@link Channel}. Bad bytes give a {@link org.tercet.TercetException}; the caller
 * closes the socket after any failure.
 */
public final class Handshake {
    private static final int MAX_MESSAGE_BYTES = 2048;
    private static final Duration DRAIN_TIME = Duration.ofSeconds(2);
    private static final byte[] NO_PAYLOAD = {};

    private final EcPrivateKey identity;
    private final CurveDhKey staticKey;
    private final Hello hello;
    private final Duration timeLimit;

    /** May be shared by threads. The time limit covers a whole handshake. */
    public Handshake(EcPrivateKey identity, Duration timeLimit) {
        this.identity = identity;
        this.staticKey = new CurveDhKey(identity);
        this.hello = Hello.of(identity.curve());
        this.timeLimit = timeLimit;
    }

    public String protocolName() {
        return HandshakeState.protocolName(staticKey);
    }

    /** Shakes hands as the dialler. {@code checkPeer} sees the peer's key before ours is sent, and may throw. */
    public Channel initiate(Socket socket, Consumer<EcPublicKey> checkPeer) throws IOException {
        var records = new RecordSocket(socket);
        records.allow(timeLimit);
        var state = HandshakeState.initiator(hello.encode(), staticKey, freshKey());
        records.write(afterHello(nextRecord(state)));
        hello.requireSameAs(records.readHello());
        read(state, records);
        EcPublicKey peer = provedKey(state);
        checkPeer.accept(peer);
        records.write(nextRecord(state));
        return new Channel(records, state.split(), peer, state.handshakeHash());
    }

    /** Shakes hands as the listener. Does no curve arithmetic until a hello and a first message have come. */
    public Channel respond(Socket socket) throws IOException {
        var records = new RecordSocket(socket);
        records.allow(timeLimit);
        Hello theirs = records.readHello();
        records.write(hello.encode());
        if (!theirs.equals(hello)) {
            records.endOutput();
            records.drain(DRAIN_TIME);
        }
        hello.requireSameAs(theirs);
        byte[] first = records.readMessage(MAX_MESSAGE_BYTES);
        var state = HandshakeState.responder(hello.encode(), staticKey, freshKey());
        requireNoPayload(state.readMessage(first));
        records.write(nextRecord(state));
        read(state, records);
        EcPublicKey peer = provedKey(state);
        return new Channel(records, state.split(), peer, state.handshakeHash());
    }

    private CurveDhKey freshKey() {
        return new CurveDhKey(EcPrivateKey.generate(identity.curve()));
    }

    private EcPublicKey provedKey(HandshakeState state) {
        return EcPublicKey.decode(identity.curve(), state.peerStaticKey());
    }

    private byte[] afterHello(byte[] bytes) {
        byte[] start = hello.encode();
        return ByteBuffer.allocate(start.length + bytes.length)
                .put(start)
                .put(bytes)
                .array();
    }

    private static byte[] nextRecord(HandshakeState state) {
        return RecordSocket.record(state.writeMessage(NO_PAYLOAD));
    }

    private static void read(HandshakeState state, RecordSocket records) throws IOException {
        requireNoPayload(state.readMessage(records.readMessage(MAX_MESSAGE_BYTES)));
    }

    private static void requireNoPayload(byte[] payload) {
        if (payload.length != 0) {
            throw new InvalidInputException("a handshake message is too long");
        }
    }
}
