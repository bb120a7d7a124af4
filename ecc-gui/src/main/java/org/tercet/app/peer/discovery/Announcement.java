package org.tercet.app.peer.discovery;

import java.io.IOException;
import java.net.InetAddress;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.jmdns.JmDNS;
import org.tercet.key.EcPublicKey;

/** Makes a listener known on each local network that carries multicast, as soon as there is one. Nothing here blocks. */
public final class Announcement {
    private final Supplier<String> name;
    private final Consumer<Optional<String>> onProblem;
    private final AtomicReference<Optional<Running>> running = new AtomicReference<>(Optional.empty());

    /** Who is to recognise the listener. */
    public enum Audience {
        /** By a tag alone. */
        CONTACTS,
        /** By its name and fingerprint. */
        EVERYBODY,
        /** As everybody, who also learns that it shows a pairing code. */
        PAIRING
    }

    /** What is announced. The address is the one that the listener is bound to, which may be the wildcard. */
    public record Subject(InetAddress bound, int port, EcPublicKey key, Audience audience) {}

    private record Running(Subject subject, Responders responders) {}

    /** Both are called on a background thread: {@code onProblem} when announcing fails, and when it works again. */
    public Announcement(Supplier<String> name, Consumer<Optional<String>> onProblem) {
        this.name = name;
        this.onProblem = onProblem;
    }

    /** Announces this from now on, or nothing. A changed subject gets a new instance name. */
    public void update(Optional<Subject> subject) {
        if (!running.get().map(Running::subject).equals(subject)) {
            running.getAndSet(subject.map(this::start))
                    .ifPresent(old -> old.responders().stop());
        }
    }

    /** For a process that ends: waits a moment for the goodbye to go out. */
    public void finish() {
        running.getAndSet(Optional.empty()).ifPresent(old -> old.responders().finish());
    }

    private Running start(Subject subject) {
        return new Running(subject, Responders.start(onProblem, new Responders.Use() {
            @Override
            public Predicate<InetAddress> wanted() throws IOException {
                if (subject.bound().isLoopbackAddress()) {
                    throw new IOException(
                            "A listener on a loopback address is not announced: no other machine can reach it.");
                }
                return address ->
                        subject.bound().isAnyLocalAddress() || subject.bound().equals(address);
            }

            @Override
            public void opened(JmDNS responder, InetAddress address) throws IOException {
                responder.registerService(ServiceRecord.write(responder.getName(), subject, name));
            }
        }));
    }
}
