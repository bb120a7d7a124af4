package org.tercet.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.discovery.TwoMachines;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;

/** Two real windows on two machines that share a cable and nothing else. */
@Timeout(600)
class FirstContactTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final Display display = new Display();

    @Test
    void fourActionsASideDeliverATextAndTheContactIsFollowedToItsNewAddress() throws IOException {
        try (TwoMachines network = TwoMachines.create();
                RemoteWindow laptop = new RemoteWindow(network.first(), folder.resolve("laptop"), Display.place(0));
                RemoteWindow pi = new RemoteWindow(network.second(), folder.resolve("pi"), Display.place(1))) {
            laptop.sees("Talk to another machine");
            pi.act("click", "Show a code");
            String code = pi.textOf("Pairing code");
            laptop.act("click", "Enter a code");
            laptop.act("pick", "Nearby");
            laptop.act("write", code.replace("-", ""));
            laptop.sees("Connected and encrypted");
            laptop.act("write", "hello there");

            pi.sees("hello there");
            laptop.sees("Delivered");
            assertThat(List.of(laptop.actions(), pi.actions())).allMatch(count -> count <= 4);
            assertThat(home("laptop").contacts().list())
                    .containsExactly(new Contact(
                            Introductions.ownName(), home("pi").identity().publicKey(), "192.0.2.2:7339"));
            assertThat(home("pi").contacts().list())
                    .extracting(Contact::key)
                    .containsExactly(home("laptop").identity().publicKey());

            pi.act("click", "Stay reachable");
            laptop.act("click", "Stay reachable");
            laptop.act("click", "Disconnect");
            laptop.sees("Not connected");
            network.second().moveTo("192.0.2.77");
            pi.sees("192.0.2.77:7339");
            laptop.act("click", "Send");
            laptop.act("write", "found you");

            pi.sees("found you");
            assertThat(home("laptop").contacts().list())
                    .extracting(Contact::address)
                    .containsExactly("192.0.2.77:7339");
        }
    }

    private Home home(String machine) {
        return Home.at(folder.resolve(machine).resolve("home"));
    }
}
