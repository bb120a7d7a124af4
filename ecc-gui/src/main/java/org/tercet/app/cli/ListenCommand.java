package org.tercet.app.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tercet.app.link.Address;
import org.tercet.app.link.Link;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.Listener;
import org.tercet.app.peer.PairingCode;
import org.tercet.app.peer.PortBusyException;
import org.tercet.app.peer.discovery.Announcement;
import org.tercet.app.peer.discovery.Announcement.Audience;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code ecc listen}. */
@Command(name = "listen", description = "Take texts, files and folders from your contacts over the network.")
final class ListenCommand implements Callable<Integer> {

    private final Shell shell;
    private final LinkConsole console;

    @Option(
            names = "--bind",
            paramLabel = "ADDR",
            converter = Host.class,
            description = "The address to listen on. By default, all.")
    private @Nullable InetAddress bound;

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Port.class,
            description = "The port: 7339 by default, 0 for any free one.")
    private int port = Link.DEFAULT_PORT;

    @ArgGroup
    private Admission admission = new Admission();

    @Option(names = "--save", paramLabel = "DIR", description = "Take files and folders, into this folder.")
    private @Nullable Path folder;

    @Option(names = "--once", description = "Exit when the first peer that was let in has left.")
    private boolean once;

    @Option(names = "--pair", description = "Show a code; whoever proves it with `ecc pair` becomes a contact.")
    private boolean pair;

    @ArgGroup
    private Publicity publicity = new Publicity();

    @Option(names = "--json", description = "Print a JSON object on a line for each text, file and folder.")
    private boolean json;

    @Mixin
    private final IdentityOptions identity = new IdentityOptions();

    private static final class Admission {
        @Option(
                names = "--allow",
                paramLabel = "FP",
                converter = FingerprintArgument.class,
                description = "Let in this fingerprint too. May be repeated.")
        private List<String> fingerprints = new ArrayList<>();

        @Option(names = "--allow-any", description = "Let in anybody who can reach the port.")
        private boolean anybody;

        boolean covers(EcPublicKey key) {
            return anybody || fingerprints.contains(key.fingerprint());
        }

        boolean isEmpty() {
            return !anybody && fingerprints.isEmpty();
        }
    }

    private static final class Publicity {
        @Option(names = "--announce", description = "Tell the local network this machine's name and fingerprint.")
        private boolean named;

        @Option(
                names = "--no-announce",
                description = "Send no multicast. By default, contacts can find this listener.")
        private boolean silent;
    }

    static final class Host implements ITypeConverter<InetAddress> {
        @Override
        public InetAddress convert(String text) {
            try {
                return InetAddress.getByName(text);
            } catch (UnknownHostException e) {
                throw new TypeConversionException("give an address of this machine");
            }
        }
    }

    static final class Port implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[0-9]{1,5}") || Integer.parseInt(text) > Address.MAX_PORT) {
                throw new TypeConversionException("give a number from 0 to " + Address.MAX_PORT);
            }
            return Integer.valueOf(text);
        }
    }

    ListenCommand(Shell shell) {
        this.shell = shell;
        this.console = new LinkConsole(shell);
    }

    @Override
    public Integer call() throws Exception {
        boolean onLoopback = bound != null && bound.isLoopbackAddress();
        if (publicity.named && onLoopback) {
            throw new UsageException("--announce has no effect on a loopback address, which no other machine reaches.");
        }
        // The contacts are read now, so that a damaged file stops the command and not each caller.
        boolean nobodyAllowed = shell.home().contacts().list().isEmpty() && admission.isEmpty() && !pair;
        EcPrivateKey key = identity.privateKey(shell);
        var arrivals = new Arrivals(console, admission::covers, folder, json, once);
        var announcement = new Announcement(Introductions::ownName, this::announcingChanged);
        return console.withLink(key, arrivals, announcement::finish, endpoint -> {
            if (folder != null) {
                endpoint.files().prepare(folder);
            }
            PairingCode code = pair ? endpoint.showCode() : null;
            Listener listener = listen(endpoint);
            describe(listener, key.publicKey(), nobodyAllowed);
            Consumer<Audience> announce =
                    audience -> announcement.update(Optional.of(listener.subject(key.publicKey(), audience))
                            .filter(subject -> !onLoopback && !publicity.silent));
            Audience usual = publicity.named ? Audience.EVERYBODY : Audience.CONTACTS;
            try {
                announce.accept(code == null ? usual : Audience.PAIRING);
                if (code != null) {
                    show(code, listener, () -> announce.accept(usual));
                }
                return arrivals.awaitExit();
            } finally {
                announcement.finish();
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An outcome never completes with an exception.
    private void show(PairingCode code, Listener listener, Runnable afterwards) {
        console.report("pairing code " + code.digits());
        console.remark("On the other machine: ecc pair " + listener.addresses().get(0) + " --code " + code.digits());
        code.outcome().thenAccept(outcome -> {
            if (outcome == PairingCode.Outcome.EXPIRED || outcome == PairingCode.Outcome.TOO_MANY_TRIES) {
                console.report(outcome.message() + " Start `ecc listen --pair` again for a new one.");
            }
            if (outcome != PairingCode.Outcome.WITHDRAWN) {
                afterwards.run();
            }
        });
    }

    private void announcingChanged(Optional<String> problem) {
        if (publicity.named) {
            console.report(
                    problem.map(cause -> "not announced yet. " + cause).orElse("announced on the local network"));
        }
    }

    private Listener listen(Endpoint endpoint) throws IOException {
        try {
            return endpoint.listen(bound, port);
        } catch (PortBusyException e) {
            throw new IOException("Port " + port + " is in use. Try --port " + e.freePort() + ".", e);
        }
    }

    private void describe(Listener listener, EcPublicKey key, boolean nobodyAllowed) {
        console.report("listening on " + listener.boundAddress());
        console.remark("Your fingerprint is " + key.fingerprint());
        List<Address> addresses = listener.addresses();
        if (!addresses.contains(listener.boundAddress())) {
            console.report("peers can dial "
                    + addresses.stream().map(Address::toString).collect(Collectors.joining(" or ")));
        }
        if (nobodyAllowed) {
            console.remark(
                    "Nobody will be let in yet. Use --pair or --allow, or add a contact with `ecc contacts add`.");
        }
    }
}
