package org.tercet.app.peer;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.peer.discovery.Sighting;
import org.tercet.app.store.Contact;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Workers;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * The unlocked identity on the network, for as long as a window is open. It keeps each {@link Peer} up to date and
 * calls it when that is due; {@link Listening}, {@link PairingFlow} and {@link Nearby} do the rest. It belongs to the
 * workspace's owner thread, and does nothing on the network until something needs it.
 */
public final class Network {
    /** How often to look at what changes without telling: the stored contacts, and the machine's addresses. */
    private static final Duration WATCH_PERIOD = Duration.ofSeconds(2);

    private final Workspace workspace;
    private final Workers workers;
    private final Receiver receiver;
    private final List<NetworkEvents> followers = new CopyOnWriteArrayList<>();
    private final Map<EcPublicKey, Peer> peers = new LinkedHashMap<>();
    private final Map<Connection, Peer> owners = new HashMap<>();
    private final Listening listening;
    private final PairingFlow pairing;
    private final Nearby nearby;
    private @Nullable Events running;
    private @Nullable Call call;
    private boolean closed;

    /** The person's call to an address that has proved no key yet. It has an ending if it failed. */
    public record Call(Destination destination, Connection connection, Optional<Ending> ending) {}

    public Network(Workspace workspace, Receiver receiver) {
        this.workspace = workspace;
        this.workers = workspace.workers();
        this.receiver = receiver;
        listening = new Listening(workspace, this::endpoint, this::changed, this::report);
        pairing = new PairingFlow(workspace, this::endpoint, listening, this::changed);
        nearby = new Nearby(workspace, this::sightingsChanged, this::arrived);
        workspace.changes().follow(this::followWorkspace);
    }

    public void follow(NetworkEvents follower) {
        followers.add(follower);
    }

    public Listening listening() {
        return listening;
    }

    public PairingFlow pairing() {
        return pairing;
    }

    public Nearby nearby() {
        return nearby;
    }

    /** Always the same object for a contact, and for any other key until it is forgotten. */
    public Peer peer(EcPublicKey key) {
        return peers.computeIfAbsent(key, Peer::new);
    }

    /** Drops a peer that is offline and no contact. */
    public void forget(Peer peer) {
        peers.remove(peer.key(), peer);
    }

    /** Calls a contact now, or once the identity is unlocked, even after {@link #hangUp}. */
    public void connect(Peer peer) {
        if (peer.status().compareTo(Peer.Status.DIALLING) <= 0) {
            peer.callNow();
            changed(peer);
        }
    }

    /** While something waits for a contact, it is called again and again. */
    public void setHasQueue(Peer peer, boolean hasQueue) {
        if (peer.setHasQueue(hasQueue)) {
            changed(peer);
        }
    }

    /** Lets in a stranger that waits to be confirmed. */
    public void confirm(Peer peer) {
        peer.confirm();
        changed(peer);
    }

    /** Ends every connection and stops calling; a stranger is told that it was refused. */
    public void hangUp(Peer peer) {
        peer.hangUp();
        changed(peer);
    }

    public void dismissKeyChange(Peer peer) {
        peer.dismissKeyChange();
        changed(peer);
    }

    /** Calls an address, in place of an earlier such call. The identity must be unlocked. */
    public void dial(Destination destination) {
        call().ifPresent(earlier -> earlier.connection().close());
        call = new Call(destination, endpoint().dial(destination), Optional.empty());
        changed();
    }

    public Optional<Call> call() {
        return Optional.ofNullable(call);
    }

    public void cancelCall() {
        if (call != null) {
            call.connection().close();
            call = null;
            changed();
        }
    }

    /** Stops listening and hangs up on everybody, for good. */
    public void close() {
        closed = true;
        stop();
    }

    private Endpoint endpoint() {
        EcPrivateKey identity = workspace.unlockedKey().orElseThrow();
        stopUnlessOf(identity.publicKey());
        Events current = running;
        if (current == null) {
            current = new Events(identity);
            running = current;
            watch(current);
        }
        return current.endpoint;
    }

