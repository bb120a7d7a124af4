package org.tercet.app.peer.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintStream;
import java.net.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.Main;
import org.tercet.app.link.Address;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Damage;

/** Real announcements and searches, each in a process on a network of the test's own. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NearbyTest {
    private static final EcPublicKey KEY = EcPublicKey.of(Curve.named("P-256").generator());
    private static final String NAME = "Zoë's Pi 4.local 🙂";

    private final List<Process> started = new ArrayList<>();
    private TwoMachines network;

    @BeforeEach
    void connect() throws IOException {
        network = TwoMachines.create();
    }

    @AfterEach
    void disconnect() {
        started.forEach(Process::destroyForcibly);
        if (network != null) {
            network.close();
        }
    }

    @Test
    void aDualStackListenerIsListedOnceAndFollowedToItsNewAddress(@TempDir Path home) throws IOException {
        addIpv6();
        String fingerprint = Home.at(home).identity().publicKey().fingerprint();
        ProcessBuilder listen = network.first().java(Main.class, "listen", "--announce", "--port", "7400");
        listen.environment().put("ECC_HOME", home.toString());
        started.add(listen.start());
        Process searcher = start(network.second(), Searcher.class);
        await(searcher, list -> list.contains("192.0.2.1:7400"));

        // A search that ends before the answer over IPv4 has come is made again, for longer.
        String listed = "";
        for (int seconds = 4; !listed.contains("192.0.2.1"); seconds *= 2) {
            Process nearby = start(network.second(), Main.class, "nearby", "--wait", "" + seconds);
            listed = new String(nearby.getInputStream().readAllBytes(), UTF_8);
        }
        assertThat(listed).matches("[^\t\n]+\t192\\.0\\.2\\.1:7400\t" + fingerprint + "\n");

        network.first().moveTo("192.0.2.77");
        await(searcher, list -> list.contains("192.0.2.77:7400"));
    }

    @Test
    void aMachineOnIpv6AloneAndADualStackOneFindEachOtherAndSayGoodbye() throws IOException {
        network.first().ip("address flush dev eth0");
        addIpv6();
        Process onIpv6 = start(network.first(), Neighbour.class, "six");
        Process dualStack = start(network.second(), Neighbour.class, "both");
        await(onIpv6, list -> list.contains(NAME + " both, address=[fe80::2%eth0]:7400"));
        await(dualStack, list -> list.contains(NAME + " six, address=[fe80::1%eth0]:7400"));
        onIpv6.getOutputStream().close();
        await(dualStack, list -> !list.contains("fe80::1"));
    }

    @Test
    void aLoopbackListenerAndAMachineWithNoNetworkAreToldWhy() throws IOException {
        assertThat(start(network.first(), Announcer.class, "127.0.0.1")
                        .inputReader(UTF_8)
                        .readLine())
                .contains("loopback address is not announced");
        network.second().ip("link set eth0 down");
        assertThat(start(network.second(), Searcher.class).inputReader(UTF_8).readLine())
                .contains("no network here carries multicast");
    }

    @Test
    @Tag("soak")
    void aListenerStaysListedWhileItLivesAndNoLonger() throws Exception {
        Process announcer = start(network.first(), Announcer.class, "0.0.0.0");
        Process searcher = start(network.second(), Searcher.class);
        await(searcher, List.of(at("192.0.2.1")).toString()::equals);
        Thread.sleep(150_000);
        assertThat(searcher.inputReader(UTF_8).ready()).isFalse();
        announcer.destroyForcibly();
        await(searcher, "[]"::equals);
    }

    @Test
    @Tag("soak")
    void aNoisyNetworkMakesASearchStartAfreshAndGoOn() throws IOException {
        start(network.first(), Announcer.class, "0.0.0.0");
        Process searcher = start(network.second(), Searcher.class);
        await(searcher, List.of(at("192.0.2.1")).toString()::equals);
        Process noise = start(network.first(), Noise.class);
        await(searcher, "[]"::equals);
        noise.destroyForcibly();
        await(searcher, List.of(at("192.0.2.1")).toString()::equals);
    }

    private void addIpv6() {
        network.first().ip("address add fe80::1/64 dev eth0 nodad");
        network.second().ip("address add fe80::2/64 dev eth0 nodad");
    }

    private Process start(TwoMachines.Machine machine, Class<?> main, String... arguments) throws IOException {
        Process process =
                machine.java(main, arguments).redirectErrorStream(true).start();
        started.add(process);
        return process;
    }

    private static void await(Process searcher, Predicate<String> wanted) throws IOException {
        String line;
        do {
            line = searcher.inputReader(UTF_8).readLine();
            assertThat(line).startsWith("[");
        } while (!wanted.test(line));
    }

    private static Sighting at(String host) {
        return new Sighting(NAME, new Address(host, 7400), KEY.fingerprint());
    }

    /** Announces until its input ends. */
    static final class Announcer {
        public static void main(String[] arguments) throws IOException {
            Announcement announcement = Announcement.start(InetAddress.getByName(arguments[0]), 7400, NAME, KEY);
            System.in.readAllBytes();
            announcement.close();
        }
    }

    /** Announces and searches until its input ends. The argument ends its name. */
    static final class Neighbour {
        public static void main(String[] arguments) throws IOException {
            Announcement announcement = Announcement.start(null, 7400, NAME + " " + arguments[0], KEY);
            Searcher.main(arguments);
            announcement.close();
        }
    }

    /** Sends address records for ever new names, and a damaged copy of each packet. */
    static final class Noise {
        public static void main(String[] arguments) throws IOException, InterruptedException {
            Random random = new Random(1);
            InetSocketAddress group = new InetSocketAddress("224.0.0.251", 5353);
            try (MulticastSocket socket = new MulticastSocket()) {
                socket.setNetworkInterface(NetworkInterface.getByName("eth0"));
                for (int sent = 0; sent < 10 * Responders.MAX_RECORDS; sent += 30) {
                    ByteBuffer packet = ByteBuffer.allocate(12 + 30 * 30)
                            .putInt(0x8400)
                            .putInt(30)
                            .putInt(0);
                    while (packet.hasRemaining()) {
                        packet.put(String.format("\10%08x\5local\0", random.nextInt())
                                .getBytes(UTF_8));
                        packet.putInt(0x10001).putInt(3600).putShort((short) 4).putInt(0xc0000209);
                    }
                    for (byte[] bytes : List.of(packet.array(), Damage.to(packet.array(), random))) {
                        socket.send(new DatagramPacket(bytes, Math.min(bytes.length, 8000), group));
                    }
                    Thread.sleep(20);
                }
            }
        }
    }

    /** Prints each new list until its input ends. */
    static final class Searcher {
        public static void main(String[] arguments) throws IOException {
            Search search = Search.start(new PrintStream(System.out, true, UTF_8)::println);
            System.in.readAllBytes();
            search.close();
        }
    }
}
