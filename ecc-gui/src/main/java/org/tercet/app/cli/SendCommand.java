package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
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
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.link.transfer.Transfers;
import org.tercet.app.peer.Destination;
import org.tercet.app.store.Contact;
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
    private final CompletableFuture<Boolean> peerIsStranger = new CompletableFuture<>();
    private final CompletableFuture<Boolean> opened = new CompletableFuture<>();
    private volatile @Nullable OutgoingText message;
    private boolean resendExplained;

    @Mixin
    private final SendOptions content = new SendOptions();

    @ArgGroup
    private Trust trust = new Trust();

    @Option(
            names = "--resend",
            paramLabel = "ID",
            converter = TextId.class,
            description = "Repeat an unconfirmed text; it is shown only once.")
    private @Nullable UUID resent;

    private UUID textId = UUID.randomUUID();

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

    static final class TextId implements ITypeConverter<UUID> {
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
        Destination destination = destination();
        content.check();
        if (resent != null) {
            if (!content.hasText()) {
                throw new UsageException("--resend repeats a text. To repeat files, run the same command again.");
            }
            textId = resent;
        }
        String text = content.text(shell);
        if (text != null) {
            OutgoingText.check(text);
        }
        EcPrivateKey key = identity.privateKey(shell);
        try (content) {
            return send(key, destination, text, content.files(shell));
        }
    }

    private int send(EcPrivateKey key, Destination destination, @Nullable String text, List<Path> files)
            throws Exception {
        Runnable onSignal = text == null ? () -> {} : this::explainResend;
        return console.withLink(key, new Events(), onSignal, link -> {
            Connection connection = link.dial(destination);
            awaitOpening(connection, key);
            return deliver(connection, text, files) ? 0 : 1;
        });
    }

    private Destination destination() throws IOException {
        if (trust.unchecked && shell.home().contacts().byName(content.target()).isPresent()) {
            throw new UsageException("--trust-new has no effect on a contact, whose key is known.");
        }
        String fingerprint = trust.expected;
        Destination destination =
                Destination.resolve(content.target(), shell.home().contacts());
        if (fingerprint == null) {
            return destination;
        }
        if (!destination.expected().isEmpty() && !destination.expected().contains(fingerprint)) {
            throw new TercetException(destination.address() + " is the address of your contact " + destination.label()
                    + ", whose fingerprint is " + String.join(" or ", destination.expected()) + ", not " + fingerprint
                    + ".\n" + NEW_KEY_ADVICE);
        }
        return destination.expecting(fingerprint);
    }

    private void awaitOpening(Connection connection, EcPrivateKey key) throws Exception {
        if (peerIsStranger.get()) {
            meet(connection);
        }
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

    private boolean deliver(Connection connection, @Nullable String text, List<Path> files) throws Exception {
        OutgoingText sent = text == null ? null : connection.send(textId, text);
        message = sent;
        List<OutgoingFile> transfers = files.isEmpty()
                ? List.of()
                : List.of(Transfers.of(connection).send(UUID.randomUUID(), FileSet.of(files)));
        boolean delivered = sent == null || sent.delivery().get() == Delivery.DELIVERED;
        if (!delivered) {
            explainResend();
        }
        for (OutgoingFile transfer : transfers) {
            console.follow(transfer);
            report(transfer);
            delivered &= transfer.state() == Transfer.State.DONE;
        }
        if (delivered) {
            console.report("delivered to " + console.nameOf(connection));
        } else if (!connection.isOpen()) {
            console.report(connection.ending().get().message());
        }
        return delivered;
    }

    private void report(OutgoingFile transfer) {
        if (transfer.state() == Transfer.State.DONE) {
            if (transfer.resumedAt() > 0) {
                console.report(transfer.title() + ": resumed after " + transfer.resumedAt() + " bytes");
            }
            transfer.notes().forEach(console::report);
            return;
        }
        boolean unconfirmed = transfer.state() == Transfer.State.UNCONFIRMED;
        String advice = "";
        if (transfer.wasCutOff() && !unconfirmed && transfer.transferred() > 0) {
            advice = " Run this again to resume.";
        }
        console.report(transfer.title()
                + (unconfirmed ? ": unconfirmed. " : ": not delivered. ")
                + transfer.detail()
                + advice);
    }

    /** Says it once, whether the command gets there first or a signal does. */
    private synchronized void explainResend() {
        OutgoingText sent = message;
        if (!resendExplained && (sent == null || sent.delivery().getNow(Delivery.UNCONFIRMED) != Delivery.DELIVERED)) {
            resendExplained = true;
            console.report("unconfirmed: the text may not have arrived; to repeat it safely, add --resend " + textId);
        }
    }

    private final class Events extends LinkConsole.Face {
        Events() {
            super(console);
        }

        @Override
        public void stranger(Connection connection) {
            peerIsStranger.complete(true);
        }

        @Override
        public void waitingForPeer(Connection connection) {
            peerIsStranger.complete(false);
        }

        @Override
        public void opened(Connection connection) {
            opened.complete(true);
        }

        @Override
        public void closed(Connection connection, Ending ending) {
            peerIsStranger.complete(false);
            opened.complete(false);
        }
    }
}
