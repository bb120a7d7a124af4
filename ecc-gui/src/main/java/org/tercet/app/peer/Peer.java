package org.tercet.app.peer;

import java.time.Duration;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.store.Contact;
import org.tercet.key.EcPublicKey;

/** Another machine, known by its key: whether it is online, and whether to call it. {@link Network} keeps it up to date. */
public final class Peer {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);
    /** Calling again after these would ask the other person again, or undo what this one chose. */
    private static final Set<Cause> FINAL =
            EnumSet.of(Cause.CLOSED, Cause.REFUSED, Cause.PEER_REFUSED, Cause.UNANSWERED);

    private final EcPublicKey key;
    private final Map<Connection, Status> connections = new LinkedHashMap<>();
    private @Nullable Contact contact;
    private @Nullable Address address;
    private @Nullable Ending ending;
    private @Nullable KeyChange keyChange;
    private @Nullable EcPublicKey dismissedKey;
    private Redial redial = Redial.USUAL;
    private boolean hasQueue;
    private boolean nearby;
    private int failures;
    private long openedAt;
    private long nextCallAt = System.nanoTime();

    /** How far the best of its connections has come, from least to most. */
    public enum Status {
        OFFLINE,
        DIALLING,
        /** The other person has yet to confirm our key. */
        WAITING_FOR_PEER,
        /** The person here has yet to confirm this key. */
        CONFIRMING,
        ONLINE
    }

    /** Another key, which is no contact's, has answered at this contact's address. Nothing was sent to it. */
    public record KeyChange(Address address, EcPublicKey answered) {}

    /** When to call, from never to always. */
    private enum Redial {
        STOPPED,
        /** Another version or curve has answered, so not until the peer announces itself again. */
        WHEN_SEEN,
        /** The peer has hung up, so only a queue is a reason. */
        WITH_QUEUE,
        /** With a queue, or if all contacts are kept connected. */
        USUAL,
        ONCE,
        /** A connection that this side made has broken. */
        RESTORE
    }

    Peer(EcPublicKey key) {
        this.key = key;
    }

    public EcPublicKey key() {
        return key;
    }

    /** Empty for a stranger, and for a contact that was removed. */
    public Optional<Contact> contact() {
        return Optional.ofNullable(contact);
    }

    public Status status() {
        return connections.values().stream().max(Comparator.naturalOrder()).orElse(Status.OFFLINE);
    }

    public boolean isOnline() {
        return status() == Status.ONLINE;
    }

    /**
     * The connection to send on. If both sides have dialled, the newest: an older one may be dead with neither side
     * knowing yet. A caller that does not listen, such as {@code ecc send}, is the last choice.
     */
    public Optional<Connection> connection() {
        return at(Status.ONLINE).stream()
                .filter(Connection::isOpen)
                .reduce((older, newer) -> older.peerListens() && !newer.peerListens() ? older : newer);
    }

    /** The address of the latest connection on which it proved its key. */
    public Optional<Address> address() {
        return Optional.ofNullable(address);
    }

    /** Where this side has dialled a stranger who waits to be confirmed. */
    public Optional<Address> dialledAddress() {
        return at(Status.CONFIRMING).stream()
                .filter(connection -> !connection.isIncoming())
                .map(Connection::address)
                .findFirst();
    }

    /** Why the last connection ended, until another has got through. */
    public Optional<Ending> ending() {
        return connections.isEmpty() || isRetrying() ? Optional.ofNullable(ending) : Optional.empty();
    }

    /** Whether calls go out by themselves, and have failed so far. */
    public boolean isRetrying() {
        return failures > 0 && status().compareTo(Status.DIALLING) <= 0;
    }

    /** Whether no call goes out until the person asks, after hanging up or a refusal. */
    public boolean isStopped() {
        return (redial == Redial.STOPPED || redial == Redial.WHEN_SEEN) && connections.isEmpty();
    }

    /** Whether there is anywhere to call this contact. */
    public boolean isReachable() {
        return contact != null && (nearby || Destination.addressOf(contact).isPresent());
    }

    public Optional<KeyChange> keyChange() {
        return Optional.ofNullable(keyChange);
    }

    /** Doubles from a second to half a minute. */
    static Duration pauseAfter(int failures) {
        Duration doubled = FIRST_PAUSE.multipliedBy(1L << Math.min(failures - 1, Short.SIZE));
        return doubled.compareTo(LONGEST_PAUSE) < 0 ? doubled : LONGEST_PAUSE;
    }

    /** Lets in a waiting stranger who has become a contact, and cuts off a contact that was removed. True if it is news. */
    boolean setContact(@Nullable Contact next) {
        boolean news = !Objects.equals(contact, next);
        if (next != null && contact == null) {
            confirm();
        } else if (next == null && contact != null) {
            keyChange = null;
            List.copyOf(connections.keySet()).forEach(Connection::refuse);
        }
        contact = next;
        return news;
    }

    /** Returns whether that is news. */
    boolean setHasQueue(boolean next) {
        boolean news = next != hasQueue;
        hasQueue = next;
        return news;
    }

    void setNearby(boolean next) {
        nearby = next;
    }

    /** It has just announced itself, so the pause need not run out. */
    void appeared() {
        nextCallAt = System.nanoTime();
        redial = redial == Redial.WITH_QUEUE || redial == Redial.WHEN_SEEN ? Redial.USUAL : redial;
    }

    void callNow() {
        nextCallAt = System.nanoTime();
        failures = Math.min(failures, 1);
        dismissedKey = null;
        redial = redial == Redial.RESTORE ? redial : isReachable() ? Redial.ONCE : Redial.USUAL;
    }

    /** How long until the next call; empty if none is wanted. */
    Optional<Duration> untilNextCall(boolean keepConnected) {
        boolean wanted = switch (redial) {
            case STOPPED, WHEN_SEEN -> false;
            case WITH_QUEUE -> hasQueue;
            case USUAL -> hasQueue || keepConnected;
            case ONCE, RESTORE -> true;
        };
        if (!connections.isEmpty()) {
            return Optional.empty();
        }
        if (!wanted || contact == null) {
            failures = 0;
            return Optional.empty();
        }
        return isReachable() ? Optional.of(Duration.ofNanos(nextCallAt - System.nanoTime())) : Optional.empty();
    }

    void confirm() {
        for (Connection connection : at(Status.CONFIRMING)) {
            connection.accept();
            connections.put(connection, Status.WAITING_FOR_PEER);
        }
    }

    void hangUp() {
        redial = Redial.STOPPED;
        failures = 0;
        at(Status.CONFIRMING).forEach(Connection::refuse);
        List.copyOf(connections.keySet()).forEach(Connection::close);
    }

    void advance(Connection connection, Status status) {
        connections.put(connection, status);
        if (status != Status.DIALLING) {
            address = connection.address();
            keyChange = null;
        }
        if (status == Status.ONLINE) {
            redial = Redial.USUAL;
            openedAt = System.nanoTime();
            nextCallAt = openedAt;
        }
    }

    /** Calls go on after another key has answered: the contact may come back, and no other key learns ours. */
    void ended(Connection connection, Ending why) {
        boolean wasOnline = connections.remove(connection) == Status.ONLINE;
        if (!connections.isEmpty()) {
            return;
        }
        ending = why;
        if (why.cause() == Cause.KEY_CHANGED) {
            keyChanged(connection);
        }
        if (redial == Redial.STOPPED || FINAL.contains(why.cause())) {
            redial = Redial.STOPPED;
        } else if (why.cause() == Cause.INCOMPATIBLE) {
            redial = Redial.WHEN_SEEN;
        } else if (why.cause() == Cause.PEER_CLOSED) {
            redial = Redial.WITH_QUEUE;
        } else if (wasOnline && !connection.isIncoming()) {
            redial = Redial.RESTORE;
        } else if (redial == Redial.ONCE) {
            redial = Redial.USUAL;
        }
        // A connection that breaks as soon as it opens must not be dialled at full speed for ever.
        boolean lasted = wasOnline && System.nanoTime() - openedAt > LONGEST_PAUSE.toNanos();
        failures = lasted ? 1 : failures + 1;
        nextCallAt = System.nanoTime() + pauseAfter(failures).toNanos();
    }

    void keyChanged(Connection connection) {
        if (!connection.peer().equals(dismissedKey)) {
            keyChange = new KeyChange(connection.address(), connection.peer());
        }
    }

    void dismissKeyChange() {
        dismissedKey = keyChange == null ? dismissedKey : keyChange.answered();
        keyChange = null;
    }

    private List<Connection> at(Status status) {
        return connections.keySet().stream()
                .filter(connection -> connections.get(connection) == status)
                .toList();
    }
}
