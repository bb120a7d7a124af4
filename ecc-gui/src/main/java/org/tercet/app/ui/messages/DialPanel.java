package org.tercet.app.ui.messages;

import javax.swing.JPanel;
import javax.swing.JTextField;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.peer.Destination;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;

/** Takes an address or a contact's name, and calls it. */
final class DialPanel extends JPanel {
    private final Workspace workspace;
    private final Conversations switchboard;
    private final Notice notice;
    private final JTextField target = Widgets.field("Address to connect to", "Address");

    DialPanel(Workspace workspace, Conversations switchboard, Notice notice) {
        super(Widgets.layout("insets 0, gap 4", "[grow,fill][]", ""));
        this.workspace = workspace;
        this.switchboard = switchboard;
        this.notice = notice;
        setOpaque(false);
        target.setToolTipText("A host name, an IPv4 or IPv6 address, with :PORT if need be; or a contact's name");
        target.addActionListener(event -> dialTyped());
        add(target, "wmin 0, w 0");
        add(Widgets.button("&Connect", this::dialTyped));
    }

    boolean isTyping() {
        return target.isFocusOwner() && !target.getText().isEmpty();
    }

    private void dialTyped() {
        if (target.getText().isBlank()) {
            notice.info("Type the address that the other machine shows while it listens.");
            target.requestFocusInWindow();
        } else {
            target.selectAll();
            dial(target.getText());
        }
    }

    void dial(String text) {
        notice.clear();
        Unlocker.withKey(
                workspace,
                this,
                notice,
                key -> Background.runInOrder(
                        () -> Destination.resolve(text, workspace.home().contacts()),
                        destination -> {
                            if (target.getText().equals(text)) {
                                target.setText("");
                            }
                            switchboard.dial(key, destination);
                        },
                        notice::error));
    }
}
