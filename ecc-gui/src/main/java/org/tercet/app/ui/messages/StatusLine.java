package org.tercet.app.ui.messages;

import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.conversation.store.ConversationStore;
import org.tercet.app.link.Address;
import org.tercet.app.link.Link;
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
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Preferences.Flag;
import org.tercet.app.workspace.Signal;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Keeps this machine reachable while it has a contact, says in one line whether it is, and holds the options. */
final class StatusLine extends JPanel {
    private final Workspace workspace;
    private final Preferences preferences;
    private final Conversations conversations;
    private final Listening listening;
    private final Notice notice;
    private final Paragraph status = Widgets.named(new Paragraph("", Style.SMALL, Style.MUTED).selectable(), "Status");
    private final JButton mend = Widgets.button("", this::tryAgain, Style.LINK);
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
        add(mend);
        add(Widgets.iconButton("Options", Glyph.SLIDERS, this::editOptions));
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
                    boolean locked = workspace
                            .identity()
                            .filter(Workspace.Identity::isProtected)
                            .isPresent();
                    // With no contact left, the conversations with former ones show only if that takes no question.
                    if (locked ? needsKey() : stored && workspace.identity().isPresent()) {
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
        followWish();
        boolean locked = needsKey() && identity != null && identity.isProtected();
        boolean wanted = isInUse(Flag.LISTEN_AT_START);
        status.update(listening.addresses().stream()
                .findFirst()
                .map(address -> "Listening at " + address)
                .orElse(locked ? "Locked" : workspace.contacts().isEmpty() ? "Not on the network" : "Not listening"));
        Widgets.setCaption(mend, locked ? "&Unlock" : "&Listen");
        mend.setVisible(locked || (wanted && started != null && !listening.isListening() && !listening.isStarting()));
    }

    /** Adding a machine listens by itself, and what it began ends with it unless it is wanted. */
    private void followWish() {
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

    private void editOptions() {
        JTextField host = Widgets.field("Address to listen on", "All of this machine's addresses");
        JTextField port = Widgets.field("Port to listen on", Integer.toString(Link.DEFAULT_PORT));
        JCheckBox listen = Widgets.checkBox("Listen for calls", preferences.is(Flag.LISTEN_AT_START));
        JCheckBox nearby = Widgets.checkBox("Find contacts nearby", preferences.is(Flag.NEARBY));
        JCheckBox keep = Widgets.checkBox("Keep conversations", preferences.is(Flag.KEEP_CONVERSATIONS));
        host.setText(preferences.listenAddress());
        host.setToolTipText("With 127.0.0.1, only programs on this machine can call");
        port.setText(Integer.toString(preferences.listenPort()));
        JPanel where = Widgets.panel("", "22[][grow,fill][][80!,fill]", "");
        where.add(Widgets.caption("Address", host));
        where.add(host, "wmin 0");
        where.add(Widgets.caption("Port", port));
        where.add(port);
        Notice deletion = new Notice();
        keep.addActionListener(event -> {
            if (!keep.isSelected() && preferences.is(Flag.KEEP_CONVERSATIONS)) {
                deletion.warning("Saving will delete all stored conversations.");
            } else {
                deletion.clear();
            }
        });
        new Sheet(this, "Options", "Save", sheet -> {
                    String digits = port.getText().isBlank()
                            ? Integer.toString(Link.DEFAULT_PORT)
                            : port.getText().strip();
                    if (!digits.matches("[0-9]{1,5}") || Integer.parseInt(digits) > Address.MAX_PORT) {
                        sheet.refuse("The port is a number from 1 to 65535, or 0 for any free one.");
                        return;
                    }
                    sheet.close();
                    // In this order, nothing is opened that the other choices rule out.
                    if (!listen.isSelected()) {
                        preferences.set(Flag.LISTEN_AT_START, false);
                    }
                    if (!nearby.isSelected()) {
                        preferences.set(Flag.NEARBY, false);
                    }
                    listenAt(host.getText().strip(), Integer.parseInt(digits));
                    preferences.set(Flag.LISTEN_AT_START, listen.isSelected());
                    preferences.set(Flag.NEARBY, nearby.isSelected());
                    conversations.setKeeping(keep.isSelected());
                })
                .widened(560)
                .row(listen)
                .row(where)
                .row(explained(nearby, "Stay connected when an address changes. Strangers hear no name."))
                .row(explained(keep, "Store them here, encrypted to your identity, with what is still to be sent."))
                .row(deletion)
                .open();
    }

    private static JPanel explained(JCheckBox option, String explanation) {
        JPanel panel = Widgets.panel("wrap, gapy 0", "[grow,fill]", "");
        panel.add(option);
        panel.add(new Paragraph(explanation, Style.MUTED, Style.SMALL), "wmin 0, gapleft 22");
        return panel;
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
