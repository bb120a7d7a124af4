package org.tercet.app.link;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Quietly;

/** A bad network for one connection. It sees each direction as units: the hello, then one record after another. */
public final class FaultProxy implements AutoCloseable {
    public enum Fault {
        NONE,
        DELAY,
        SPLIT,
        DROP_UNIT,
        DROP_BYTES,
        REPEAT,
        REORDER,
        CHANGE,
        CUT,
        /** A clean end before this unit, so that all before it arrives. */
        END,
        FALL_SILENT
    }

    /** Chooses what happens to each unit. */
    public interface Plan {
        Fault at(boolean toListener, int index, byte[] unit);
    }

    private final ServerSocket server = new ServerSocket(0, 1, Party.LOOPBACK);
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Plan plan;
    private final long seed;

    public FaultProxy(Address target, long seed, Plan plan) throws IOException {
        this.plan = plan;
        this.seed = seed;
        Daemons.thread("proxy", () -> serve(target)).start();
    }

    public Address address() {
        return Address.of(Party.LOOPBACK, server.getLocalPort());
    }

    @Override
    public void close() {
        Quietly.close(server);
        sockets.forEach(Quietly::close);
    }

    private void serve(Address target) {
        try {
            Socket dialler = server.accept();
            sockets.add(dialler);
            Socket listener = new Socket(Party.LOOPBACK, target.port());
            sockets.add(listener);
            Daemons.thread("proxy", () -> pump(listener, dialler, false)).start();
            pump(dialler, listener, true);
        } catch (IOException e) {
            close();
        }
    }

    private void pump(Socket from, Socket to, boolean toListener) {
        var random = new Random(seed);
        try {
            to.setTcpNoDelay(true);
            var in = new DataInputStream(from.getInputStream());
            for (int index = 0; ; index++) {
                byte[] unit = readUnit(in, index == 0);
                Fault fault = plan.at(toListener, index, unit);
                if (fault == Fault.FALL_SILENT) {
                    in.transferTo(OutputStream.nullOutputStream());
                    return;
                }
                forward(fault, unit, in, to.getOutputStream(), random);
            }
        } catch (IOException | InterruptedException e) {
            try {
                to.shutdownOutput();
            } catch (IOException closed) {
                close();
            }
        }
    }

    private void forward(Fault fault, byte[] unit, DataInputStream in, OutputStream out, Random random)
            throws IOException, InterruptedException {
        int position = random.nextInt(unit.length);
        switch (fault) {
            case DELAY -> {
                Thread.sleep(random.nextInt(20));
                out.write(unit);
            }
            case SPLIT -> {
                for (int start = 0, length; start < unit.length; start += length) {
                    length = Math.min(unit.length - start, 1 + random.nextInt(1 + unit.length / 8));
                    out.write(unit, start, length);
                    Thread.sleep(random.nextInt(2));
                }
            }
            case DROP_UNIT -> out.flush();
            case DROP_BYTES -> out.write(unit, 0, position);
            case REPEAT -> {
                out.write(unit);
                out.write(unit);
            }
            case REORDER -> {
                out.write(readUnit(in, false));
                out.write(unit);
            }
            case CHANGE -> {
                unit[position] ^= (byte) (1 << random.nextInt(8));
                out.write(unit);
            }
            case END -> throw new EOFException();
            case CUT -> {
                out.write(unit, 0, position);
                close();
            }
            default -> out.write(unit);
        }
    }

    private static byte[] readUnit(DataInputStream in, boolean hello) throws IOException {
        byte[] head = new byte[hello ? 8 : 2];
        in.readFully(head);
        int length = hello ? head[7] : Short.toUnsignedInt(ByteBuffer.wrap(head).getShort());
        byte[] unit = Arrays.copyOf(head, head.length + length);
        in.readFully(unit, head.length, length);
        return unit;
    }
}
