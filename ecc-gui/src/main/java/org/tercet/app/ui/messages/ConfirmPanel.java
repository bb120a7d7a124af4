package org.tercet.app.ui.messages;

import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.tercet.app.link.Address;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.Peer;
import org.tercet.app.store.Contact;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.FingerprintView;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;

/** The one check that people must make themselves: is this key the other person's? */
final class ConfirmPanel implements MessagesView.Detail {
    private final Workspace workspace;
    private final Network network;
    private final Peer peer;
    private final Page page = new Page("insets 20, wrap, align center center, gapy 10", "[0:630:630,fill]", "");
    private final FingerprintView own = new FingerprintView("Your fingerprint");
    private final String suggestedName;
    private final JTextField name;
    private final JButton accept = Widgets.button("They &match", this::accept, Style.PRIMARY);
    private final Notice notice = new Notice();

    ConfirmPanel(Workspace workspace, Network network, Peer peer) {
        this.workspace = workspace;
        this.network = network;
        this.peer = peer;
        // From the key, since any name that a stranger gives would be only its claim.
        this.suggestedName = "Peer " + peer.key().fingerprint().substring(0, 4);
        this.name = Widgets.field("Name for this contact", suggestedName);
        JPanel prints = Widgets.card("", "[]push[]", "");
        prints.add(new FingerprintView("Their fingerprint").show(peer.key().fingerprint()));
        prints.add(own);
        // A second press of Enter after dialling must not trust the key unread.
        name.addActionListener(event -> {
            if (!name.getText().isBlank()) {
                accept.doClick();
            }
        });

        page.add(Widgets.label("Compare fingerprints", Style.TITLE));
        page.add(
                new Paragraph(
                        "The key at " + peer.address().orElseThrow() + " is new to you. Read the fingerprints to each "
                                + "other, in person or on a call. If every group matches, nobody is in between, and you "
                                + "will not be asked again."),
                "wmin 0");
        page.add(prints, "wmin 0");
        page.add(Widgets.caption("&Name for this contact", name), "gaptop 4");
        page.add(name);
        page.add(notice, "wmin 0");
        page.add(Widgets.row(accept, Widgets.button("&Refuse", () -> network.hangUp(peer), Style.DANGER)), "gaptop 4");
        contactLastAtAddress()
                .ifPresent(contact -> notice.warning("Your contact " + contact.name()
                        + " was last at that address, with a different key. Compare with care."));
    }

    private Optional<Contact> contactLastAtAddress() {
        Optional<String> host = peer.address().map(Address::host);
        return workspace.contacts().stream()
                .filter(contact -> !contact.key().equals(peer.key()))
                .filter(contact ->
                        Destination.addressOf(contact).map(Address::host).equals(host))
                .findFirst();
    }

    private void accept() {
        String chosen = name.getText().isBlank() ? suggestedName : name.getText();
        String address = peer.dialledAddress().map(Address::toString).orElse(null);
        accept.setEnabled(false);
        Background.runInOrder(
                () -> workspace.applyOffEventThread(contacts -> {
                    if (contacts.byKey(peer.key()).isEmpty()) {
                        contacts.add(new Contact(chosen, peer.key(), address));
                    }
                }),
                stored -> {
                    workspace.setContacts(stored);
                    network.confirm(peer);
                },
                failure -> {
                    accept.setEnabled(true);
                    notice.error(failure);
                });
    }

    @Override
    public JComponent component() {
        return page.scroller();
    }

    @Override
    public JComponent initialFocus() {
        return name;
    }

    @Override
    public void refresh() {
        workspace.identity().ifPresent(identity -> own.show(identity.publicKey().fingerprint()));
    }
}
