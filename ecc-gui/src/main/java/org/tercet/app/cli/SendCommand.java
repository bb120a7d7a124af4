package org.tercet.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.app.io.Failures;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.Ending;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.link.transfer.FileSet;
import org.tercet.app.link.transfer.OutgoingFile;
import org.tercet.app.link.transfer.RetryKey;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.link.transfer.Transfers;
import org.tercet.app.peer.ContactDialler;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.key.EcPrivateKey;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code ecc send}. */
@Command(name = "send", description = "Send a text, files or folders to a peer who listens, and wait for the receipt.")
final class SendCommand implements Callable<Integer> {
    private static final String NEW_KEY_ADVICE = "If the key has really changed, use `ecc contacts remove` first.";
    private static final int FINGERPRINT_DIGITS_IN_NAME = 12;

    private final Shell shell;
    private final LinkConsole console;
    /** Set once a text has its receipt, or the way to repeat it has been told. */
    private final AtomicBoolean textSettled = new AtomicBoolean();

    @Mixin
    private final SendOptions content = new SendOptions();

    @ArgGroup
    private Trust trust = new Trust();

    @Option(
            names = "--resend",
            paramLabel = "ID",
            converter = SendId.class,
            description = "Repeat what was unconfirmed, with the id that was printed; it arrives only once.")
    private @Nullable UUID resent;

    private UUID sendId = UUID.randomUUID();

    @Mixin
    private final IdentityOptions identity = new IdentityOptions();

    private static final class Trust {
        @Option(
                names = "--expect",
                paramLabel = "FP",
                converter = FingerprintArgument.class,
                description = "Go on only if the peer has this fingerprint.")
        private @Nullable String expected;

        @Option(names = "--trust-new", description = "Trust an unknown peer unchecked, and keep it as a contact.")
        private boolean unchecked;
    }

    static final class SendId implements ITypeConverter<UUID> {
        @Override
        public UUID convert(String text) {
            // UUID itself takes an id that has lost digits, and the text would then be shown twice.
            if (!text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
                throw new TypeConversionException("give the whole id that `ecc send` printed");
            }
            return UUID.fromString(text);
        }
    }

    SendCommand(Shell shell) {
        this.shell = shell;
        this.console = new LinkConsole(shell);
    }

    @Override
    public Integer call() throws Exception {
        content.check();
        if (resent != null) {
            sendId = resent;
        }
        Function<Endpoint, Connection> call = destination();
        String text = content.text(shell);
        if (text != null) {
            OutgoingText.check(text);
        }
        try (content) {
            FileSet files = content.hasFiles() ? content.files(shell) : null;
            EcPrivateKey key = identity.privateKey(shell);
            var events = new LinkConsole.CallEvents(console);
            return console.withLink(key, events, files == null ? this::explainResend : () -> {}, endpoint -> {
                Connection connection = call.apply(endpoint);
                awaitOpening(connection, events, key);
                boolean delivered = files == null
                        ? deliverText(connection, requireNonNull(text))
                        : deliverFiles(connection, files, text);
                if (!delivered && !connection.isOpen()) {
                    console.report(connection.ending().get().message());
                }
                return delivered ? 0 : 1;
            });
        }
    }

    private Function<Endpoint, Connection> destination() throws IOException {
        Contacts contacts = shell.home().contacts();
        Contact contact = contacts.byName(content.target()).orElse(null);
        if (contact != null) {
            if (trust.unchecked) {
                throw new UsageException("--trust-new has no effect on a contact, whose key is known.");
            }
            requireExpected(contact.name(), List.of(contact.key().fingerprint()));
            return endpoint -> endpoint.dial(ContactDialler.searching(contact, contacts));
        }
        Destination found = Destination.resolve(content.target(), contacts);
        requireExpected(found.label() + ", at " + found.address() + ",", found.expected());
        Destination destination = trust.expected == null ? found : found.expecting(trust.expected);
        return endpoint -> endpoint.dial(destination);
    }

    private void requireExpected(String contact, List<String> fingerprints) {
        if (trust.expected != null && !fingerprints.isEmpty() && !fingerprints.contains(trust.expected)) {
            throw new TercetException("Your contact " + contact + " has the fingerprint "
                    + String.join(" or ", fingerprints) + ", not " + trust.expected + ".\n" + NEW_KEY_ADVICE);
        }
    }

