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
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Damage;

/** Real announcements and searches, each in a process on a network of the test's own. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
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

        String listed = nearbyUntil("192.0.2.1", Home.at(home.resolve("stranger")));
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
    void aContactIsFoundAtItsNewAddressByATagThatTellsAStrangerNothing(@TempDir Path homes) throws Exception {
        Home alice = Home.at(homes.resolve("alice"));
        Home bob = Home.at(homes.resolve("bob"));
        EcPublicKey bobsKey = bob.identity().publicKey();
        alice.contacts().add(new Contact("bob", bobsKey, "192.0.2.50:7400"));
        bob.contacts().add(new Contact("alice", alice.identity().publicKey(), null));
        Process listener = ecc(network.first(), bob, "listen", "--port", "7400");

        assertThat(ask("224.0.0.251", 200)).contains("tag=").doesNotContain("name=", "fp=", bobsKey.fingerprint());
        Process stranger = ecc(network.second(), Home.at(homes.resolve("stranger")), "nearby");
        assertThat(nearbyUntil("bob", alice)).isEqualTo("bob\t192.0.2.1:7400\t" + bobsKey.fingerprint() + "\n");
        assertThat(outputOf(stranger)).isEmpty();

        // The command searches for a few seconds, which a loaded machine can spend on starting the search.
        String said = outputOf(ecc(network.second(), alice, "send", "bob", "found you"));
        for (int retry = 0; retry < 5 && said.contains("192.0.2.50"); retry++) {
            said = outputOf(ecc(network.second(), alice, "send", "bob", "found you"));
        }
        assertThat(said).isEqualTo("delivered to bob\n");
        awaitLine(listener, "found you");
        assertThat(alice.contacts().require("bob").address()).isEqualTo("192.0.2.1:7400");
    }

    @Test
    void theNameIsAnnouncedOnlyWhileACodeIsShown(@TempDir Path homes) throws Exception {
        Process listener = ecc(network.first(), Home.at(homes.resolve("bob")), "listen", "--pair");
        String code = awaitLine(listener, "pairing code ").substring("pairing code ".length());
        Process searcher = start(network.second(), Searcher.class);
        await(searcher, list -> list.contains("showsCode=true"));

        assertThat(outputOf(
                        ecc(network.second(), Home.at(homes.resolve("alice")), "pair", "192.0.2.1", "--code", code)))
                .startsWith("paired with");

        await(searcher, list -> list.contains("tag=Tag") && !list.contains("tag=null"));
    }

    @Test
    void withNoMulticastAListenerSaysSoAndListensAndAnnouncesLater(@TempDir Path home) throws IOException {
        network.first().ip("link set eth0 multicast off");
        Process listener = ecc(network.first(), Home.at(home), "listen", "--announce");
        awaitLine(listener, "listening on");
        awaitLine(listener, "no network here carries multicast");

        network.first().ip("link set eth0 multicast on");

        awaitLine(listener, "announced on the local network");
        await(start(network.second(), Searcher.class), list -> list.contains("192.0.2.1:7339"));
    }

    @Test
    void aContactWithNoAddressOnAMachineWithNoNetworkIsExplained(@TempDir Path home) throws IOException {
        network.first().ip("link set eth0 down");
        Home.at(home).contacts().add(new Contact("carol", KEY, null));

        assertThat(outputOf(ecc(network.first(), Home.at(home), "send", "carol", "hi")))
                .contains("No address is known for carol");
    }

    @Test
    void aUnicastQueryFromAnotherNetworkIsNotAnswered() throws IOException {
        network.addCable();
        network.first().ip("address add 198.51.100.1/24 dev eth1");
        network.second().ip("address add 198.51.100.2/24 dev eth1");
        start(network.first(), Announcer.class, "192.0.2.1");

        assertThat(ask("224.0.0.251", 200)).contains("_tercet");
        assertThat(ask("198.51.100.1", 6)).isEmpty();
    }

    @Test
    void aLinkLocalListenerIsListedOnlyOnTheInterfaceThatHeardIt() throws IOException {
        network.addCable();
        network.first().ip("address flush dev eth0");
        network.first().ip("address add fe80::1/64 dev eth1 nodad");
        network.second().ip("address add fe80::2/64 dev eth1 nodad");
        network.second().ip("address add fe80::3/64 dev eth0 nodad");
        Process searcher = start(network.second(), Searcher.class);
        Process announcer = start(network.first(), Announcer.class, "0.0.0.0");

        await(
                searcher,
                list -> assertThat(list).doesNotContain("%eth0").actual().contains("[fe80::1%eth1]:7400"));
        announcer.getOutputStream().close();
        await(
                searcher,
                list -> assertThat(list).doesNotContain("%eth0").actual().equals("[]"));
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
    @org.junit.jupiter.api.Tag("soak")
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
    @org.junit.jupiter.api.Tag("soak")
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

    private Process ecc(TwoMachines.Machine machine, Home home, String... arguments) throws IOException {
        ProcessBuilder command = machine.java(Main.class, arguments).redirectErrorStream(true);
        command.environment().put("ECC_HOME", home.directory().toString());
        Process process = command.start();
        started.add(process);
        return process;
    }

    /** A search that ends before the answer has come is made again, for longer. */
    private String nearbyUntil(String part, Home home) throws IOException {
        String listed = "";
        for (int seconds = 2; !listed.contains(part); seconds *= 2) {
            listed = outputOf(ecc(network.second(), home, "nearby", "--wait", Integer.toString(seconds)));
        }
        return listed;
    }

    private String ask(String address, int tries) throws IOException {
        return outputOf(start(network.second(), Asker.class, address, Integer.toString(tries)));
    }

    private static String outputOf(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    private static String awaitLine(Process process, String part) throws IOException {
        String line;
        do {
            line = process.inputReader(UTF_8).readLine();
            assertThat(line).as(part).isNotNull();
        } while (!line.contains(part));
        return line;
    }

    private static void await(Process searcher, Predicate<String> wanted) throws IOException {
        String line;
        do {
            line = searcher.inputReader(UTF_8).readLine();
            assertThat(line).startsWith("[");
        } while (!wanted.test(line));
    }

    private static Sighting at(String host) {
        return new Sighting(NAME, new Address(host, 7400), KEY.fingerprint(), false, null);
    }

    /** Announces until its input ends. */
    static final class Announcer {
        public static void main(String[] arguments) throws IOException {
            Announcement announcement = announce(arguments[0], NAME);
            System.in.readAllBytes();
            announcement.finish();
        }

        static Announcement announce(String bound, String name) throws IOException {
            var announcement = new Announcement(() -> name, System.out::println);
            announcement.update(Optional.of(new Announcement.Subject(
                    InetAddress.getByName(bound), 7400, KEY, Announcement.Audience.EVERYBODY)));
            return announcement;
        }
    }

    /** Asks an address or the group for listeners, as a plain DNS client, and prints the answer's bytes as text, or nothing. */
    static final class Asker {
        public static void main(String[] arguments) throws IOException {
            byte[] query = "\0\1\0\0\0\1\0\0\0\0\0\0\7_tercet\4_tcp\5local\0\0\14\0\1".getBytes(UTF_8);
            var answer = new DatagramPacket(new byte[9000], 9000);
            try (var socket = new MulticastSocket()) {
                socket.setNetworkInterface(NetworkInterface.getByName("eth0"));
                socket.setSoTimeout(500);
                for (int tries = Integer.parseInt(arguments[1]); tries > 0; tries--) {
                    socket.send(new DatagramPacket(query, query.length, InetAddress.getByName(arguments[0]), 5353));
                    try {
                        socket.receive(answer);
                        System.out.write(answer.getData(), 0, answer.getLength());
                        System.out.flush();
                        return;
                    } catch (SocketTimeoutException unanswered) {
                        System.out.flush();
                    }
                }
            }
        }
    }

    /** Announces and searches until its input ends. The argument ends its name. */
    static final class Neighbour {
        public static void main(String[] arguments) throws IOException {
            Announcement announcement = Announcer.announce("0.0.0.0", NAME + " " + arguments[0]);
            Searcher.main(arguments);
            announcement.finish();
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
            Search search = Search.start("", new PrintStream(System.out, true, UTF_8)::println, System.out::println);
            System.in.readAllBytes();
            search.close();
        }
    }
}
