package org.tercet.app.peer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.TercetException;
import org.tercet.app.io.Daemons;
import org.tercet.app.link.Address;
import org.tercet.app.link.Dial;
import org.tercet.app.link.DialException;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Handshake;
import org.tercet.app.peer.discovery.Search;
import org.tercet.app.peer.discovery.Sighting;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.key.EcPublicKey;

/**
 * One call to a contact, wherever it is: at its last address and, unless that answers soon, also where it is announced.
 * Only the contact's key will do, and only the first address that proves it learns our own.
 */
public final class ContactDialler implements Dial {
    /** So that false announcements cannot start many calls. */
    private static final int MAX_HINTS = 4;

    private static final Duration HEAD_START = Duration.ofSeconds(1);
    private static final Duration SEARCH_TIME = Duration.ofSeconds(6);
    private static final long POLL_MILLIS = 50;

    private final Contact contact;
    private final Contacts contacts;
    private final Optional<Address> stored;
    private final Supplier<List<Sighting>> known;
    private final boolean searches;
    private final Map<Address, Dialler> attempts = new ConcurrentHashMap<>();
    private final BlockingQueue<Outcome> outcomes = new LinkedBlockingQueue<>();
    private final AtomicReference<@Nullable Address> reached = new AtomicReference<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    private record Outcome(
            Address address,
            @Nullable EcPublicKey key,
            @Nullable Channel channel,
            @Nullable RuntimeException failure) {}

    private ContactDialler(Contact contact, Contacts contacts, Supplier<List<Sighting>> known, boolean searches) {
        this.contact = contact;
        this.contacts = contacts;
        this.stored = Destination.addressOf(contact);
        this.known = isSought(contact) ? known : List::of;
        this.searches = searches && isSought(contact);
    }

    /** A call that searches the local network itself, if it has to. */
    public static ContactDialler searching(Contact contact, Contacts contacts) {
        return new ContactDialler(contact, contacts, List::of, true);
    }

    /** A call that relies on a search which is running anyway. */
    static ContactDialler among(Supplier<List<Sighting>> sightings, Contact contact, Contacts contacts) {
        return new ContactDialler(contact, contacts, sightings, false);
    }

    /** A contact on this machine is never looked for on the network. */
    static boolean isSought(Contact contact) {
        return Destination.addressOf(contact).filter(Address::isLoopback).isEmpty();
    }

    @Override
    public Address address() {
        return Optional.ofNullable(reached.get()).or(() -> stored).orElseGet(() -> new Address("nearby", 0));
    }

    @Override
    public Channel dial(Handshake handshake, Duration timeLimit, Consumer<EcPublicKey> onKey) {
        Consumer<Address> start = address -> start(address, handshake, timeLimit);
        stored.ifPresent(start);
        List<Outcome> over = new ArrayList<>();
        try {
            long hurry = System.nanoTime() + HEAD_START.toNanos();
            while (over.size() < attempts.size()
                    && (System.nanoTime() - hurry < 0
                            || attempts.values().stream().anyMatch(Dialler::isConnected))) {
                await(over);
            }
            if (winner(over).isEmpty()) {
                followHints(start, over);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Outcome won = winner(over).orElse(null);
        attempts.forEach((address, dialler) -> {
            if (won == null || !address.equals(won.address())) {
                dialler.close();
            }
        });
        if (won == null) {
            throw explain(over, onKey);
        }
        onKey.accept(contact.key());
        return requireNonNull(won.channel());
    }

    @Override
    public void close() {
        closed.set(true);
        attempts.values().forEach(Dialler::close);
    }

    private void followHints(Consumer<Address> start, List<Outcome> over) throws InterruptedException {
        var noNetwork = new AtomicBoolean();
        long deadline = System.nanoTime() + SEARCH_TIME.toNanos();
        try (Search own = searches && !closed.get()
                ? Search.start("", found -> {}, problem -> noNetwork.set(problem.isPresent()))
                : null) {
            while (winner(over).isEmpty() && !closed.get()) {
                (own == null ? known.get() : own.sightings())
                        .stream()
                                .filter(sighting -> sighting.claims(contact.key()))
                                .map(Sighting::address)
                                .forEach(start);
                boolean searching = own != null && !noNetwork.get() && System.nanoTime() - deadline < 0;
                if (over.size() == attempts.size() && !searching) {
                    return;
                }
                await(over);
            }
        }
    }

    private void start(Address address, Handshake handshake, Duration timeLimit) {
        if (attempts.containsKey(address) || attempts.size() > MAX_HINTS) {
            return;
        }
        var dialler = new Dialler(new Destination(address, List.of(contact.key().fingerprint()), contact.name()));
        attempts.put(address, dialler);
        if (closed.get()) {
            dialler.close();
        }
        Daemons.thread("tercet-dial", () -> outcomes.add(attempt(dialler, handshake, timeLimit)))
                .start();
    }

    private Outcome attempt(Dialler dialler, Handshake handshake, Duration timeLimit) {
        Address address = dialler.address();
        var answered = new AtomicReference<@Nullable EcPublicKey>();
        try {
            Channel channel = dialler.dial(handshake, timeLimit, key -> {
                answered.set(key);
                if (key.equals(contact.key()) && !reached.compareAndSet(null, address)) {
                    throw new DialException(Cause.LOST, "The connection was lost in the handshake. Try again.");
                }
            });
            return new Outcome(address, answered.get(), channel, null);
        } catch (RuntimeException e) {
            return new Outcome(address, answered.get(), null, e);
        }
    }

    private void await(List<Outcome> over) throws InterruptedException {
        Optional.ofNullable(outcomes.poll(POLL_MILLIS, TimeUnit.MILLISECONDS)).ifPresent(over::add);
    }

    private static Optional<Outcome> winner(List<Outcome> over) {
        return over.stream().filter(outcome -> outcome.channel() != null).findFirst();
    }

    /** Anybody can announce anything, so only what happened at the stored address is told. */
    private RuntimeException explain(List<Outcome> over, Consumer<EcPublicKey> onKey) {
        Outcome there = over.stream()
                .filter(outcome -> stored.equals(Optional.of(outcome.address())))
                .findFirst()
                .orElse(null);
        if (there == null) {
            return new DialException(
                    Cause.UNREACHABLE,
                    "No address is known for " + contact.name()
                            + ", and it was not found nearby. Dial HOST[:PORT] once, and it is remembered.");
        }
        EcPublicKey answered = there.key();
        if (answered != null && !answered.equals(contact.key())) {
            Optional<Contact> other = contactWith(answered);
            if (other.isPresent()) {
                return new DialException(
                        Cause.UNREACHABLE,
                        there.address() + " is now the address of your contact "
                                + other.get().name() + ", and " + contact.name()
                                + " was not found elsewhere. Nothing was sent.");
            }
            onKey.accept(answered);
        }
        return requireNonNull(there.failure());
    }

    private Optional<Contact> contactWith(EcPublicKey key) {
        try {
            return contacts.byKey(key);
        } catch (IOException | TercetException unreadable) {
            return Optional.empty();
        }
    }
}
