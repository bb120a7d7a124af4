package org.tercet.app.ui.messages;

import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.conversation.store.ConversationStore;
import org.tercet.app.peer.Listening;
import org.tercet.app.peer.Peer;
import org.tercet.app.peer.PortBusyException;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Preferences.Flag;
import org.tercet.app.workspace.Signal;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Keeps this machine reachable while it has a contact, and says in one line whether it is. */
final class StatusLine extends JPanel {
    private final Workspace workspace;
    private final Preferences preferences;
    private final Conversations conversations;
    private final Listening listening;
    private final Notice notice;
    private final Paragraph status = Widgets.named(new Paragraph("", Style.SMALL, Style.MUTED).selectable(), "Status");
    private final JButton retry = Widgets.button("", this::tryAgain, Style.LINK);
    private Workspace.@Nullable Identity opened;
    /** The key for which listening has been started, so that a failure is not repeated with every event. */
    private @Nullable EcPublicKey started;

    private boolean wasPairing;

    StatusLine(Workspace workspace, Conversations conversations, Signal repaint, Notice notice) {
        super(Widgets.layout("insets 0 4 0 0, gap 2", "[grow,fill][]", "[center]"));
        this.workspace = workspace;
        this.preferences = workspace.preferences();
        this.conversations = conversations;
        this.listening = conversations.network().listening();
        this.notice = notice;
        setOpaque(false);
        add(status, "wmin 0");
        add(retry);
        add(Widgets.iconButton(
                "Options", Glyph.SLIDERS, () -> OptionsSheet.open(this, preferences, conversations, this::listenAt)));
        Menu.attach(
                status,
                menu -> listening
                        .addresses()
                        .forEach(address -> menu.item("Copy " + address, () -> Widgets.copy(address.toString()))));
        repaint.follow(this::refresh);
    }

    /** Asks for the passphrase, if there is one and something needs it. Call it after the first reload has begun. */
    void startUp() {
        Background.runInOrder(
                () -> ConversationStore.existsIn(workspace.home().directory()),
                stored -> {
                    // With no contact, stored conversations are opened only if that needs no passphrase.
                    if (workspace.isProtected()
                            ? needsKey()
                            : stored && workspace.identity().isPresent()) {
                        unlock();
                    }
                },
                notice::error);
    }

    private boolean isInUse(Flag flag) {
        return workspace.contacts().isEmpty() ? preferences.isExplicitlyOn(flag) : preferences.is(flag);
    }

    private boolean needsKey() {
        return workspace.unlockedKey().isEmpty() && Stream.of(Flag.values()).anyMatch(this::isInUse);
    }

    private void unlock() {
        Unlocker.withKey(workspace, this, notice, key -> {});
    }

    private void refresh() {
        Workspace.Identity identity = workspace.identity().orElse(null);
        if (identity != null && !identity.isProtected() && needsKey() && !identity.equals(opened)) {
            opened = identity;
            unlock();
        }
        startOrStopListening();
        boolean locked = needsKey() && workspace.isProtected();
        boolean wanted = isInUse(Flag.LISTEN_AT_START);
        status.update(listening.addresses().stream()
                .findFirst()
                .map(address -> "Listening at " + address)
                .orElse(locked ? "Locked" : workspace.contacts().isEmpty() ? "Not on the network" : "Not listening"));
        Widgets.setCaption(retry, locked ? "&Unlock" : "&Listen");
        retry.setVisible(locked || (wanted && started != null && !listening.isListening() && !listening.isStarting()));
    }

    /** Pairing starts the listener by itself. Afterwards it is stopped, unless the options ask for it. */
    private void startOrStopListening() {
        EcPublicKey wanted = workspace
                .unlockedKey()
                .filter(key -> isInUse(Flag.LISTEN_AT_START))
                .map(EcPrivateKey::publicKey)
                .orElse(null);
        boolean pairing = conversations.network().pairing().isOpen()
                || conversations.list().stream()
                        .anyMatch(waiting -> waiting.peer().status() == Peer.Status.CONFIRMING);
        boolean due = !Objects.equals(wanted, started) || pairing != wasPairing;
        started = wanted;
        wasPairing = pairing;
        if (due && !pairing && wanted == null) {
            listening.stop();
        } else if (due && !pairing) {
            listen(preferences.listenPort());
        }
    }

    private void tryAgain() {
        notice.clear();
        started = null;
        Unlocker.withKey(workspace, this, notice, key -> refresh());
    }

    private void listen(int port) {
        listening.start(port, failure -> {
            if (failure instanceof PortBusyException busy) {
                notice.warning(
                        "Another program is using port " + port + ".",
                        Widgets.button("&Use port " + busy.freePort(), () -> {
                            notice.clear();
                            listen(busy.freePort());
                        }));
            } else {
                notice.error(failure);
            }
            refresh();
        });
    }

    private void listenAt(String host, int port) {
        if (!host.equals(preferences.listenAddress()) || port != preferences.listenPort()) {
            preferences.setListening(host, port);
            notice.clear();
            started = null;
            listening.stop();
            conversations.network().pairing().cancel();
        }
    }
}
