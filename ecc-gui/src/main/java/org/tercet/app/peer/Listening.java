package org.tercet.app.peer;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.app.link.Address;
import org.tercet.app.workspace.Workspace;

/** Whether this machine takes calls, and at which addresses. */
public final class Listening {
    private final Supplier<Endpoint> endpoint;
    private final Runnable onChange;
    private final Consumer<Throwable> onFailure;
    private final Workspace workspace;
    private @Nullable Listener listener;
    private List<Address> addresses = List.of();
    /** Stands for the start under way, so that one which was called off closes its port again. */
    private @Nullable Object starting;

    private record Opened(Listener listener, List<Address> addresses) {}

    Listening(Workspace workspace, Supplier<Endpoint> endpoint, Runnable onChange, Consumer<Throwable> onFailure) {
        this.endpoint = endpoint;
        this.onChange = onChange;
        this.onFailure = onFailure;
        this.workspace = workspace;
    }

    public boolean isListening() {
        return listener != null;
    }

    public boolean isStarting() {
        return starting != null;
    }

    /** What to give to a peer, the likeliest first. It follows the machine's addresses as they change. */
    public List<Address> addresses() {
        return addresses;
    }

    /** Listens at the address in the preferences, unless it does so already. The identity must be unlocked. */
    public void start(int port, Consumer<Throwable> onRefusal) {
        Endpoint own = endpoint.get();
        if (listener != null || starting != null) {
            return;
        }
        String host = workspace.preferences().listenAddress();
        Object ours = new Object();
        starting = ours;
        workspace.workers().runInOrder(() -> open(own, host, port), opened -> take(ours, opened), failure -> {
            if (ours.equals(starting)) {
                starting = null;
                onRefusal.accept(failure);
            }
        });
    }

    /** Connections stay. */
    public void stop() {
        if (listener != null) {
            close(listener);
        }
        listener = null;
        starting = null;
        addresses = List.of();
        onChange.run();
    }

    Optional<Listener> listener() {
        return Optional.ofNullable(listener);
    }

    void refreshAddresses() {
        Listener asked = listener;
        if (asked != null) {
            workspace
                    .workers()
                    .run(
                            asked::addresses,
                            found -> {
                                if (asked.equals(listener) && !found.equals(addresses)) {
                                    addresses = found;
                                    onChange.run();
                                }
                            },
                            onFailure);
        }
    }

    private void take(Object start, Opened opened) {
        if (start.equals(starting)) {
            starting = null;
            listener = opened.listener();
            addresses = opened.addresses();
            onChange.run();
        } else {
            close(opened.listener());
        }
    }

    /** In order with the next start, which may want the same port. */
    private void close(Listener old) {
        workspace.workers().doInOrder(old::close, onFailure);
    }

    private static Opened open(Endpoint own, String host, int port) throws IOException {
        try {
            Listener opened = own.listen(host.isEmpty() ? null : InetAddress.getByName(host), port);
            return new Opened(opened, opened.addresses());
        } catch (UnknownHostException e) {
            throw new IOException("Cannot listen on " + host + ". Give an address of this machine under Options.", e);
        }
    }
}
