package org.tercet.app.conversation;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.PairingCode;
import org.tercet.app.peer.PortBusyException;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;

/** First contact by a code: this side either shows one, or types the one that the other machine shows. */
public final class Pairing {
    private final Conversations switchboard;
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

    Pairing(Conversations switchboard, Workspace workspace) {
        this.switchboard = switchboard;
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
    public void show(EcPrivateKey identity) {
        Endpoint link = switchboard.link(identity);
        reset(Role.SHOWING);
        PairingCode shown = link.showCode();
        code = shown;
        shown.outcome()
                .thenAcceptAsync(
                        outcome -> expired(shown, outcome), workspace.workers().owner());
        switchboard.reception().listen(identity, workspace.preferences().listenPort(), failure -> {
            // The other side reads the port from the announcement or from this screen, so any will do.
            if (failure instanceof PortBusyException busy) {
                switchboard.reception().listen(identity, busy.freePort(), this::cannotListen);
            } else {
                cannotListen(failure);
            }
        });
        switchboard.select(null);
    }

    /** Starts to look for the machine that shows a code. */
    public void search(EcPrivateKey identity) {
        switchboard.link(identity);
        reset(Role.TYPING);
        switchboard.select(null);
    }

    /** Throws {@code InvalidInputException} if that is not six digits. */
    public void tryCode(EcPrivateKey identity, Address address, String typed) {
        Connection next = switchboard.link(identity).pair(Destination.of(address), typed);
        reset(Role.TYPING);
        attempt = next;
        switchboard.changes().fire();
    }

    public void cancel() {
        reset(Role.NONE);
        switchboard.changes().fire();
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

    /** A connection has ended without ever having had a conversation. */
    void ended(Connection connection, Ending ending) {
        boolean guessedWrong = code != null && connection.isIncoming() && ending.cause() == Ending.Cause.NOT_PAIRED;
        if (connection.equals(attempt) || guessedWrong) {
            attempt = null;
            problem = ending.message();
            switchboard.changes().fire();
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
            switchboard.changes().fire();
        }
    }

    private void cannotListen(Throwable failure) {
        if (role == Role.SHOWING) {
            reset(Role.SHOWING);
            problem = Failures.describe(failure);
            switchboard.changes().fire();
        }
    }
}
