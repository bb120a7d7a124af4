package org.tercet.app.peer;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.workspace.Workspace;

/** First contact by a code: this side either shows one, or types the one that the other machine shows. The identity must be unlocked. */
public final class PairingFlow {
    private final Supplier<Endpoint> endpoint;
    private final Listening listening;
    private final Runnable onChange;
    private final Workspace workspace;
    private Role role = Role.NONE;
    private @Nullable PairingCode code;
    private @Nullable Connection attempt;
    private @Nullable String problem;

    /** This side's part. */
    public enum Role {
        NONE,
        SHOWING,
        TYPING
    }

    PairingFlow(Workspace workspace, Supplier<Endpoint> endpoint, Listening listening, Runnable onChange) {
        this.endpoint = endpoint;
        this.listening = listening;
        this.onChange = onChange;
        this.workspace = workspace;
    }

    public Role role() {
        return role;
    }

    /** The code to read out, while it is good. */
    public Optional<String> digits() {
        return Optional.ofNullable(code).map(PairingCode::digits);
    }

    /** Whether a typed code is being tried. */
    public boolean isTrying() {
        return attempt != null;
    }

    /** Why the last try failed, or why the code is no longer good. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** Makes a new code, and listens for whoever will type it. */
    @SuppressWarnings("FutureReturnValueIgnored") // An outcome never completes with an exception.
    public void show() {

        reset(Role.SHOWING);
        PairingCode shown = endpoint.get().showCode();
        code = shown;
        shown.outcome()
                .thenAcceptAsync(
                        outcome -> expired(shown, outcome), workspace.workers().owner());
        listening.start(workspace.preferences().listenPort(), failure -> {
            // The other side reads the port from the announcement or from this screen, so any will do.
            if (failure instanceof PortBusyException busy) {
                listening.start(busy.freePort(), this::cannotListen);
            } else {
                cannotListen(failure);
            }
        });
        onChange.run();
    }

    /** Starts to look for the machine that shows a code. */
    public void search() {

        reset(Role.TYPING);
        onChange.run();
    }

    /** Throws {@code InvalidInputException} if that is not six digits. */
    public void tryCode(Address address, String typed) {
        Connection next = endpoint.get().pair(Destination.of(address), typed);
        reset(Role.TYPING);
        attempt = next;
        onChange.run();
    }

    public void cancel() {
        reset(Role.NONE);
        onChange.run();
    }

    boolean isTrying(Connection connection) {
        return connection.equals(attempt);
    }

    /** The code has been proved, and the connection goes on as any other. */
    void succeeded(Connection connection) {
        if (connection.equals(attempt)) {
            attempt = null;
        }
        reset(Role.NONE);
    }

    /** A connection has ended without ever having had a peer. */
    void ended(Connection connection, Ending ending) {
        boolean guessedWrong = code != null && connection.isIncoming() && ending.cause() == Ending.Cause.NOT_PAIRED;
        if (connection.equals(attempt) || guessedWrong) {
            attempt = null;
            problem = ending.message();
            onChange.run();
        }
    }

    void reset(Role next) {
        if (code != null) {
            code.withdraw();
        }
        if (attempt != null) {
            attempt.close();
        }
        role = next;
        code = null;
        attempt = null;
        problem = null;
    }

    private void expired(PairingCode old, PairingCode.Outcome outcome) {
        if (old.equals(code)) {
            code = null;
            problem = outcome.message();
            onChange.run();
        }
    }

    private void cannotListen(Throwable failure) {
        if (role == Role.SHOWING) {
            reset(Role.SHOWING);
            problem = Failures.describe(failure);
            onChange.run();
        }
    }
}
