package org.tercet.app.ui;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.DatagramPacket;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.discovery.TwoMachines;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.testing.Outside;

/** Two real windows with default settings, on two machines that share a cable and nothing else. */
@Timeout(600)
@Tag("slow")
class FirstContactTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final Display display = new Display();

    @Test
    void theyPairAndAfterARestartAtNewAddressesDeliverBothWaysWithNoClickButSend() throws Exception {
        try (TwoMachines network = TwoMachines.create()) {
            pair(network);
            network.first().moveTo("192.0.2.66");
            network.second().moveTo("192.0.2.77");
            Path heard = folder.resolve("heard");
            Process stranger =
                    network.first().java(Stranger.class, heard.toString()).start();
            try {
                assertThat(stranger.inputReader(UTF_8).readLine()).isEqualTo("listening");
                dayTwo(network);
            } finally {
                stranger.destroyForcibly().waitFor();
            }

            assertThat(Files.readString(heard, ISO_8859_1))
                    .contains("tag=")
                    .doesNotContain("name=", "fp=")
                    .doesNotContainIgnoringCase(
                            (char) Introductions.ownName().length() + Introductions.ownName(),
                            fingerprintOf("laptop").substring(0, 12),
                            fingerprintOf("pi").substring(0, 12));
            for (String machine : List.of("laptop", "pi")) {
                assertThat(home(machine).directory().resolve("settings.txt")).doesNotExist();
            }
        }
    }

    private void pair(TwoMachines network) throws IOException {
        try (RemoteWindow laptop = open(network.first(), "laptop", 0);
                RemoteWindow pi = open(network.second(), "pi", 1)) {
            laptop.sees("Not on the network");
            pi.sees("Not on the network");
            // Each line of these tables but a heading is a socket.
            byte[] tables = Outside.run(network.second()
                    .command("sh", "-c", "cat /proc/net/tcp* /proc/net/udp*")
                    .command()
                    .toArray());
            assertThat(new String(tables, UTF_8).lines()).isNotEmpty().allMatch(line -> line.contains("local_address"));
            pi.act("click", "Add a machine");
            String code = pi.textOf("Pairing code");
            laptop.act("click", "Add a machine");
            laptop.act("pick", "Nearby");
            laptop.act("write", code.replace("-", ""));
            laptop.sees("Online · encrypted");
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
        }
    }

    private void dayTwo(TwoMachines network) throws IOException {
        try (RemoteWindow laptop = open(network.first(), "laptop", 0);
                RemoteWindow pi = open(network.second(), "pi", 1)) {
            // Both were killed, and this had its receipt.
            pi.sees("hello there");
            laptop.sees("hello there");
            long start = System.nanoTime();
            laptop.act("fill", "good morning");
            laptop.act("click", "Send");
            pi.act("fill", "and to you");
            pi.act("click", "Send");

            pi.sees("good morning");
            pi.sees("Online · encrypted · 192.0.2.66");
            laptop.sees("and to you");
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("from when both windows were up")
                    .isLessThan(Duration.ofSeconds(15));
            assertThat(home("laptop").contacts().list())
                    .extracting(Contact::address)
                    .containsExactly("192.0.2.77:7339");
        }
    }

    private RemoteWindow open(TwoMachines.Machine host, String name, int place) throws IOException {
        return new RemoteWindow(host, folder.resolve(name), Display.place(place));
    }

    private Home home(String machine) {
        return Home.at(folder.resolve(machine).resolve("home"));
    }

    private String fingerprintOf(String machine) throws IOException {
        return home(machine).identity().publicKey().fingerprint();
    }

    /** Writes down all that is multicast on the test's cable. */
    static final class Stranger {
        public static void main(String[] arguments) throws IOException {
            try (var socket = new MulticastSocket(5353);
                    OutputStream heard = Files.newOutputStream(Path.of(arguments[0]))) {
                socket.joinGroup(new InetSocketAddress("224.0.0.251", 0), NetworkInterface.getByName("eth0"));
                System.out.println("listening");
                while (true) {
                    var packet = new DatagramPacket(new byte[9000], 9000);
                    socket.receive(packet);
                    heard.write(packet.getData(), 0, packet.getLength());
                }
            }
        }
    }
}
