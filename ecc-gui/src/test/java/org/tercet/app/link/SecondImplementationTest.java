package org.tercet.app.link;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.next;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.tercet.app.link.noise.CurveDhKey;
import org.tercet.app.link.noise.HandshakeState;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.app.peer.Destination;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** What docs/link.md tells a second implementer, and what two copies of our own code would agree on even if it changed. */
class SecondImplementationTest {
    @AutoClose
    private final Party bob = new Party();

    @Test
    void thePrologueIsOneHello() throws IOException {
        byte[] hello = "TERCET\2\0103dik-255".getBytes(US_ASCII);
        var state = HandshakeState.initiator(hello, freshKey(), freshKey());
        try (var socket = new Socket(Party.LOOPBACK, bob.address().port())) {
            socket.setSoTimeout((int) Party.PATIENCE.toMillis());
            var out = new DataOutputStream(socket.getOutputStream());
            var in = new DataInputStream(socket.getInputStream());
            out.write(hello);
            out.writeShort(1249);
            out.write(state.writeMessage(new byte[0]));

            assertThat(in.readNBytes(hello.length)).isEqualTo(hello);
            assertThat(in.readUnsignedShort()).isEqualTo(1266);
            assertThat(state.readMessage(in.readNBytes(1266))).isEmpty();
            assertThat(state.writeMessage(new byte[0])).hasSize(97);
            assertThat(bob.link.protocolName()).isEqualTo("Noise_XXhfs_3dik255+MLKEM768_ChaChaPoly_SHA256");
            assertThat(state.peerStaticKey()).isEqualTo(bob.key.publicKey().encode());
        }
    }

    @Test
    void neitherSideWaitsForTheOthersAccept() throws IOException {
        try (var dialler = RawPeer.stranger(bob)) {
            next(bob.strangers).accept();
            assertThat(dialler.awaitFrame(Type.ACCEPT).number())
                    .isEqualTo(bob.address().port());
        }
        try (var server = new ServerSocket(0, 1, Party.LOOPBACK)) {
            bob.link.dial(Destination.of(Address.of(Party.LOOPBACK, server.getLocalPort())));
            try (var listener = RawPeer.answering(server)) {
                next(bob.strangers).accept();
                assertThat(listener.awaitFrame(Type.ACCEPT).number())
                        .isEqualTo(bob.address().port());
            }
        }
    }

    private static CurveDhKey freshKey() {
        return new CurveDhKey(EcPrivateKey.generate(Curve.defaultCurve()));
    }
}
