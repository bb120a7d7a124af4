package org.tercet.app.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.tercet.app.peer.discovery.Search;
import org.tercet.app.peer.discovery.Sighting;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "nearby",
        description = "List the listeners that announce themselves on the local network.",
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
    public Integer call() throws IOException, InterruptedException {
        List<Sighting> found;
        try (Search search = Search.start(changed -> {})) {
            Thread.sleep(Math.round(1000 * seconds));
            found = search.sightings();
        }
        for (Sighting each : found) {
            shell.out().println(each.name() + "\t" + each.address() + "\t" + each.fingerprint());
        }
        if (found.isEmpty()) {
            shell.remark("Nobody was found. The other side runs `ecc listen --announce`; some networks block this.");
        } else if (found.size() == Search.MAX_SIGHTINGS) {
            shell.note("The list stops at " + Search.MAX_SIGHTINGS + " listeners. There may be more.");
        }
        return 0;
    }
}
