package org.tercet.app.ui.messages;

import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.tercet.app.link.Address;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.PairingFlow;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** Shows a pairing code, and tells the person what the other one must do with it. */
final class ShowCodePanel implements MessagesView.Detail {
    private final Network network;
    private final Page page = new Page("insets 20, wrap, align center center, gapy 12", "[0:500:500,fill]", "");
    private final JPanel card = Widgets.card("align center", "", "");
    private final Paragraph digits = Widgets.named(new Paragraph("", Style.PAIRING_CODE).selectable(), "Pairing code");
    private final Paragraph steps = new Paragraph("");
    private final Paragraph otherwise = new Paragraph("", Style.MUTED);
    private final Notice notice = new Notice();
    private final JButton again;
    private String ownName = "this machine";

    ShowCodePanel(Network network, Runnable showAnother) {
        this.network = network;
        again = Widgets.button("Show a &new code", showAnother, Style.PRIMARY);
        card.add(digits);
        page.add(Widgets.label("Tell the other person this code", Style.TITLE), "wmin 0");
        page.add(card);
        page.add(steps, "wmin 0");
        page.add(otherwise, "wmin 0");
        page.add(notice, "wmin 0");
        page.add(Widgets.row(again, Widgets.button("Cancel", network.pairing()::cancel)));
        Background.run(
                Introductions::ownName,
                name -> {
                    ownName = "“" + name + "”";
                    refresh();
                },
                notice::error);
    }

    @Override
    public JComponent component() {
        return page.scroller();
    }

    @Override
    public void refresh() {
        PairingFlow pairing = network.pairing();
        boolean good = pairing.digits().isPresent();
        Optional<String> unseen = network.nearby().announcingProblem();
        String address = network.listening().addresses().stream()
                .limit(2)
                .map(Address::toString)
                .collect(Collectors.joining(" or "));
        digits.update(pairing.digits().orElse(""));
        steps.update(
                "They press Enter a code, " + (unseen.isPresent() ? "give the address " + address : "pick " + ownName)
                        + " and type the code. Whoever does becomes your contact. It works once, within ten minutes.");
        otherwise.update(unseen.orElse(
                address.isEmpty() ? "" : "If this machine is not in their list, they type its address: " + address));
        card.setVisible(good);
        steps.setVisible(good);
        otherwise.setVisible(good);
        again.setVisible(!good);
        pairing.problem().map(Wording::sentence).ifPresentOrElse(notice::warning, notice::clear);
    }
}