    private void stopUnlessOf(EcPublicKey identity) {
        if (running != null && !running.identity.equals(identity)) {
            stop();
        }
    }

    private void stop() {
        Events old = running;
        running = null;
        pairing.reset();
        listening.stop();
        if (old != null) {
            workers.doAside(old.endpoint::close, this::report);
        }
    }

    private void watch(Events watched) {
        workers.later(WATCH_PERIOD, () -> {
            if (watched.equals(running)) {
                workspace.refreshContacts();
                listening.refreshAddresses();
                List.copyOf(peers.values()).forEach(this::callIfDue);
                watch(watched);
            }
        });
    }

    private void followWorkspace() {
        workspace.identity().ifPresent(identity -> stopUnlessOf(identity.publicKey()));
        workspace.contacts().forEach(contact -> peer(contact.key()));
        for (Peer peer : List.copyOf(peers.values())) {
            if (peer.setContact(workspace.contact(peer.key()).orElse(null))) {
                changed(peer);
            }
        }
        sightingsChanged();
    }

    private void arrived(Sighting sighting) {
        peers.values().stream().filter(peer -> sighting.claims(peer.key())).forEach(Peer::appeared);
    }

    private void sightingsChanged() {
        changed();
        for (Peer peer : List.copyOf(peers.values())) {
            peer.setNearby(nearby.hasSeen(peer.key()));
            callIfDue(peer);
        }
    }

    /** Brings discovery in line with the preferences and the pairing, and then tells the followers. */
    private void changed() {
        nearby.update(activeIdentity(), listening.listener(), pairing);
        followers.forEach(NetworkEvents::networkChanged);
    }

    private void changed(Peer peer) {
        if (!callIfDue(peer)) {
            followers.forEach(follower -> follower.peerChanged(peer));
        }
    }

    private boolean callIfDue(Peer peer) {
        if (untilNextCall(peer)
                .filter(pause -> pause.compareTo(Duration.ZERO) <= 0)
                .isEmpty()) {
            return false;
        }
        Connection connection = endpoint()
                .dial(ContactDialler.among(
                        nearby.source(),
                        peer.contact().orElseThrow(),
                        workspace.home().contacts()));
        owners.put(connection, peer);
        peer.advance(connection, Peer.Status.DIALLING);
        followers.forEach(follower -> follower.peerChanged(peer));
        return true;
    }

    private Optional<Duration> untilNextCall(Peer peer) {
        return peer.untilNextCall(workspace.preferences().is(Preferences.Flag.NEARBY))
                .filter(pause -> activeIdentity().isPresent());
    }

    private Optional<EcPublicKey> activeIdentity() {
        return workspace.unlockedKey().filter(key -> !closed).map(EcPrivateKey::publicKey);
    }

    private Peer ownerOf(Connection connection) {
        return owners.computeIfAbsent(connection, absent -> peer(connection.peer()));
    }

    private boolean isCall(Connection connection) {
        return call != null && call.connection().equals(connection);
    }

    private void advance(Connection connection, Peer.Status status) {
        Peer peer = ownerOf(connection);
        peer.advance(connection, status);
        // The link has read the contacts afresh, and may have stored an address.
        workspace.refreshContacts();
        changed(peer);
        if (isCall(connection)) {
            call = null;
            followers.forEach(follower -> follower.answered(peer));
            changed();
        }
    }

    private void ended(Connection connection, Ending ending) {
        Peer peer = owners.remove(connection);
        if (peer != null) {
            peer.ended(connection, ending);
            changed(peer);
            untilNextCall(peer).ifPresent(pause -> workers.later(pause.plusMillis(2), () -> callIfDue(peer)));
        } else if (call != null && isCall(connection)) {
            callFailed(call, ending);
        } else {
            pairing.ended(connection, ending);
        }
    }

