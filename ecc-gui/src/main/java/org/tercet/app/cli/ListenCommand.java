package org.tercet.app.cli;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.Link;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.Listener;
import org.tercet.app.peer.PairingCode;
import org.tercet.app.peer.PortBusyException;
import org.tercet.app.peer.discovery.Announcement;
import org.tercet.app.store.Contact;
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
    private static final long IDLE_MILLIS = 200;

    private final Shell shell;
    private final Set<IncomingFile> downloads = ConcurrentHashMap.newKeySet();
    private final LinkConsole console;
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();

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

    @Option(names = "--announce", description = "Make this listener known on the local network.")
    private boolean announce;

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
        if (announce && bound != null && bound.isLoopbackAddress()) {
            throw new UsageException("--announce has no effect on a loopback address, which no other machine reaches.");
        }
        // The contacts are read now, so that a damaged file stops the command and not each caller.
        boolean nobodyAllowed = shell.home().contacts().list().isEmpty() && admission.isEmpty() && !pair;
        EcPrivateKey key = identity.privateKey(shell);
        return console.withLink(
                key, new Events(admission::covers), () -> {}, link -> serve(link, key.publicKey(), nobodyAllowed));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private int serve(Endpoint link, EcPublicKey key, boolean nobodyAllowed) throws Exception {
        if (folder != null) {
            link.files().prepare(folder);
        }
        PairingCode code = pair ? link.showCode() : null;
        Listener listener = listen(link);
        Closeable announcement =
                announce ? Announcement.start(bound, listener.port(), Introductions.ownName(), key) : () -> {};
        try (announcement) {
            return LinkConsole.withHook(() -> Quietly.close(announcement), () -> {
                describe(listener, key, nobodyAllowed);
                if (code != null) {
                    console.report("pairing code " + code.digits());
                    console.remark("On the other machine: ecc pair "
                            + listener.addresses().get(0) + " --code " + code.digits());
                    code.outcome().thenAccept(this::codeEnded);
                }
                showProgressUntilExit();
                return exitStatus.get();
            });
        }
    }

    private void codeEnded(PairingCode.Outcome outcome) {
        if (outcome == PairingCode.Outcome.EXPIRED || outcome == PairingCode.Outcome.TOO_MANY_TRIES) {
            console.report(outcome.message() + " Start `ecc listen --pair` again for a new one.");
        }
    }

    private void showProgressUntilExit() throws Exception {
        while (!exitStatus.isDone()) {
            exitStatus
                    .copy()
                    .completeOnTimeout(0, IDLE_MILLIS, TimeUnit.MILLISECONDS)
                    .get();
            for (IncomingFile file : downloads) {
                console.follow(file);
            }
        }
    }

    private Listener listen(Endpoint link) throws IOException {
        try {
            return link.listen(bound, port);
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

    private final class Events extends LinkConsole.Face {
        private final Predicate<EcPublicKey> allowedKeys;
        private final Map<Connection, Optional<Contact>> callers = new ConcurrentHashMap<>();
        private final AtomicReference<@Nullable Connection> lastSpeaker = new AtomicReference<>();

        Events(Predicate<EcPublicKey> allowedKeys) {
            super(console);
            this.allowedKeys = allowedKeys;
        }

        @Override
        public boolean allows(EcPublicKey key) {
            return allowedKeys.test(key);
        }

        @Override
        public void stranger(Connection connection) {
            String fingerprint = connection.peer().fingerprint();
            console.report("refused a stranger at " + connection.address().host() + " with the fingerprint "
                    + fingerprint + "; if that is your peer's, listen with --allow " + fingerprint);
            connection.refuse();
        }

        @Override
        public void paired(Connection connection, Contact contact) {
            console.paired(connection);
        }

        @Override
        public void opened(Connection connection) {
            callers.put(connection, console.contact(connection.peer()));
        }

        @Override
        public void text(Connection connection, IncomingText text) throws IOException {
            if (json) {
                console.printLine(ArrivalLines.text(connection.peer(), contactOf(connection), text.text()), "");
            } else {
                boolean sameSpeaker = connection.equals(lastSpeaker.getAndSet(connection));
                console.print(text, sameSpeaker ? "" : heading(connection));
            }
        }

        @Override
        public void fileOffered(Connection connection, IncomingFile file) {
            Optional<Contact> contact = contactOf(connection);
            String what =
                    file.title() + " from " + contact.map(Contact::name).orElseGet(connection.peer()::fingerprint);
            if (folder == null) {
                console.report("declined " + what + "; listen with --save DIR to take files");
                file.decline();
                return;
            }
            console.remark("receiving " + what + ", " + file.size() + " bytes");
            downloads.add(file);
            file.whenOver(() -> {
                downloads.remove(file);
                file.saved().forEach(path -> reportSaved(connection.peer(), contact, path));
                if (file.state() != Transfer.State.DONE) {
                    console.report("did not save " + what + ". " + file.detail());
                }
            });
            file.accept(folder);
        }

        @Override
        public void closed(Connection connection, Ending ending) {
            if (callers.remove(connection) == null) {
                if (ending.cause() == Ending.Cause.NOT_PAIRED) {
                    console.report(connection.address().host() + ": " + ending.message());
                }
                return;
            }
            if (ending.isFailure()) {
                console.report(connection.address().host() + ": " + ending.message());
            }
            if ((once && callers.isEmpty()) || console.isOutputBroken()) {
                exitStatus.complete(ending.isFailure() || console.isOutputBroken() ? 1 : 0);
            }
        }

        @Override
        public void turnedAway(Address address, String message) {
            console.report("refused " + address.host() + ": " + message);
        }

        private String heading(Connection connection) {
            return "from " + console.nameOf(connection) + " at "
                    + connection.address().host() + ":";
        }

        /** As it was when the connection opened, so that a thousand files do not read the contacts a thousand times. */
        private Optional<Contact> contactOf(Connection connection) {
            return callers.getOrDefault(connection, Optional.empty());
        }

        private void reportSaved(EcPublicKey from, Optional<Contact> contact, Path path) {
            console.report("saved " + FileNames.display(path));
            try {
                if (json) {
                    console.printLine(ArrivalLines.saved(from, contact, path), "");
                }
            } catch (IOException e) {
                console.report(Failures.describe(e));
            }
        }
    }
}
