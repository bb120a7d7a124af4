package org.tercet.app.peer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.Party;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Handshake;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

class ContactEventsTest {
    private final BlockingQueue<Connection> opened = new LinkedBlockingQueue<>();
    private final List<String> texts = new CopyOnWriteArrayList<>();

    @AutoClose
    private Endpoint bob;

    private Contacts contacts;
    private Address address;

    @BeforeEach
    void listen(@TempDir Path folder) throws IOException {
        Home home = Home.at(folder);
        contacts = home.contacts();
        var events = new ContactEvents(home) {
            @Override
            protected void connected(Connection connection) {
                opened.add(connection);
            }

            @Override
            protected void store(Connection connection, IncomingText text) {
                texts.add(text.text());
            }

            @Override
            protected void warn(String message) {}
        };
        bob = events.newEndpoint(EcPrivateKey.generate(Curve.defaultCurve()));
        address = bob.listen(Party.LOOPBACK, 0).boundAddress();
    }

    @Test
    void aContactThatIsRemovedBeforeItAcceptsIsCutOffToo() throws Exception {
        EcPrivateKey alice = EcPrivateKey.generate(Curve.defaultCurve());
        contacts.add(new Contact("alice", alice.publicKey(), null));
        try (var socket = new Socket(Party.LOOPBACK, address.port())) {
            Channel channel = new Handshake(alice, Party.PATIENCE).initiate(socket, peer -> {});
            assertThat(nextType(channel)).isEqualTo(Frame.Type.ACCEPT);
            contacts.remove("alice");
            channel.write(Frame.of(Frame.Type.ACCEPT));
            channel.write(Frame.of(Frame.Type.TEXT));

            // The text's failure may be told first.
            Frame.Type answer = nextType(channel);
            assertThat(answer == Frame.Type.DELAYED ? nextType(channel) : answer)
                    .isEqualTo(Frame.Type.CLOSE);
        } catch (SocketException cutOffAlready) {
            // On a slow machine the listener may notice the removal, and hang up, before the text is written.
        }
        assertThat(texts).isEmpty();
    }

    @Test
    void aCallThroughATunnelLeavesTheStoredAddress() throws Exception {
        int other = address.port() - 1;
        assertThat(addressAfterCall("192.0.2.1:7339", other)).isEqualTo("192.0.2.1:7339");
        assertThat(addressAfterCall("127.0.0.1:9000", address.port())).isEqualTo("127.0.0.1:9000");
        assertThat(addressAfterCall(null, address.port())).isNull();
        assertThat(addressAfterCall("127.0.0.1:9000", other)).isEqualTo("127.0.0.1:" + other);
    }

    private String addressAfterCall(String stored, int listeningPort) throws IOException {
        EcPrivateKey key = EcPrivateKey.generate(Curve.defaultCurve());
        String name = key.publicKey().fingerprint();
        contacts.add(new Contact(name, key.publicKey(), stored));
        try (var socket = new Socket(Party.LOOPBACK, address.port())) {
            Channel channel = new Handshake(key, Party.PATIENCE).initiate(socket, peer -> {});
            channel.write(Frame.of(Frame.Type.ACCEPT).withNumber(listeningPort));
            next(opened);
        }
        return contacts.require(name).address();
    }

    private static Frame.Type nextType(Channel channel) throws IOException {
        Frame.Type type = Frame.decode(channel.read(Party.PATIENCE)).type();
        return type == Frame.Type.KEEP_ALIVE ? nextType(channel) : type;
    }
}
