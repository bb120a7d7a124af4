package org.tercet.app.conversation;

import java.time.Duration;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tercet.app.link.Address;
import org.tercet.app.link.Ending;
import org.tercet.app.workspace.Workers;

/** The calls that go to one contact without the person's asking: a round of its addresses, a pause, another round. */
final class Redial {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);
    private static final Set<Ending.Cause> PASSING = EnumSet.of(
            Ending.Cause.LOST,
            Ending.Cause.DAMAGED,
            Ending.Cause.UNREACHABLE,
            Ending.Cause.BUSY,
            Ending.Cause.PEER_CLOSED);

    private final Conversations switchboard;
    private final Workers workers;
    private final Conversation conversation;
    private final Set<Address> tried = new HashSet<>();
    private boolean active;
    /** A connection that this side had made broke, so it is restored even with nothing to send. */
    private boolean restoring;

    private int failedRounds;
    /** Stands for the pause under way, so that the end of an earlier one does nothing. */
    private @Nullable Object pause;

    Redial(Conversations switchboard, Workers workers, Conversation conversation) {
        this.switchboard = switchboard;
        this.workers = workers;
        this.conversation = conversation;
    }

    /** Doubles from a second to half a minute. */
    static Duration pauseAfter(int failedRounds) {
        Duration doubled = FIRST_PAUSE.multipliedBy(1L << Math.min(failedRounds - 1, Short.SIZE));
        return doubled.compareTo(LONGEST_PAUSE) < 0 ? doubled : LONGEST_PAUSE;
    }

    boolean isRetrying() {
        return active && (failedRounds > 0 || restoring);
    }

    List<Address> addresses() {
        return conversation
                .contact()
                .map(switchboard.neighbourhood()::addressesOf)
                .orElse(List.of());
    }

    /** Begins a round now. */
    void start() {
        active = true;
        failedRounds = Math.min(failedRounds, 1);
        beginRound();
    }

    void stop() {
        active = false;
        restoring = false;
        pause = null;
    }

    /** The contact has just announced itself there, so that address need not wait for the next round. */
    void appearedAt(Address address) {
        tried.remove(address);
        if (active && conversation.state() == Conversation.State.OFFLINE) {
            dialNext();
        }
    }

    /** The conversation's last call is over. */
    void ended(Call call, Ending ending) {
        if (!PASSING.contains(ending.cause())) {
            stop();
        } else if (call.state != Conversation.State.OPEN && active) {
            continueRound();
        } else {
            boolean wasOpen = call.state == Conversation.State.OPEN;
            restoring = wasOpen && ending.isFailure() && !call.connection.isIncoming();
            // A connection that breaks as soon as it opens must not be dialled at full speed for ever.
            if (System.nanoTime() - call.startNanos > LONGEST_PAUSE.toNanos()) {
                failedRounds = 0;
            }
            tried.addAll(addresses());
            endRound();
        }
    }

    private void beginRound() {
        pause = null;
        tried.clear();
        if (conversation.state() == Conversation.State.OFFLINE) {
            continueRound();
        }
    }

    private void continueRound() {
        if (!dialNext()) {
            endRound();
        }
    }

    private boolean dialNext() {
        for (Address address : addresses()) {
            if (tried.add(address)) {
                pause = null;
                return switchboard.callAt(conversation, address);
            }
        }
        return false;
    }

    private void endRound() {
        active = isWanted();
        failedRounds = active ? failedRounds + 1 : 0;
        if (active) {
            Object ours = new Object();
            pause = ours;
            workers.later(pauseAfter(failedRounds), () -> endPause(ours));
        }
    }

    private void endPause(Object ended) {
        if (ended.equals(pause)) {
            if (isWanted()) {
                beginRound();
            } else {
                stop();
            }
            switchboard.changes().fire();
        }
    }

    private boolean isWanted() {
        return conversation.contact().isPresent() && (restoring || conversation.hasQueue());
    }
}
