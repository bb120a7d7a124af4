package org.tercet.app.ui.messages;

import java.util.List;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.link.Address;
import org.tercet.app.link.Link;
import org.tercet.app.peer.Listening;
import org.tercet.app.peer.PortBusyException;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Preferences.Flag;
import org.tercet.app.workspace.Signal;
import org.tercet.app.workspace.Workspace;

/** Starts and stops listening, shows the addresses to give to a peer, and holds the options. */
final class ListenPanel extends JPanel {
    private static final int SHOWN_ADDRESSES = 3;

    private final Workspace workspace;
    private final Preferences preferences;
    private final Conversations conversations;
    private final Listening listening;
    private final Notice notice;
    private final JLabel status = Widgets.label("");
    private final Paragraph addresses = Widgets.named(new Paragraph("", Style.ADDRESS).selectable(), "Listening on");
    private final JCheckBox atStart = Widgets.checkBox("Listen at start-up", false);
    private final JButton toggle = Widgets.button("&Listen", this::toggle);

    ListenPanel(Workspace workspace, Conversations conversations, Signal repaint, Notice notice) {
        super(Widgets.layout("insets 8 10 8 10, wrap, gapy 4", "[grow,fill]", ""));
        this.workspace = workspace;
        this.preferences = workspace.preferences();
        this.conversations = conversations;
        this.listening = conversations.network().listening();
        this.notice = notice;
        atStart.addActionListener(event -> preferences.set(Flag.LISTEN_AT_START, atStart.isSelected()));
        Style.apply(this, Style.CARD);
        add(status, "wmin 0");
        add(addresses, "wmin 0");
        add(atStart, "wmin 0");
        add(toggle, "split, growx, wmin 0");
        add(Widgets.button("&Options…", this::editOptions), "growx 0");
        Menu.attach(
                addresses,
                menu -> listening
                        .addresses()
                        .forEach(address -> menu.item("Copy " + address, () -> Widgets.copy(address.toString()))));
        repaint.follow(this::refresh);
    }

    /** Does what the person has asked to have done at every start. */
    void startUp() {
        if (preferences.is(Flag.LISTEN_AT_START)) {
            listen(preferences.listenPort());
        } else if (preferences.is(Flag.KEEP_CONVERSATIONS)) {
            unlock();
        }
    }

    /** The stored conversations open by themselves once the identity has. */
    private void unlock() {
        Unlocker.withKey(workspace, this, notice, key -> {});
    }

    private void refresh() {
        boolean on = listening.isListening();
        List<String> all = listening.addresses().stream().map(Address::toString).toList();
        status.setText(on ? "Listening. Others connect to:" : "Not listening");
        Style.apply(status, on ? Style.GOOD : Style.MUTED);
        addresses.update(String.join("\n", all.subList(0, Math.min(all.size(), SHOWN_ADDRESSES))));
        addresses.setToolTipText(all.size() > SHOWN_ADDRESSES ? String.join(", ", all) : null);
        addresses.setVisible(on);
        atStart.setSelected(preferences.is(Flag.LISTEN_AT_START));
        atStart.setVisible(on || atStart.isSelected());
        toggle.setText(on ? "Stop" : "Listen");
    }

    private void toggle() {
        if (listening.isListening()) {
            conversations.network().pairing().cancel();
            listening.stop();
        } else {
            listen(preferences.listenPort());
        }
    }

    private void listen(int port) {
        notice.clear();
        Unlocker.withKey(workspace, this, notice, key -> listening.start(port, failure -> explain(port, failure)));
    }

    private void explain(int port, Throwable failure) {
        if (failure instanceof PortBusyException busy) {
            notice.warning(
                    "Another program is using port " + port + ".",
                    Widgets.button("&Use port " + busy.freePort(), () -> listen(busy.freePort())));
        } else {
            notice.error(failure);
        }
    }

    private void editOptions() {
        JTextField host = Widgets.field("Address to listen on", "All of this machine's addresses");
        JTextField port = Widgets.field("Port to listen on", Integer.toString(Link.DEFAULT_PORT));
        JCheckBox nearby = Widgets.checkBox("Use Nearby", preferences.is(Flag.NEARBY));
        JCheckBox keep = Widgets.checkBox("Keep conversations", preferences.is(Flag.KEEP_CONVERSATIONS));
        host.setText(preferences.listenAddress());
        host.setToolTipText("With 127.0.0.1, only programs on this machine can call");
        port.setText(Integer.toString(preferences.listenPort()));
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
                    listenAt(host.getText().strip(), Integer.parseInt(digits));
                    preferences.set(Flag.NEARBY, nearby.isSelected());
                    keepConversations(keep.isSelected());
                })
                .widened(560)
                .field("Address to listen on", host)
                .field("Port", port)
                .row(
                        explained(
                                nearby,
                                "Stay connected to your contacts, and find each other on the local network after an address has changed. Strangers there hear no name."))
                .row(explained(
                        keep, "Store them on this machine, encrypted to your identity, with what is still to be sent."))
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
            if (listening.isListening()) {
                listening.stop();
                listen(port);
            }
        }
    }

    private void keepConversations(boolean keep) {
        if (keep != preferences.is(Flag.KEEP_CONVERSATIONS)) {
            conversations.setKeeping(keep);
            if (keep) {
                unlock();
            }
        }
    }
}
