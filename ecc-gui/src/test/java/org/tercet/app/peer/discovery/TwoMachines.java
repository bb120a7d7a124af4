package org.tercet.app.peer.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tercet.testing.Outside;

/** Two new network namespaces with one cable between them and none to the outside, so that multicast stays inside. */
public final class TwoMachines implements AutoCloseable {
    private final Machine first;
    private final Machine second;

    private TwoMachines(Machine first, Machine second) {
        this.first = first;
        this.second = second;
    }

    public static TwoMachines create() throws IOException {
        Outside.program("nsenter");
        Outside.program("ip");
        String unshare = Outside.program("unshare");
        Machine first = new Machine(new ProcessBuilder(unshare, "--map-root-user", "--net"), "192.0.2.1");
        Machine second = new Machine(first.command(unshare, "--net"), "192.0.2.2");
        first.ip("link add eth0 type veth peer name eth0 netns " + second.holder.pid());
        for (Machine machine : List.of(first, second)) {
            machine.ip("link set lo up");
            machine.ip("address add " + machine.address + "/24 dev eth0");
            // No IPv6 address appears by itself, halfway through a test.
            machine.ip("link set eth0 addrgenmode none");
            machine.ip("link set eth0 up");
        }
        for (Machine machine : List.of(first, second)) {
            machine.run("sh", "-c", "until ip link show eth0 | grep -q 'state UP'; do sleep 0.1; done");
        }
        return new TwoMachines(first, second);
    }

    /** Adds a second cable, {@code eth1}, with no address on it. */
    public void addCable() {
        first.ip("link add eth1 type veth peer name eth1 netns " + second.holder.pid());
        for (Machine machine : List.of(first, second)) {
            machine.ip("link set eth1 addrgenmode none");
            machine.ip("link set eth1 up");
        }
        for (Machine machine : List.of(first, second)) {
            machine.run("sh", "-c", "until ip link show eth1 | grep -q 'state UP'; do sleep 0.1; done");
        }
    }

    public Machine first() {
        return first;
    }

    public Machine second() {
        return second;
    }

    /** A namespace goes with its last process, so the caller ends those that it started. */
    @Override
    public void close() {
        first.holder.destroyForcibly();
        second.holder.destroyForcibly();
    }

    /** One of the two, with the interface {@code eth0}. */
    public static final class Machine {
        private final Process holder;
        private String address;

        private Machine(ProcessBuilder unshare, String address) throws IOException {
            unshare.command().addAll(List.of("sh", "-c", "echo ready && exec cat"));
            this.holder = unshare.redirectErrorStream(true).start();
            this.address = address;
            // Until it has answered, the process may still be on the real network.
            String answer = holder.inputReader(UTF_8).readLine();
            Outside.require("ready".equals(answer), "the right to make network namespaces (" + answer + ")");
        }

        public String address() {
            return address;
        }

        /** Gives the machine another address in 192.0.2.0/24, as a new lease would. */
        public void moveTo(String newAddress) {
            ip("address del " + address + "/24 dev eth0");
            ip("address add " + newAddress + "/24 dev eth0");
            address = newAddress;
        }

        public ProcessBuilder command(String... words) {
            List<String> command = new ArrayList<>(
                    List.of("nsenter", "--target=" + holder.pid(), "--user", "--preserve-credentials", "--net"));
            command.addAll(List.of(words));
            return new ProcessBuilder(command);
        }

        /** A JVM with the class path of the tests. */
        public ProcessBuilder java(Class<?> main, String... arguments) {
            ProcessBuilder java = command(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-cp",
                    System.getProperty("java.class.path"),
                    main.getName());
            java.command().addAll(List.of(arguments));
            return java;
        }

        /** Runs {@code ip} with these arguments. */
        public void ip(String arguments) {
            run(("ip " + arguments).split(" "));
        }

        private void run(String... words) {
            Outside.run(command(words).command().toArray());
        }
    }
}
