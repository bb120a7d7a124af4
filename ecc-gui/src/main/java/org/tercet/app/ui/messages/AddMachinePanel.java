package org.tercet.app.ui.messages;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.link.Address;
import org.tercet.app.link.Ending;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.PairingFlow;
import org.tercet.app.peer.Peer;
import org.tercet.app.peer.discovery.Sighting;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.ListRow;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;

/** The one way to a new contact: this machine's code on one side, and the place for the other machine's beside it. */
final class AddMachinePanel implements MessagesView.Detail {
    private final Workspace workspace;
    private final Conversations conversations;
    private final Network network;
    private final Page page = new Page("insets 16, wrap, align center center, gapy 10", "[0:680:680,fill]", "");
    private final Paragraph digits = Widgets.named(new Paragraph("", Style.PAIRING_CODE).selectable(), "Pairing code");
    private final Paragraph ownName = new Paragraph("", Style.STRONG);
    private final Paragraph ownAddress = Widgets.named(new Paragraph("", Style.MUTED).selectable(), "Own address");
    private final Paragraph terms = new Paragraph("", Style.SMALL, Style.MUTED);
    private final JButton again;
    private final JList<Sighting> machines = new Row().newList("Nearby");
    private final JScrollPane scroller = new JScrollPane(machines);
    private final Paragraph whyNothing = new Paragraph("", Style.SMALL, Style.MUTED);
    private final JTextField address = Widgets.field("Their address", "Or type its address");
    private final JTextField code = Style.apply(Widgets.field("Their code", "Its code"), Style.ADDRESS);
    private final JButton pair = Widgets.button("&Pair", this::pair, Style.PRIMARY);
    private final Notice notice = new Notice();
    private final Notice caller = new Notice();
    private final JButton answer;
    private List<Sighting> listed = List.of();
    private boolean wasChosen;
    private boolean wasTrying;

    AddMachinePanel(Workspace workspace, Conversations conversations, Selection selection) {
        this.workspace = workspace;
        this.conversations = conversations;
        this.network = conversations.network();
        again = Widgets.button("Show a &new code", network.pairing()::show);
        answer = Widgets.button("Compare fingerprints", () -> stranger().ifPresent(selection::select));
        page.add(Widgets.label("Add a machine", Style.TITLE), "split 2, wmin 0, growx");
        page.add(Widgets.button("Cancel", selection::cancelAdding), "growx 0");
        page.add(
                new Paragraph("Open this page on both machines. Then one of you types the other's code.", Style.MUTED),
                "wmin 0");
        JPanel cards = Widgets.panel("gap 10", "[0:0:,grow 45,fill][0:0:,grow 55,fill]", "[fill]");
        cards.add(ownCard(), "wmin 0");
        cards.add(otherCard(), "wmin 0");
        page.add(cards, "wmin 0");
        page.add(notice, "wmin 0");
        page.add(caller, "wmin 0");
        Widgets.onKey(
                page,
                JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT,
                KeyStroke.getKeyStroke("ESCAPE"),
                selection::cancelAdding);
        Background.run(Introductions::ownName, ownName::update, notice::error);
    }

    private JPanel ownCard() {
        JPanel card = Widgets.card("wrap, gapy 6", "[grow,fill]", "");
        card.add(Widgets.label("This machine", Style.HEADING));
        card.add(ownName, "wmin 0");
        card.add(ownAddress, "wmin 0");
        card.add(digits, "wmin 0, pushy, aligny center");
        card.add(again, "growx 0, pushy, aligny center");
        card.add(terms, "wmin 0");
        return card;
    }

