package org.tercet.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Rectangle;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import org.tercet.app.peer.discovery.TwoMachines;

/** A window with default settings, in a process and a network namespace of its own, worked through that one's input. */
final class RemoteWindow implements AutoCloseable {
    private static final String DONE = "done ";

    private final Process process;
    private int actions;

    RemoteWindow(TwoMachines.Machine host, Path folder, Rectangle bounds) throws IOException {
        process = host.java(RemoteWindow.class, folder.toString(), Integer.toString(bounds.x))
                .redirectErrorStream(true)
                .start();
        // No other JVM may start until this one has: see ToolkitStart.
        try {
            answer("opening");
        } catch (IOException | AssertionError e) {
            close();
            throw e;
        }
    }

    /** Runs inside the namespace, where the window may listen on all addresses and use multicast. */
    public static void main(String[] arguments) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            System.exit(1);
        });
        Hands hands = new Hands();
        Machine machine =
                new Machine(hands, Path.of(arguments[0]), new Rectangle(Integer.parseInt(arguments[1]), 0, 960, 540));
        System.out.println(DONE);
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line; (line = orders.readLine()) != null; ) {
            String[] order = line.split(" ", 2);
            String answer = "";
            switch (order[0]) {
                case "click" -> machine.click(order[1]);
                case "pick" -> machine.pickFirst(order[1]);
                case "fill" -> machine.fill("Message", order[1]);
                case "write" -> machine.writeAndEnter(order[1]);
                case "sees" -> machine.sees(order[1]);
                default -> answer = machine.textOf(order[1]);
            }
            System.out.println(DONE + answer);
        }
        System.exit(0);
    }

    /** A click, or a line typed where the focus is and ended with Enter. */
    void act(String how, String what) throws IOException {
        actions++;
        order(how + " " + what);
    }

    int actions() {
        return actions;
    }

    void sees(String part) throws IOException {
        order("sees " + part);
    }

    String textOf(String name) throws IOException {
        return order("read " + name);
    }

    private String order(String line) throws IOException {
        process.outputWriter(UTF_8).append(line).append('\n').flush();
        return answer(line);
    }

    private String answer(String line) throws IOException {
        StringBuilder output = new StringBuilder();
        for (String answer; (answer = process.inputReader(UTF_8).readLine()) != null; ) {
            if (answer.startsWith(DONE)) {
                return answer.substring(DONE.length());
            }
            output.append('\n').append(answer);
        }
        throw new AssertionError("The window failed at \"" + line + "\":" + output);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
