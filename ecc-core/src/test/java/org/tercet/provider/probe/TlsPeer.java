package org.tercet.provider.probe;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/** One end of a series of mutually authenticated TLS connections, on whatever providers its JVM has. */
public final class TlsPeer {
    public static final String PASSWORD = "changeit";
    public static final int TIMEOUT_MILLIS = 120_000;

    private TlsPeer() {}

    /** Takes the key store and a port on 127.0.0.1. */
    public static void main(String[] arguments) throws Exception {
        converse(Path.of(arguments[0]), true, () -> new Socket("127.0.0.1", Integer.parseInt(arguments[1])));
    }

    /** Plays client and server in each version of TLS, and returns the versions that were agreed. */
    public static List<String> converse(Path keyStore, boolean clientFirst, Callable<Socket> connections)
            throws Exception {
        List<String> agreed = new ArrayList<>();
        KeyStore store = KeyStore.getInstance(keyStore.toFile(), PASSWORD.toCharArray());
        for (String protocol : List.of("TLSv1.3", "TLSv1.2")) {
            for (boolean client : List.of(clientFirst, !clientFirst)) {
                try (Socket plain = connections.call()) {
                    agreed.add(exchange(context(store), plain, protocol, client));
                }
            }
        }
        return agreed;
    }

    /** Plays both ends over loopback, in each version of TLS, on the first provider of TLS. */
    public static void talkToItself(KeyStore store) throws Exception {
        for (String protocol : List.of("TLSv1.3", "TLSv1.2")) {
            try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
                    Socket client = new Socket("127.0.0.1", listener.getLocalPort());
                    Socket server = listener.accept()) {
                FutureTask<String> serving = new FutureTask<>(() -> exchange(context(store), server, protocol, false));
                Thread thread = new Thread(serving);
                thread.setDaemon(true);
                thread.start();
                System.out.println("talked " + exchange(context(store), client, protocol, true) + " " + serving.get());
            }
        }
    }

    private static String exchange(SSLContext context, Socket plain, String protocol, boolean client)
            throws IOException {
        plain.setSoTimeout(TIMEOUT_MILLIS);
        try (SSLSocket socket =
                (SSLSocket) context.getSocketFactory().createSocket(plain, "127.0.0.1", plain.getPort(), true)) {
            socket.setUseClientMode(client);
            socket.setNeedClientAuth(true);
            socket.setEnabledProtocols(new String[] {protocol});
            // The server speaks last, so that nothing of its own is unread when the client closes.
            if (client) {
                socket.getOutputStream().write('?');
            }
            if (socket.getInputStream().read() != (client ? '!' : '?')) {
                throw new IOException("The peer's byte did not arrive.");
            }
            if (!client) {
                socket.getOutputStream().write('!');
            }
            return socket.getSession().getProtocol();
        }
    }

    /** A new context for each connection, so that no session is resumed. */
    private static SSLContext context(KeyStore store) throws GeneralSecurityException {
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, PASSWORD.toCharArray());
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        return context;
    }
}
