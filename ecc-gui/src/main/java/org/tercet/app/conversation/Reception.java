package org.tercet.app.conversation;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tercet.app.link.Address;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.Listener;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;

/** Whether this machine takes calls, and at which addresses. */
public final class Reception {
    private final Conversations switchboard;
    private final Workspace workspace;
    private @Nullable Listener listener;
    private List<Address> addresses = List.of();
    /** Stands for the start under way, so that one which was called off closes its port again. */
    private @Nullable Object starting;

    private record Opened(Listener listener, List<Address> addresses) {}

    Reception(Conversations switchboard, Workspace workspace) {
        this.switchboard = switchboard;
        this.workspace = workspace;
    }

    public boolean isListening() {
        return listener != null;
    }

    /** What to give to a peer, the likeliest first. It follows the machine's addresses as they change. */
    public List<Address> addresses() {
        return addresses;
    }

    /** Listens at the address in the preferences, unless it does so already. */
    public void listen(EcPrivateKey identity, int port, Consumer<Throwable> onFailure) {
        Endpoint link = switchboard.link(identity);
        if (listener != null || starting != null) {
            return;
        }
        String host = workspace.preferences().listenAddress();
        Object ours = new Object();
        starting = ours;
        workspace.workers().runInOrder(() -> open(link, host, port), opened -> take(ours, opened), failure -> {
            if (ours.equals(starting)) {
                starting = null;
                onFailure.accept(failure);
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
        switchboard.changes().fire();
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
                                    switchboard.changes().fire();
                                }
                            },
                            switchboard::report);
        }
    }

    private void take(Object start, Opened opened) {
        if (start.equals(starting)) {
            starting = null;
            listener = opened.listener();
            addresses = opened.addresses();
            switchboard.changes().fire();
        } else {
            close(opened.listener());
        }
    }

    /** In order with the next start, which may want the same port. */
    private void close(Listener old) {
        workspace.workers().doInOrder(old::close, switchboard::report);
    }

    private static Opened open(Endpoint link, String host, int port) throws IOException {
        try {
            Listener opened = link.listen(host.isEmpty() ? null : InetAddress.getByName(host), port);
            return new Opened(opened, opened.addresses());
        } catch (UnknownHostException e) {
            throw new IOException("Cannot listen on " + host + ". Give an address of this machine under Options.", e);
        }
    }
}