    private void awaitOpening(Connection connection, LinkConsole.CallEvents events, EcPrivateKey key) throws Exception {
        if (events.peerIsStranger.get()) {
            meet(connection);
        }
        CompletableFuture<Boolean> opened = events.opened;
        if (!opened.copy().completeOnTimeout(false, 1, TimeUnit.SECONDS).get() && !opened.isDone()) {
            shell.remark("Waiting for the peer to confirm your fingerprint, "
                    + key.publicKey().fingerprint());
        }
        if (!opened.get()) {
            Ending ending = connection.ending().get();
            boolean contactChanged = ending.cause() == Ending.Cause.KEY_CHANGED && trust.expected == null;
            throw new TercetException(ending.message() + (contactChanged ? " " + NEW_KEY_ADVICE : ""));
        }
    }

    private void meet(Connection connection) throws IOException {
        String fingerprint = connection.peer().fingerprint();
        String who = connection.address() + " is not a contact. Its fingerprint is " + fingerprint + ".\n";
        if (!trust.unchecked
                && !shell.confirm(who + "Does `ecc pubkey --fingerprint` print exactly that on their machine?")) {
            connection.refuse();
            throw new TercetException(
                    shell.isInteractive()
                            ? "The peer was not trusted, and nothing was sent."
                            : who + "Compare it with your peer, then send with --expect " + fingerprint);
        }
        String name = "peer-" + fingerprint.substring(0, FINGERPRINT_DIGITS_IN_NAME);
        try {
            shell.home()
                    .contacts()
                    .add(new Contact(
                            name, connection.peer(), connection.address().toString()));
            console.report("saved " + fingerprint + " as the contact " + name + "; `ecc contacts rename` names it");
        } catch (IOException | InvalidInputException e) {
            console.report("trusted " + fingerprint + ", but did not save it: " + Failures.describe(e));
        }
        connection.accept();
    }

    private boolean deliverText(Connection connection, String text) throws Exception {
        if (connection.send(sendId, text).delivery().get() != Delivery.DELIVERED) {
            explainResend();
            return false;
        }
        textSettled.set(true);
        console.report("delivered to " + console.nameOf(connection));
        return true;
    }

    /** Until all of it is confirmed, the same command has the same key, and so the peer stores each part once. */
    private boolean deliverFiles(Connection connection, FileSet files, @Nullable String text) throws Exception {
        RetryKey retry = RetryKey.of(shell.home().directory(), connection.peer(), files, sendId);
        if (!retry.isKept()) {
            // Said before anything is sent, since the process may be killed.
            console.report("the home folder cannot be written; if this fails, repeat it with --resend " + sendId);
        }
        OutgoingText sent = text == null ? null : connection.send(resent == null ? retry.key() : resent, text);
        OutgoingFile transfer = Transfers.of(connection).send(retry.key(), files);
        console.follow(transfer);
        report(transfer, retry);
        if (sent != null && sent.delivery().get() != Delivery.DELIVERED) {
            console.report("unconfirmed: the text may not have arrived." + adviceToRepeat(retry));
            return false;
        }
        if (transfer.state() != Transfer.State.DONE) {
            return false;
        }
        console.report("delivered to " + console.nameOf(connection));
        retry.confirm();
        return true;
    }

    private void report(OutgoingFile transfer, RetryKey retry) {
        String title = transfer.title();
        if (transfer.state() == Transfer.State.DONE) {
            if (transfer.resumedAt() > 0) {
                console.report(title + ": resumed after " + transfer.resumedAt() + " bytes");
            }
            transfer.notes().forEach(console::report);
        } else if (transfer.state() == Transfer.State.UNCONFIRMED) {
            console.report(title + ": unconfirmed. " + transfer.detail() + adviceToRepeat(retry));
        } else {
            boolean resumes = transfer.wasCutOff() && transfer.transferred() > 0;
            String advice = transfer.wasUnsendable()
                    ? " " + SendOptions.SKIP_ADVICE
                    : resumes ? " Run this again to resume." : "";
            console.report(title + ": not delivered. " + transfer.detail() + advice);
        }
    }

    private static String adviceToRepeat(RetryKey retry) {
        return " Run this again" + (retry.isKept() ? "" : " with --resend " + retry.key())
                + ": the peer keeps one copy.";
    }

    /** Says it once, whether the command gets there first or a signal does. */
    private void explainResend() {
        if (!textSettled.getAndSet(true)) {
            console.report("unconfirmed: the text may not have arrived; to repeat it safely, add --resend " + sendId);
        }
    }
}
