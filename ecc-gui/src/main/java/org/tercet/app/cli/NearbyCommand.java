package org.tercet.app.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.tercet.app.peer.discovery.Search;
import org.tercet.app.peer.discovery.Sighting;
import org.tercet.app.store.Contact;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "nearby",
        description = "List the listeners on the local network that announce a name or are your contacts.",
        footer = "%nEach line has a name, an address and a fingerprint, with tabs between. Anybody on the network can"
                + " claim any of them: only pairing, or a fingerprint from its owner, tells who is there.")
final class NearbyCommand implements Callable<Integer> {
    private static final int MAX_SECONDS = 3600;

    private final Shell shell;

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "How long to search: 3 by default.")
    private double seconds = 3;

    static final class Seconds implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            double value = text.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(text) : 0;
            if (value <= 0 || value > MAX_SECONDS) {
                throw new TypeConversionException("give a number of seconds above 0, up to " + MAX_SECONDS);
            }
            return value;
        }
    }

    NearbyCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        List<Contact> contacts = shell.home().contacts().list();
        var problem = new CompletableFuture<Optional<String>>();
        List<Sighting> found;
        try (Search search = Search.start("", changed -> {}, problem::complete)) {
            Optional<String> cause = problem.completeOnTimeout(
                            Optional.empty(), Math.round(1000 * seconds), TimeUnit.MILLISECONDS)
                    .join();
            if (cause.isPresent()) {
                throw new IOException(cause.get());
            }
            found = search.sightings();
        }
        List<Sighting> listed =
                new ArrayList<>(found.stream().filter(Sighting::isNamed).toList());
        for (Contact contact : contacts) {
            found.stream()
                    .filter(each -> each.claims(contact.key()))
                    .filter(each -> listed.stream().noneMatch(named -> named.claims(contact.key())))
                    .findFirst()
                    .ifPresent(each -> listed.add(new Sighting(
                            contact.name(), each.address(), contact.key().fingerprint(), false, null)));
        }
        for (Sighting each : listed) {
            shell.out().println(each.name() + "\t" + each.address() + "\t" + each.fingerprint());
        }
        if (listed.isEmpty()) {
            shell.remark("Nobody was found. The other side runs `ecc listen --announce`; some networks block this.");
        } else if (found.size() == Search.MAX_SIGHTINGS) {
            shell.note("The list stops at " + Search.MAX_SIGHTINGS + " listeners. There may be more.");
        }
        return 0;
    }
}
