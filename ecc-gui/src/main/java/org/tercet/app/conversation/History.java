package org.tercet.app.conversation;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Keeps the conversations on disk for those who have turned that on, once the identity is unlocked. */
public final class History {
    /** A conversation is written whole, so a burst of changes is gathered into one write. */
    private static final Duration GATHERING = Duration.ofMillis(300);

    private final Conversations switchboard;
    private final Workspace workspace;
    private final Set<Conversation> changed = new LinkedHashSet<>();
    private @Nullable EcPrivateKey openedWith;
    private @Nullable Archive archive;
    private boolean writeDue;
    private boolean broken;

    private record Contents(Archive archive, List<StoredConversation> conversations, List<String> problems) {}

    History(Conversations switchboard, Workspace workspace) {
        this.switchboard = switchboard;
        this.workspace = workspace;
    }

    /** Turning it off deletes all that is stored. What the window shows stays until it closes. */
    public void setKeeping(boolean keep) {
        workspace.preferences().set(Preferences.Flag.KEEP_CONVERSATIONS, keep);
        if (!keep) {
            delete(null);
        }
    }

    boolean isOpen() {
        return archive != null;
    }

    /** Whether what is written there now will still be there after a restart. */
    public boolean isKeeping(Conversation conversation) {
        return archive != null
                && !broken
                && conversation.key().filter(archive::takes).isPresent();
    }

    /** Opens or closes the archive, as the preference and the identity now ask. */
    void follow() {
        EcPrivateKey key = workspace.preferences().is(Preferences.Flag.KEEP_CONVERSATIONS)
                ? workspace.unlockedKey().orElse(null)
                : null;
        if (Objects.equals(key, openedWith)) {
            return;
        }
        close();
        openedWith = key;
        if (key != null) {
            workspace.workers().runInOrder(() -> read(key), contents -> take(key, contents), this::failed);
        }
    }

    /** Has the conversation written soon. */
    void changed(Conversation conversation) {
        draftChanged(conversation);
        if (archive != null && !writeDue) {
            writeDue = true;
            workspace.workers().later(GATHERING, this::writeAndGoOn);
        }
    }

    /** A draft is written with the next change, or on closing. */
    void draftChanged(Conversation conversation) {
        if (archive != null) {
            changed.add(conversation);
        }
    }

    /** Deletes what is stored of that peer, or of everybody, after all writing that has begun. */
    void delete(@Nullable EcPublicKey peer) {
        workspace.workers().doInOrder(() -> Archive.delete(workspace.home(), peer), this::failed);
    }

    void close() {
        Archive closing = archive;
        write();
        archive = null;
        openedWith = null;
        if (closing != null) {
            workspace.workers().doInOrder(closing::close, this::failed);
        }
    }

    private Contents read(EcPrivateKey key) throws IOException {
        Archive opened = Archive.open(workspace.home(), key);
        try {
            List<String> problems = new ArrayList<>();
            return new Contents(opened, opened.read(problems::add), problems);
        } catch (IOException e) {
            opened.close();
            throw e;
        }
    }

    private void take(EcPrivateKey key, Contents contents) {
        if (!key.equals(openedWith) || archive != null) {
            workspace.workers().doInOrder(contents.archive()::close, this::failed);
            return;
        }
        archive = contents.archive();
        broken = false;
        switchboard.conversations().stream()
                .filter(conversation -> !conversation.entries().isEmpty())
                .forEach(this::changed);
        contents.problems().stream().findFirst().ifPresent(switchboard::report);
        for (StoredConversation stored : contents.conversations()) {
            Conversation conversation = switchboard.conversationWith(stored.peer());
            conversation.restore(stored);
            if (conversation.hasQueue()) {
                switchboard.reach(key, conversation);
            }
        }
        switchboard.changes().fire();
    }

    /** The next write waits for this one, so that a slow disk does not let them pile up. */
    private void writeAndGoOn() {
        write();
        workspace
                .workers()
                .runInOrder(
                        () -> true,
                        written -> {
                            writeDue = false;
                            changed.stream().findFirst().ifPresent(this::changed);
                        },
                        this::failed);
    }

    private void write() {
        Archive target = archive;
        if (target != null) {
            for (Conversation conversation : changed) {
                conversation
                        .toStored()
                        .ifPresent(stored -> workspace.workers().doInOrder(() -> target.write(stored), this::failed));
            }
        }
        changed.clear();
    }

    private void failed(Throwable failure) {
        broken = true;
        switchboard.report("Stored conversations: " + Failures.describe(failure));
    }
}