    private void callFailed(Call failed, Ending ending) {
        call = new Call(failed.destination(), failed.connection(), Optional.of(ending));
        if (ending.cause() == Ending.Cause.KEY_CHANGED) {
            peers.values().stream()
                    .filter(peer ->
                            failed.destination().expected().contains(peer.key().fingerprint()))
                    .findFirst()
                    .ifPresent(expected -> {
                        call = null;
                        expected.keyChanged(failed.connection());
                        followers.forEach(follower -> follower.answered(expected));
                    });
        }
        changed();
    }

    /** The contact at whose address this key has answered. */
    private Optional<Contact> answeredFor(EcPublicKey key) {
        return peers.values().stream()
                .filter(peer -> peer.keyChange().map(Peer.KeyChange::answered).equals(Optional.of(key)))
                .flatMap(peer -> peer.contact().stream())
                .findFirst();
    }

    private void report(Throwable failure) {
        notice(Failures.describe(failure));
    }

    private void notice(String message) {
        followers.forEach(follower -> follower.notice(message));
    }

    /** Carries each event to the owner and waits for it, so that no peer can queue events faster than they are taken. */
    private final class Events extends ContactEvents {
        private final EcPublicKey identity;
        private final Endpoint endpoint;

        Events(EcPrivateKey key) {
            super(workspace.home());
            identity = key.publicKey();
            endpoint = newEndpoint(key);
            endpoint.files().watch(workspace.preferences().saveFolder());
        }

        /** Everybody is then a stranger; the workspace reports the damage. */
        @Override
        protected void contactsUnreadable(RuntimeException failure) {}

        @Override
        protected void warn(String message) {
            onOwner(() -> notice(message));
        }

        @Override
        public void turnedAway(Address address, String message) {
            warn(address.host() + ": " + message);
        }

        @Override
        public void stranger(Connection connection) {
            onOwner(() -> advance(connection, Peer.Status.CONFIRMING));
        }

        @Override
        protected void trusted(Connection connection) {
            onOwner(() -> {
                if (!pairing.isTrying(connection)) {
                    advance(connection, Peer.Status.WAITING_FOR_PEER);
                }
            });
        }

        @Override
        protected void contactPaired(Connection connection, Contact contact) {
            onOwner(() -> {
                pairing.succeeded(connection);
                Peer peer = ownerOf(connection);
                peer.advance(connection, Peer.Status.WAITING_FOR_PEER);
                workspace.contactWasSaved(contact);
                followers.forEach(follower -> follower.paired(peer));
            });
        }

        @Override
        protected void contactAdded(Contact newcomer, Optional<Contact> namesake) {
            onOwner(() -> namesake.or(() -> answeredFor(newcomer.key()))
                    .ifPresent(former -> followers.forEach(follower -> follower.mayReplace(former, newcomer))));
        }

        @Override
        protected void connected(Connection connection) {
            onOwner(() -> advance(connection, Peer.Status.ONLINE));
        }

        @Override
        protected void store(Connection connection, IncomingText text) throws IOException {
            Supplier<CompletableFuture<Void>> storing = () -> equals(running)
                    ? receiver.text(ownerOf(connection), text)
                    : CompletableFuture.failedFuture(new IOException("Tercet is closing."));
            try {
                CompletableFuture.completedFuture(storing)
                        .thenComposeAsync(Supplier::get, workers.owner())
                        .join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
            }
        }

        @Override
        public void textDelayed(Connection connection, OutgoingText text, String cause) {
            onOwner(() -> receiver.textDelayed(ownerOf(connection), text.id(), cause));
        }

        @Override
        public void textNotStored(Connection connection, String cause) {
            warn("A message waits, since it could not be stored. " + cause);
        }

        @Override
        protected void offered(Connection connection, IncomingFile file) {
            onOwner(() -> receiver.offer(ownerOf(connection), file));
        }

        @Override
        public void lab(Connection connection, byte[] message) {
            onOwner(() -> receiver.lab(ownerOf(connection), connection, message));
        }

        @Override
        public void closed(Connection connection, Ending ending) {
            onOwner(() -> ended(connection, ending));
        }

        private void onOwner(Runnable event) {
            CompletableFuture.runAsync(event, workers.owner()).join();
        }
    }
}
