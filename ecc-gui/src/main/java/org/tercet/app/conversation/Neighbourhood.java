package org.tercet.app.conversation;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tercet.app.link.Address;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.Listener;
import org.tercet.app.peer.discovery.Announcement;
import org.tercet.app.peer.discovery.Search;
import org.tercet.app.peer.discovery.Sighting;
import org.tercet.app.store.Contact;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPublicKey;

/** Announces this machine and looks for others, only while the person has asked for it. */
public final class Neighbourhood {
    /** So that false announcements cannot keep a contact's own address from being tried for long. */
    private static final int MAX_HINTS = 4;

    private final Conversations switchboard;
    private final Workspace workspace;
    private final Service announcement;
    private final Service search;
    private List<Sighting> sightings = List.of();
    private boolean searching;

    Neighbourhood(Conversations switchboard, Workspace workspace) {
        this.switchboard = switchboard;
        this.workspace = workspace;
        announcement = new Service(workspace.workers(), switchboard.changes());
        search = new Service(workspace.workers(), switchboard.changes());
    }

    /** The other machines that say they listen, each once. Their names and fingerprints are only claims. */
    public List<Sighting> sightings() {
        return sightings;
    }

    public Optional<String> announcingProblem() {
        return announcement.problem();
    }

    public Optional<String> searchingProblem() {
        return search.problem();
    }

    /** Where a contact says it is now, and then where it was last reached. */
    List<Address> addressesOf(Contact contact) {
        String fingerprint = contact.key().fingerprint();
        Stream<Address> hints = sightings.stream()
                .filter(sighting -> sighting.fingerprint().equals(fingerprint))
                .map(Sighting::address)
                .limit(MAX_HINTS);
        return Stream.concat(hints, Destination.addressOf(contact).stream())
                .distinct()
                .toList();
    }

    /** Starts and stops announcing and searching, as the preference and a pairing now ask. */
    void adjust() {
        boolean always = workspace.preferences().is(Preferences.Flag.NEARBY);
        EcPublicKey identity = switchboard.identity().orElse(null);
        Listener listener = switchboard.reception().listener().orElse(null);
        if (identity != null
                && listener != null
                && (always || switchboard.pairing().digits().isPresent())) {
            announcement.keep(listener, () -> announce(listener, identity));
        } else {
            announcement.stop();
        }
        if (identity != null && (always || switchboard.pairing().role() == Pairing.Role.TYPING)) {
            searching = true;
            String listenAddress = workspace.preferences().listenAddress();
            search.keep(List.of(listenAddress, identity), () -> search(listenAddress, identity));
        } else {
            searching = false;
            sightings = List.of();
            search.stop();
        }
    }

    /** The network may have come up since. */
    void retryIfFailed() {
        announcement.retryIfFailed();
        search.retryIfFailed();
    }

    private static Announcement announce(Listener listener, EcPublicKey identity) throws IOException {
        InetAddress bound = InetAddress.getByName(listener.boundAddress().host());
        return Announcement.start(bound, listener.port(), Introductions.ownName(), identity);
    }

    /** Whoever keeps the program to a loopback address wants nothing on the network, so that stops a search too. */
    private Search search(String listenAddress, EcPublicKey identity) throws IOException {
        if (!listenAddress.isEmpty() && InetAddress.getByName(listenAddress).isLoopbackAddress()) {
            throw new IOException("Nearby is off while Options names a loopback address.");
        }
        return Search.start(found -> workspace.workers().owner().execute(() -> see(found, identity.fingerprint())));
    }

    private void see(List<Sighting> found, String own) {
        if (!searching) {
            return;
        }
        Set<Sighting> known = Set.copyOf(sightings);
        sightings = found.stream()
                .filter(sighting -> !sighting.fingerprint().equals(own))
                .toList();
        sightings.stream().filter(sighting -> !known.contains(sighting)).forEach(this::callIfSought);
        switchboard.changes().fire();
    }

    private void callIfSought(Sighting arrival) {
        switchboard.conversations().stream()
                .filter(Conversation::isReconnecting)
                .filter(sought -> sought.key().map(EcPublicKey::fingerprint).equals(Optional.of(arrival.fingerprint())))
                .forEach(sought -> sought.redial().appearedAt(arrival.address()));
    }
}
