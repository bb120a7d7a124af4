package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import org.tercet.app.link.transfer.FileFrame;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.app.link.wire.Handshake;
import org.tercet.app.link.wire.Message;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** A peer that does the handshake properly, and then sends whatever frames a test likes. */
public final class RawPeer implements AutoCloseable {
    public final Socket socket;
    public final Channel channel;

    private RawPeer(Party listener, boolean known) throws IOException {
        EcPrivateKey key = EcPrivateKey.generate(Curve.defaultCurve());
        if (known) {
            listener.known.add(key.publicKey());
        }
        socket = new Socket(Party.LOOPBACK, listener.address().port());
        channel = new Handshake(key, Party.PATIENCE).initiate(socket, peer -> {});
    }

    private RawPeer(Socket answered) throws IOException {
        socket = answered;
        channel = new Handshake(EcPrivateKey.generate(Curve.defaultCurve()), Party.PATIENCE).respond(socket);
    }

    public static RawPeer answering(ServerSocket server) throws IOException {
        return new RawPeer(server.accept());
    }

    public static RawPeer stranger(Party listener) throws IOException {
        return new RawPeer(listener, false);
    }

    public static RawPeer contact(Party listener) throws IOException {
        var peer = new RawPeer(listener, true);
        peer.send(Frame.of(Type.ACCEPT));
        peer.awaitFrame(Type.ACCEPT);
        return peer;
    }

    public void send(Message... frames) throws IOException {
        for (Message frame : frames) {
            channel.write(frame);
        }
    }

    /** The next frame that is no keep-alive. */
    public byte[] nextFrame() throws IOException {
        byte[] frame = channel.read(Party.PATIENCE);
        while (frame[0] == 0) {
            frame = channel.read(Party.PATIENCE);
        }
        return frame;
    }

    public Frame awaitFrame(Type type) throws IOException {
        Frame frame = Frame.decode(nextFrame());
        assertThat(frame.type()).isEqualTo(type);
        return frame;
    }

    public FileFrame awaitFrame(FileFrame.Type type) throws IOException {
        FileFrame frame = FileFrame.decode(nextFrame());
        assertThat(frame.type()).isEqualTo(type);
        return frame;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
