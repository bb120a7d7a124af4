package org.tercet.app.peer;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.app.peer.discovery.Announcement;
import org.tercet.app.peer.discovery.Search;
import org.tercet.app.peer.discovery.Sighting;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPublicKey;

/** The window's announcement and its search, each of which runs only while it is wanted. */
public final class Nearby {
    private final Workspace workspace;
    private final Executor owner;
    private final Runnable onChange;
    private final Consumer<Sighting> onArrival;
    private final Announcement announcement;
    private final AtomicBoolean refreshQueued = new AtomicBoolean();
    private Optional<Announcement.Subject> announced = Optional.empty();
    private Optional<String> searchedFrom = Optional.empty();
    private @Nullable Search search;
    private List<Sighting> sightings = List.of();
    private Optional<String> announcingProblem = Optional.empty();
    private Optional<String> searchingProblem = Optional.empty();
    private String ownFingerprint = "";

    Nearby(Workspace workspace, Runnable onChange, Consumer<Sighting> onArrival) {
        this.workspace = workspace;
        this.owner = workspace.workers().owner();
        this.onChange = onChange;
        this.onArrival = onArrival;
        announcement = new Announcement(
                Introductions::ownName,
                problem -> owner.execute(() -> {
                    announcingProblem = problem;
                    onChange.run();
                }));
    }

    /** The other machines that announce a name, each once. Names and fingerprints are only claims. */
    public List<Sighting> machines() {
        return sightings.stream()
                .filter(sighting ->
                        sighting.isNamed() && !sighting.fingerprint().equals(ownFingerprint))
                .toList();
    }

    public Optional<String> announcingProblem() {
        return announcingProblem;
    }

    public Optional<String> searchingProblem() {
        return searchingProblem;
    }

    boolean hasSeen(EcPublicKey key) {
        return sightings.stream().anyMatch(sighting -> sighting.claims(key));
    }

    /** For a dialler's thread. */
    Supplier<List<Sighting>> source() {
        return search == null ? List::of : search::sightings;
    }

    /** Announces and searches as far as the preferences and the pairing call for. With no identity, both stop. */
    void update(Optional<EcPublicKey> identity, Optional<Listener> listener, PairingFlow pairing) {
        boolean always = workspace.preferences().is(Preferences.Flag.NEARBY);
        boolean showsCode = pairing.digits().isPresent();
        boolean announces = showsCode || (always && !workspace.contacts().isEmpty());
        boolean searches =
                pairing.isOpen() || (always && workspace.contacts().stream().anyMatch(ContactDialler::isSought));
        Announcement.Audience audience = showsCode ? Announcement.Audience.PAIRING : Announcement.Audience.CONTACTS;
        ownFingerprint = identity.map(EcPublicKey::fingerprint).orElse("");
        announce(identity.filter(key -> announces).flatMap(key -> listener.map(own -> own.subject(key, audience))));
        search(identity.filter(key -> searches)
                .map(key -> workspace.preferences().listenAddress()));
    }

    private void announce(Optional<Announcement.Subject> subject) {
        if (!subject.equals(announced)) {
            announced = subject;
            announcingProblem = Optional.empty();
            announcement.update(subject);
        }
    }

    /** Searches if it is given the address in the preferences, and otherwise stops. */
    private void search(Optional<String> listenAddress) {
        if (listenAddress.equals(searchedFrom)) {
            return;
        }
        if (search != null) {
            search.close();
        }
        searchedFrom = listenAddress;
        sightings = List.of();
        searchingProblem = Optional.empty();
        search = listenAddress
                .map(address -> Search.start(
                        address,
                        found -> queueRefresh(),
                        problem -> owner.execute(() -> {
                            searchingProblem = problem;
                            onChange.run();
                        })))
                .orElse(null);
    }

    /** One at a time, since anybody on the network can make the list change faster than the owner can follow. */
    private void queueRefresh() {
        if (!refreshQueued.getAndSet(true)) {
            owner.execute(this::refresh);
        }
    }

    private void refresh() {
        refreshQueued.set(false);
        Set<Sighting> known = Set.copyOf(sightings);
        sightings = source().get();
        sightings.stream().filter(sighting -> !known.contains(sighting)).forEach(onArrival);
        onChange.run();
    }
}
