package org.tercet.app.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.tercet.TercetException;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.NotStoredException;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.peer.ContactEvents;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.store.Contact;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** What {@code listen}, {@code send} and {@code pair} have in common: the contacts, and what the user gets to see. */
final class LinkConsole {
    private static final long PROGRESS_MILLIS = 200;
    private static final long LAST_REPORT_SECONDS = 2;
    // Longer than the link waits for a text, so that it is the link that tells the sender why.
    private static final long OUTPUT_SECONDS = 30;

    private final Shell shell;
    // A lock of its own, so that a full pipe holds up texts and nothing else.
    private final ReentrantLock printing = new ReentrantLock(true);
    private volatile boolean outputBroken;
    private @Nullable ProgressLine progress;

    /** A command's work with a link, giving the exit status. */
    interface Work {
        int run(Endpoint link) throws Exception;
    }

    /** What every command does with a link's events, unless it says otherwise. */
    abstract static class Events extends ContactEvents {
        private final LinkConsole console;

        Events(LinkConsole console) {
            super(console.shell.home());
            this.console = console;
        }

        @Override
        protected void warn(String message) {
            console.report(message);
        }

        /** A person at a window may write at any time. */
        @Override
        protected void store(Connection connection, IncomingText text) throws IOException {
            console.print(text, "");
        }
    }

    /** The events of a command that makes one call. */
    static class CallEvents extends Events {
        final CompletableFuture<Boolean> peerIsStranger = new CompletableFuture<>();
        final CompletableFuture<Boolean> opened = new CompletableFuture<>();

        CallEvents(LinkConsole console) {
            super(console);
        }

        @Override
        public void stranger(Connection connection) {
            peerIsStranger.complete(true);
        }

        @Override
        protected void trusted(Connection connection) {
            peerIsStranger.complete(false);
        }

        @Override
        protected void connected(Connection connection) {
            opened.complete(true);
        }

        @Override
        public void closed(Connection connection, Ending ending) {
            peerIsStranger.complete(false);
            opened.complete(false);
        }
    }

    LinkConsole(Shell shell) {
        this.shell = shell;
    }

    /**
     * Opens a link for the work. Closes it afterwards, and also on a signal, so that the peers need not wait to find
     * out. The process ends with its hooks, so whatever must be said on a signal is said by {@code onSignal}.
     */
    int withLink(EcPrivateKey key, Events events, Runnable onSignal, Work work) throws Exception {
        Endpoint link = events.newEndpoint(key);
        var reported = new CompletableFuture<Boolean>();
        var hook = new Thread(
                () -> {
                    link.close();
                    reported.completeOnTimeout(false, LAST_REPORT_SECONDS, TimeUnit.SECONDS)
                            .join();
                    onSignal.run();
                },
                "on-signal");
        Runtime.getRuntime().addShutdownHook(hook);
        try (link) {
            return work.run(link);
        } finally {
            reported.complete(true);
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException expected) {
                // The process is stopping, and the hook runs.
            }
        }
    }

    /** Only for naming a peer that is let in already, so contacts that cannot be read leave it unnamed. */
    Optional<Contact> contact(EcPublicKey key) {
        try {
            return shell.home().contacts().byKey(key);
        } catch (IOException | TercetException unreadable) {
            return Optional.empty();
        }
    }

    String nameOf(Connection connection) {
        return contact(connection.peer()).map(Contact::name).orElseGet(connection.peer()::fingerprint);
    }

    void paired(Connection connection) {
        report("paired with " + nameOf(connection) + ", whose fingerprint is "
                + connection.peer().fingerprint());
    }

    /** Only a terminal is shielded from control characters. A heading is only for a person. */
    void print(IncomingText text, String heading) throws IOException {
        boolean shielded = shell.terminal().isAttachedTo(Terminal.Stream.OUTPUT);
        printLine(shielded ? TerminalText.clean(text.text()) : text.text(), heading);
    }

    /** Gives up if an earlier line stays stuck, so that a blocked output holds one thread and not one for each caller. */
    void printLine(String line, String heading) throws IOException {
        try {
            if (!printing.tryLock(OUTPUT_SECONDS, TimeUnit.SECONDS)) {
                throw new IOException("Standard output is blocked.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        try {
            wipeProgress();
            if (!heading.isEmpty()) {
                remark(heading);
            }
            OutputStream out = shell.stdout();
            out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException e) {
            outputBroken = true;
            throw new NotStoredException(NotStoredException.Reason.OUTPUT_CLOSED, e);
        } finally {
            printing.unlock();
        }
    }

    /** Whether writing to standard output has failed, as it does once a pipe's reader is gone. */
    boolean isOutputBroken() {
        return outputBroken;
    }

    synchronized void report(String message) {
        wipeProgress();
        shell.err().println(TerminalText.clean(message));
    }

    synchronized void remark(String message) {
        wipeProgress();
        shell.remark(message);
    }

    /** Shows the transfer's progress on a terminal, until it is over. */
    void follow(Transfer transfer) throws InterruptedException {
        var over = new CountDownLatch(1);
        transfer.whenOver(over::countDown);
        ProgressLine line = shell.progress(transfer.title());
        while (!over.await(PROGRESS_MILLIS, TimeUnit.MILLISECONDS)) {
            draw(line, transfer);
        }
        wipeProgress();
    }

    private synchronized void draw(ProgressLine line, Transfer transfer) {
        progress = line;
        line.update(transfer.transferred(), transfer.size(), (double) transfer.bytesPerSecond());
    }

    private synchronized void wipeProgress() {
        if (progress != null) {
            progress.close();
        }
    }
}