    private JPanel otherCard() {
        machines.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                code.requestFocusInWindow();
            }
        });
        machines.addListSelectionListener(event -> {
            if (!machines.isSelectionEmpty()) {
                wasChosen = true;
                address.setText("");
            }
        });
        Widgets.onEdit(address, () -> {
            if (address.getDocument().getLength() > 0) {
                machines.clearSelection();
            }
        });
        address.addActionListener(event -> code.requestFocusInWindow());
        code.addActionListener(event -> pair.doClick());
        JPanel card = Widgets.card("wrap, gapy 8", "[grow,fill]", "");
        card.add(Widgets.label("The other machine", Style.HEADING));
        card.add(scroller, "wmin 0, h 108!");
        card.add(whyNothing, "wmin 0, h 108!");
        card.add(address, "wmin 0");
        card.add(code, "split 2, wmin 0, growx");
        card.add(pair, "growx 0, growy");
        card.add(Widgets.button("No code? Compare fingerprints", this::dial, Style.LINK), "growx 0, wmin 0");
        return card;
    }

    private void pair() {
        withTarget(target -> network.pairing().tryCode(target, code.getText()));
    }

    private void dial() {
        withTarget(target -> network.dial(Destination.of(target)));
    }

    private void withTarget(Consumer<Address> action) {
        Sighting chosen = machines.getSelectedValue();
        if (chosen == null && address.getText().isBlank()) {
            notice.info("Pick the other machine, or type the address that it shows.");
            return;
        }
        network.cancelCall();
        Unlocker.withKey(workspace, page, notice, key -> {
            try {
                action.accept(chosen == null ? Address.parse(address.getText()) : chosen.address());
            } catch (InvalidInputException e) {
                notice.error(e);
            }
        });
    }

    private Optional<Conversation> stranger() {
        return conversations.list().stream()
                .filter(waiting -> waiting.peer().status() == Peer.Status.CONFIRMING)
                .findFirst();
    }

    @Override
    public JComponent component() {
        return page.scroller();
    }

    @Override
    public JComponent initialFocus() {
        return code;
    }

    @Override
    public void refresh() {
        PairingFlow pairing = network.pairing();
        digits.update(pairing.digits().orElse(""));
        digits.setVisible(pairing.digits().isPresent());
        again.setVisible(pairing.digits().isEmpty());
        ownAddress.update(network.listening().addresses().stream()
                .limit(2)
                .map(Address::toString)
                .collect(Collectors.joining("\n")));
        terms.update(pairing.codeProblem()
                .map(Wording::sentence)
                .orElse("Whoever types it becomes your contact. It works once, within ten minutes."));
        Style.apply(terms, Style.SMALL, pairing.codeProblem().isPresent() ? Style.WARNING : Style.MUTED);
        list(network.nearby().machines());
        whyNothing.update(network.nearby()
                .searchingProblem()
                .or(network.nearby()::announcingProblem)
                .map(Wording::sentence)
                .orElse("Looking… It appears here once it shows a code."));
        stranger()
                .ifPresentOrElse(
                        waiting -> caller.info(waiting.title() + " calls without a code.", answer), caller::clear);

        Optional<Ending> failedCall = network.call().flatMap(Network.Call::ending);
        boolean trying = pairing.isTrying() || (network.call().isPresent() && failedCall.isEmpty());
        pair.setEnabled(!pairing.isTrying());
        if (trying) {
            notice.info("Connecting…");
        } else if (wasTrying) {
            failedCall.map(Ending::message).or(pairing::problem).ifPresentOrElse(notice::error, notice::clear);
            code.selectAll();
            code.requestFocusInWindow();
        }
        wasTrying = trying;
    }

    /** A machine is chosen for the person if it alone shows a code. Later ones never move the choice. */
    void list(List<Sighting> found) {
        if (!found.equals(listed)) {
            List<Sighting> showing = found.stream().filter(Sighting::showsCode).toList();
            boolean first =
                    !wasChosen && showing.size() == 1 && address.getText().isEmpty();
            Sighting chosen = first ? showing.get(0) : machines.getSelectedValue();
            listed = found;
            machines.setListData(found.toArray(Sighting[]::new));
            machines.setSelectedValue(chosen == null || found.contains(chosen) ? chosen : movedTo(chosen), true);
        }
        scroller.setVisible(!found.isEmpty());
        whyNothing.setVisible(found.isEmpty());
    }

    /** A machine that was first heard over IPv6 is listed anew once it is heard over IPv4. */
    private @Nullable Sighting movedTo(Sighting chosen) {
        return listed.stream()
                .filter(machine -> machine.fingerprint().equals(chosen.fingerprint()))
                .findFirst()
                .orElse(null);
    }

    private static final class Row extends ListRow<Sighting> {
        private final JLabel name = Widgets.label("", Style.STRONG);
        private final JLabel address = Widgets.label("", Style.SMALL);

        Row() {
            super(Widgets.layout("insets 5 10 5 10, wrap, gapy 0", "[grow,fill]", ""));
            add(name, "w 0:0:");
            add(address, "w 0:0:");
        }

        @Override
        protected String describe(Sighting machine) {
            name.setText(machine.name());
            address.setText(machine.address() + (machine.showsCode() ? "" : " · shows no code"));
            address.setForeground(Palette.MUTED.color());
            return machine.name() + ", " + address.getText();
        }
    }
}
