package org.tercet.app.peer;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.workspace.Workspace;

/**
 * First contact by a code. While it is open, this side shows a code and looks for machines that show one, so either
 * person may type. The identity must be unlocked.
 */
public final class PairingFlow {
    private final Supplier<Endpoint> endpoint;
    private final Listening listening;
    private final Runnable onChange;
    private final Workspace workspace;
    private boolean open;
    private @Nullable PairingCode code;
    private @Nullable Connection attempt;
    private @Nullable String problem;
    private @Nullable String codeProblem;

    PairingFlow(Workspace workspace, Supplier<Endpoint> endpoint, Listening listening, Runnable onChange) {
        this.endpoint = endpoint;
        this.listening = listening;
        this.onChange = onChange;
        this.workspace = workspace;
    }

    public boolean isOpen() {
        return open;
    }

    /** The code to read out, while it is good. */
    public Optional<String> digits() {
        return Optional.ofNullable(code).map(PairingCode::digits);
    }

    /** Whether a typed code is being tried. */
    public boolean isTrying() {
        return attempt != null;
    }

    /** Why the code is no longer good, or that somebody has guessed wrong. */
    public Optional<String> codeProblem() {
        return Optional.ofNullable(codeProblem);
    }

    /** Why the last typed code failed. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** Makes a new code, and listens for whoever will type it. */
    @SuppressWarnings("FutureReturnValueIgnored") // An outcome never completes with an exception.
    public void show() {

        reset();
        open = true;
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

    /** Throws {@code InvalidInputException} if that is not six digits. */
    public void tryCode(Address address, String typed) {
        Connection next = endpoint.get().pair(Destination.of(address), typed);
        if (attempt != null) {
            attempt.close();
        }
        attempt = next;
        problem = null;
        onChange.run();
    }

    public void cancel() {
        reset();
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
        reset();
    }

    /** A connection has ended without ever having had a peer. */
    void ended(Connection connection, Ending ending) {
        if (connection.equals(attempt)) {
            attempt = null;
            problem = ending.message();
            onChange.run();
        } else if (code != null && connection.isIncoming() && ending.cause() == Ending.Cause.NOT_PAIRED) {
            codeProblem = ending.message();
            onChange.run();
        }
    }

    void reset() {
        if (code != null) {
            code.withdraw();
        }
        if (attempt != null) {
            attempt.close();
        }
        open = false;
        codeProblem = null;
        code = null;
        attempt = null;
        problem = null;
    }

    private void expired(PairingCode old, PairingCode.Outcome outcome) {
        if (old.equals(code)) {
            code = null;
            codeProblem = outcome.message();
            onChange.run();
        }
    }

    private void cannotListen(Throwable failure) {
        if (code != null) {
            code.withdraw();
            code = null;
            codeProblem = Failures.describe(failure);
            onChange.run();
        }
    }
}
