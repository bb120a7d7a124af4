package org.tercet.app.ui.messages;

import java.util.function.ObjIntConsumer;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.link.Address;
import org.tercet.app.link.Link;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Preferences.Flag;

/** The form for listening, finding contacts and keeping conversations. */
final class OptionsSheet {
    private OptionsSheet() {}

    /** {@code listenAt} gets the address and the port when the form is saved. */
    static void open(
            JComponent owner, Preferences preferences, Conversations conversations, ObjIntConsumer<String> listenAt) {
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
        new Sheet(owner, "Options", "Save", sheet -> {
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
                    listenAt.accept(host.getText().strip(), Integer.parseInt(digits));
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
}
