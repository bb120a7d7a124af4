package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.store.Contact;
import org.tercet.key.EcPublicKey;

/** What {@code ecc listen} does with its callers and with what they send, and when it is done. */
final class Arrivals extends LinkConsole.Events {
    private static final long IDLE_MILLIS = 200;

    private final LinkConsole console;
    private final Predicate<EcPublicKey> allowed;
    private final @Nullable Path folder;
    private final boolean json;
    private final boolean once;
    /** Each with its contact as it was at the start, so that a thousand files do not read the contacts as often. */
    private final Map<Connection, Optional<Contact>> callers = new ConcurrentHashMap<>();

    private final Map<IncomingFile, String> downloads = new ConcurrentHashMap<>();
    private final Set<Connection> withTextWaiting = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable Connection> lastSpeaker = new AtomicReference<>();
    private final AtomicBoolean somethingFailed = new AtomicBoolean();
    private final CountDownLatch over = new CountDownLatch(1);

    Arrivals(LinkConsole console, Predicate<EcPublicKey> allowed, @Nullable Path folder, boolean json, boolean once) {
        super(console);
        this.console = console;
        this.allowed = allowed;
        this.folder = folder;
        this.json = json;
        this.once = once;
    }

    /** Shows progress until the listener is done. The status is 0 only if all that was sent has been taken. */
    int awaitExit() throws InterruptedException {
        while (!over.await(IDLE_MILLIS, TimeUnit.MILLISECONDS)) {
            for (IncomingFile file : downloads.keySet()) {
                console.follow(file);
            }
        }
        List.copyOf(downloads.keySet()).forEach(this::settle);
        return somethingFailed.get() || console.isOutputBroken() ? 1 : 0;
    }

    @Override
    protected boolean allows(EcPublicKey key) {
        return allowed.test(key);
    }

    @Override
    public void stranger(Connection connection) {
        String fingerprint = connection.peer().fingerprint();
        console.report("refused a stranger at " + connection.address().host() + " with the fingerprint " + fingerprint
                + "; if that is your peer's, listen with --allow " + fingerprint);
        connection.refuse();
    }

    @Override
    protected void contactPaired(Connection connection, Contact contact) {
        console.paired(connection);
    }

    @Override
    protected void connected(Connection connection) {
        callers.put(connection, console.contact(connection.peer()));
    }

    @Override
    protected void store(Connection connection, IncomingText text) throws IOException {
        if (json) {
            console.printLine(ArrivalLines.text(connection.peer(), contactOf(connection), text), "");
        } else {
            boolean sameSpeaker = connection.equals(lastSpeaker.getAndSet(connection));
            console.print(
                    text,
                    sameSpeaker
                            ? ""
                            : "from " + nameOf(connection) + " at "
                                    + connection.address().host() + ":");
        }
        withTextWaiting.remove(connection);
    }

    @Override
    public void textNotStored(Connection connection, String cause) {
        withTextWaiting.add(connection);
        console.report("did not take a text from " + nameOf(connection) + ". " + cause);
        endIfOutputIsBroken();
    }

    @Override
    protected void offered(Connection connection, IncomingFile file) {
        String what = file.title() + " from " + nameOf(connection);
        if (folder == null) {
            console.report("declined " + what + "; listen with --save DIR to take files");
            somethingFailed.set(true);
            file.decline();
            return;
        }
        Optional<Contact> contact = contactOf(connection);
        console.remark("receiving " + what + ", " + file.size() + " bytes");
        downloads.put(file, what);
        file.whenOver(() -> settle(file));
        file.accept(folder, saved -> {
            for (Path path : saved) {
                console.report("saved " + FileNames.display(path));
                if (json) {
                    console.printLine(ArrivalLines.saved(connection.peer(), contact, path), "");
                }
            }
        });
    }

    @Override
    public void closed(Connection connection, Ending ending) {
        boolean wasIn = callers.remove(connection) != null;
        if (wasIn ? ending.isFailure() : ending.cause() == Ending.Cause.NOT_PAIRED) {
            console.report(connection.address().host() + ": " + ending.message());
        }
        if (withTextWaiting.remove(connection) || (wasIn && ending.cause() != Ending.Cause.PEER_CLOSED)) {
            somethingFailed.set(true);
        }
        if (wasIn && once && callers.isEmpty()) {
            over.countDown();
        }
    }

    @Override
    public void turnedAway(Address address, String message) {
        console.report("refused " + address.host() + ": " + message);
    }

    /** The file's own thread and the ending command may both come here. */
    private void settle(IncomingFile file) {
        downloads.computeIfPresent(file, (same, what) -> {
            if (file.state() != Transfer.State.DONE) {
                somethingFailed.set(true);
                console.report("did not save " + what + ". " + file.detail());
            }
            return null;
        });
        endIfOutputIsBroken();
    }

    private void endIfOutputIsBroken() {
        if (console.isOutputBroken()) {
            over.countDown();
        }
    }

    private Optional<Contact> contactOf(Connection connection) {
        return callers.getOrDefault(connection, Optional.empty());
    }

    private String nameOf(Connection connection) {
        return contactOf(connection).map(Contact::name).orElseGet(connection.peer()::fingerprint);
    }
}
