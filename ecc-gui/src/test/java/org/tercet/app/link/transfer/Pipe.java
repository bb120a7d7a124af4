package org.tercet.app.link.transfer;

import static org.tercet.app.link.Party.await;

import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.tercet.app.io.Daemons;
import org.tercet.app.link.Ledger;
import org.tercet.app.link.Party;
import org.tercet.app.link.TransferChannel;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** A sender and a receiver, both newly started, joined in memory so that a test can cut them at any frame. */
final class Pipe implements AutoCloseable {
    static final EcPrivateKey ALICE = EcPrivateKey.generate(Curve.defaultCurve());
    static final EcPrivateKey BOB = EcPrivateKey.generate(Curve.defaultCurve());

    final BlockingQueue<IncomingFile> offers = new LinkedBlockingQueue<>();
    final AtomicLong dataBytes = new AtomicLong();
    final FileService bob;
    final Transfers sender;
    final Transfers receiver;

    /** Sees each frame before it arrives. False cuts the connection. */
    volatile Predicate<FileFrame> passes = frame -> true;

    /** If it is set, offers are accepted into it. */
    volatile Path inbox;

    private final ExecutorService wire = Executors.newSingleThreadExecutor(Daemons.factory("pipe"));
    private final AtomicBoolean cut = new AtomicBoolean();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    Pipe(Path bobsHome, Path inbox) {
        this(ALICE, BOB, bobsHome, inbox);
    }

    Pipe(EcPrivateKey alicesKey, EcPrivateKey bobsKey, Path bobsHome, Path inbox) {
        this.inbox = inbox;
        var alice = new FileService(alicesKey, new Ledger(Party.PATIENCE, null), null, null);
        bob = new FileService(bobsKey, new Ledger(Party.PATIENCE, bobsHome), bobsHome, null);
        sender = new Transfers(new End(bobsKey.publicKey(), true), alice, IncomingFile::decline);
        receiver = new Transfers(new End(alicesKey.publicKey(), false), bob, this::offered);
    }

    /** Sends, and waits for the sender's outcome. */
    OutgoingFile send(UUID key, FileSet files) {
        OutgoingFile sent = sender.send(key, files);
        await(sent.outcome());
        return sent;
    }

    /** Returns at once. No later frame arrives. */
    void cut() {
        if (cut.compareAndSet(false, true)) {
            wire.execute(() -> {
                sender.connectionEnded();
                receiver.connectionEnded();
                ended.complete(null);
            });
        }
    }

    /** Cuts it, and waits until both sides have settled. */
    @Override
    public void close() {
        cut();
        await(ended);
        wire.shutdown();
    }

    private void offered(IncomingFile offer) {
        offers.add(offer);
        if (inbox != null) {
            offer.accept(inbox);
        }
    }

    private final class End implements TransferChannel {
        private final EcPublicKey peer;
        private final boolean sends;

        End(EcPublicKey peer, boolean sends) {
            this.peer = peer;
            this.sends = sends;
        }

        @Override
        public EcPublicKey peer() {
            return peer;
        }

        @Override
        public void sendControl(byte[] frame) {
            sendData(() -> frame);
        }

        @Override
        public void sendData(Supplier<byte[]> frame) {
            if (!cut.get()) {
                wire.execute(() -> deliver(frame.get()));
            }
        }

        @Override
        public void post(Runnable event) {
            event.run();
        }

        private void deliver(byte[] bytes) {
            if (bytes == null || cut.get()) {
                return;
            }
            FileFrame frame = FileFrame.decode(bytes);
            if (passes.test(frame)) {
                dataBytes.addAndGet(frame.type() == FileFrame.Type.FILE_DATA ? bytes.length : 0);
                (sends ? receiver : sender).receive(bytes);
            } else {
                cut();
            }
        }
    }
}
