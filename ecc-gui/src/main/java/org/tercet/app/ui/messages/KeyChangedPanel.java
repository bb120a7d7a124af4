package org.tercet.app.ui.messages;

import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.Peer;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.FingerprintView;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;

/** Says loudly that another key answered. On purpose, it has no button that goes on regardless. */
final class KeyChangedPanel implements MessagesView.Detail {
    private final Page page = new Page("insets 16, align center center", "[0:610:610,fill]", "");

    KeyChangedPanel(Network network, Peer peer) {
        Peer.KeyChange change = peer.keyChange().orElseThrow();
        JLabel title = Widgets.label("Stopped: the key has changed", Style.TITLE, Style.DANGER);
        title.setIcon(Glyph.ALERT.icon(28, Palette.DANGER));
        title.setIconTextGap(10);
        JPanel prints = Widgets.panel("", "[]push[]", "[top]");
        prints.add(new FingerprintView("The key you trust").show(peer.key().fingerprint()));
        prints.add(new FingerprintView("The key that answered")
                .show(change.answered().fingerprint()));
        String advice =
                "Ask them, in person or on a call. If they did make a new identity, remove the contact under Keys and pair again.";
        JButton close = Widgets.button("Close", () -> network.dismissKeyChange(peer));

        JPanel card = Style.apply(Widgets.card("wrap, gapy 14", "[grow,fill]", ""), Style.DANGER_TINT);
        card.add(title, "wmin 0");
        card.add(
                new Paragraph("The machine at " + change.address() + " does not hold the key that you saved for it. "
                        + "Somebody may be posing as your contact. Nothing was sent."),
                "wmin 0");
        card.add(prints, "wmin 0");
        card.add(new Paragraph(advice), "wmin 0");
        card.add(close, "growx 0");
        page.add(card, "wmin 0");
    }

    @Override
    public JComponent component() {
        return page.scroller();
    }
}
