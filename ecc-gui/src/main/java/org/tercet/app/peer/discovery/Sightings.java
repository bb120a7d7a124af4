package org.tercet.app.peer.discovery;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What a search has found on its networks, up to a limit. Thread-safe. */
final class Sightings {
    private static final Comparator<Sighting> BY_NAME = Comparator.comparing(
                    Sighting::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(sighting -> sighting.address().isIpv6())
            .thenComparing(Sighting::toString);

    private record Origin(String network, String instance) {}

    /** What a listener says on all of its networks. If that is heard over IPv4, its IPv6 addresses are not listed. */
    private record Claim(String name, int port, String fingerprint) {
        Claim(Sighting sighting) {
            this(sighting.name(), sighting.address().port(), sighting.fingerprint());
        }
    }

    private final Consumer<List<Sighting>> changed;
    private final Set<String> networks = new HashSet<>();
    private final Map<Origin, Sighting> found = new HashMap<>();
    private List<Sighting> list = List.of();

    Sightings(Consumer<List<Sighting>> changed) {
        this.changed = changed;
    }

    synchronized List<Sighting> list() {
        return list;
    }

    synchronized void open(String network) {
        networks.add(network);
    }

    /** Drops what was heard on a network, and whatever still comes from it. */
    synchronized void forget(String network) {
        networks.remove(network);
        found.keySet().removeIf(origin -> origin.network().equals(network));
        publish();
    }

    synchronized void put(String network, String instance, Sighting sighting) {
        Origin origin = new Origin(network, instance);
        if (networks.contains(network) && (found.size() < Search.MAX_SIGHTINGS || found.containsKey(origin))) {
            found.put(origin, sighting);
            publish();
        }
    }

    synchronized void remove(String network, String instance) {
        if (found.remove(new Origin(network, instance)) != null) {
            publish();
        }
    }

    private void publish() {
        Set<Claim> overIpv4 = found.values().stream()
                .filter(sighting -> sighting.isNamed() && !sighting.address().isIpv6())
                .map(Claim::new)
                .collect(Collectors.toSet());
        List<Sighting> now = found.values().stream()
                .filter(sighting -> !sighting.address().isIpv6() || !overIpv4.contains(new Claim(sighting)))
                .distinct()
                .sorted(BY_NAME)
                .toList();
        if (!now.equals(list)) {
            list = now;
            changed.accept(now);
        }
    }
}
