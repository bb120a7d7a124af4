package org.tercet.app.lab.exchange;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Progress;

/** The mailbox of one exchange: the link's thread fills it, and the thread that plays this side waits on it. */
final class Exchange {
    private static final int CANCEL_POLL_MILLIS = 50;

    private final long id;
    private final Consumer<byte[]> transport;
    // The sides take turns, so an honest peer is never more than one message ahead.
    private final BlockingQueue<LabMessage> inbox = new ArrayBlockingQueue<>(1);
    private volatile @Nullable String ending;

    /** One side's part, which waits for the peer and so must not run on the link's thread. */
    @FunctionalInterface
    interface Role<T> {
        T play(Progress progress);
    }

    Exchange(long id, Consumer<byte[]> transport) {
        this.id = id;
        this.transport = transport;
    }

    long id() {
        return id;
    }

    boolean isOver() {
        return ending != null;
    }

    /** Returns false if it had ended already; the first reason stands. */
    synchronized boolean end(String reason) {
        if (ending != null) {
            return false;
        }
        ending = reason;
        return true;
    }

    void refuse(Refusal refusal) {
        if (end("The exchange is over.")) {
            transport.accept(refusal.message(id).encode());
        }
    }

    void deliver(LabMessage message) {
        if (message.type() == LabMessage.Type.REFUSAL) {
            end(Refusal.in(message).explanation());
        } else if (!inbox.offer(message)) {
            throw LabMessage.malformed();
        } else if (message.type() == LabMessage.Type.RECEIPT) {
            // The peer's next proposal may come before the waiting thread has woken.
            end("The peer ended the exchange early.");
        }
    }

    void send(LabMessage.Type type, List<byte[]> parts) {
        transport.accept(new LabMessage(type, id, parts).encode());
    }

    /** Sends the receipt. The exchange ends first, since the peer may propose the next one at once. */
    void acknowledge() {
        if (end("The exchange is over.")) {
            send(LabMessage.Type.RECEIPT, List.of());
        }
    }

    List<byte[]> await(LabMessage.Type expected, Progress progress) {
        try {
            while (true) {
                boolean stop = progress.isCancelled();
                LabMessage message = inbox.poll(stop ? 0 : CANCEL_POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (message != null) {
                    if (message.type() != expected) {
                        throw LabMessage.malformed();
                    }
                    return message.parts();
                }
                if (stop) {
                    throw new CancellationException();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Plays a role to its end. If it stops early the peer is told, and if the peer does, it is stopped. */
    <T> T run(Progress progress, Role<T> role) throws IOException {
        try {
            T result = role.play(stoppedByPeerToo(progress));
            end("The exchange is over.");
            return result;
        } catch (CancellationException e) {
            String reason = ending;
            if (reason != null) {
                throw new IOException(reason, e);
            }
            refuse(Refusal.CANCELLED);
            throw e;
        } finally {
            refuse(Refusal.FAILED);
        }
    }

    private Progress stoppedByPeerToo(Progress progress) {
        return new Progress() {
            @Override
            public void update(long done, long total) {
                progress.update(done, total);
            }

            @Override
            public boolean isCancelled() {
                return isOver() || progress.isCancelled();
            }
        };
    }
}
