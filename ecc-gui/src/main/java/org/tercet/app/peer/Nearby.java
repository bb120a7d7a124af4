package org.tercet.app.peer;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.app.peer.discovery.Announcement;
import org.tercet.app.peer.discovery.Search;
import org.tercet.app.peer.discovery.Sighting;
import org.tercet.key.EcPublicKey;

/** The window's announcement and its search, each of which runs only while it is wanted. */
public final class Nearby {
    private final Executor owner;
    private final Runnable onChange;
    private final Consumer<Sighting> onArrival;
    private final Announcement announcement;
    private Optional<Announcement.Subject> announced = Optional.empty();
    private Optional<String> searchedFrom = Optional.empty();
    private @Nullable Search search;
    private List<Sighting> sightings = List.of();
    private Optional<String> announcingProblem = Optional.empty();
    private Optional<String> searchingProblem = Optional.empty();
    private String ownFingerprint = "";

    Nearby(Executor owner, Runnable onChange, Consumer<Sighting> onArrival) {
        this.owner = owner;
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

    void announce(Optional<Announcement.Subject> subject) {
        if (!subject.equals(announced)) {
            announced = subject;
            announcingProblem = Optional.empty();
            announcement.update(subject);
        }
    }

    /** Searches if it is given the address in the preferences, and otherwise stops. */
    void search(Optional<String> listenAddress, String fingerprint) {
        ownFingerprint = fingerprint;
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
                        found -> owner.execute(this::refresh),
                        problem -> owner.execute(() -> {
                            searchingProblem = problem;
                            onChange.run();
                        })))
                .orElse(null);
    }

    private void refresh() {
        Set<Sighting> known = Set.copyOf(sightings);
        sightings = source().get();
        sightings.stream().filter(sighting -> !known.contains(sighting)).forEach(onArrival);
        onChange.run();
    }
}
