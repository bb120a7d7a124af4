package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.net.ServerSocket;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.app.peer.Destination;

/** Two copies of our own code would connect even if one side waited, but another implementation might not. */
class AcceptTest {
    @AutoClose
    private final Party bob = new Party();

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
}
