package org.tercet.app.ui.messages;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.link.Address;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.discovery.Sighting;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.ListRow;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;

/** Lists the machines nearby, and takes the code that one of them shows. */
final class EnterCodePanel implements MessagesView.Detail {
    private final Workspace workspace;
    private final Network network;
    private final Page page = new Page("insets 16, wrap, align center center, gapy 8", "[0:500:500,fill]", "");
    private final JList<Sighting> machines = Widgets.named(new JList<>(), "Nearby");
    private final JScrollPane scroller = new JScrollPane(machines);
    private final JPanel nothing = Widgets.card("aligny center", "[grow,fill]", "");
    private final Paragraph whyNothing = new Paragraph("", Style.MUTED);
    private final JTextField address = Widgets.field("Their address", "HOST or HOST:PORT");
    private final JTextField code = Style.apply(Widgets.field("Their code", "···-···"), Style.FINGERPRINT);
    private final JButton pair = Widgets.button("&Pair", this::pair, Style.PRIMARY);
    private final Notice notice = new Notice();
    private List<Sighting> listed = List.of();
    private boolean wasTrying;

    EnterCodePanel(Workspace workspace, Network network) {
        this.workspace = workspace;
        this.network = network;
        machines.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        machines.setCellRenderer(new Row());
        machines.setFixedCellWidth(1);
        machines.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                code.requestFocusInWindow();
            }
        });
        machines.addListSelectionListener(event -> {
            if (!machines.isSelectionEmpty()) {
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
        nothing.add(whyNothing, "wmin 0");

        JPanel fields = Widgets.panel("wrap 2, gap 12 4", "[grow,fill][170!,fill]", "[][fill]");
        fields.add(Widgets.caption("Or its &address", address));
        fields.add(Widgets.caption("I&ts code", code));
        fields.add(address, "wmin 0");
        fields.add(code);
        page.add(Widgets.label("Enter the other machine's code", Style.TITLE), "wmin 0");
        page.add(Widgets.caption("&Nearby", machines), "gaptop 4");
        page.add(scroller, "wmin 0, h 128!");
        page.add(nothing, "wmin 0, h 128!");
        page.add(fields, "wmin 0");
        page.add(notice, "wmin 0");
        page.add(Widgets.row(pair, Widgets.button("Cancel", network.pairing()::cancel)), "gaptop 4");
    }

    private void pair() {
        Sighting chosen = machines.getSelectedValue();
        if (chosen == null && address.getText().isBlank()) {
            notice.info("Pick the machine that shows the code, or type its address.");
            return;
        }
        Unlocker.withKey(workspace, page, notice, key -> {
            try {
                Address target = chosen == null ? Address.parse(address.getText()) : chosen.address();
                network.pairing().tryCode(target, code.getText());
            } catch (InvalidInputException e) {
                notice.error(e);
            }
        });
    }

    @Override
    public JComponent component() {
        return page.scroller();
    }

    @Override
    public JComponent firstStop() {
        return code;
    }

    @Override
    public void refresh() {
        list(network.nearby().machines());
        whyNothing.update(network.nearby()
                .searchingProblem()
                .map(Wording::sentence)
                .orElse("Looking… The other machine appears here once somebody presses Show a code on it."));
        boolean trying = network.pairing().isTrying();
        pair.setEnabled(!trying);
        if (trying) {
            notice.info("Pairing…");
        } else if (wasTrying) {
            network.pairing().problem().ifPresentOrElse(notice::error, notice::clear);
            code.selectAll();
            code.requestFocusInWindow();
        }
        wasTrying = trying;
    }

    /** The first machine to appear is chosen if it is alone. Later ones never move the choice. */
    void list(List<Sighting> found) {
        if (!found.equals(listed)) {
            boolean first =
                    listed.isEmpty() && found.size() == 1 && address.getText().isEmpty();
            Sighting chosen = first ? found.get(0) : machines.getSelectedValue();
            listed = found;
            machines.setListData(found.toArray(Sighting[]::new));
            machines.setSelectedValue(chosen == null || found.contains(chosen) ? chosen : movedTo(chosen), true);
        }
        scroller.setVisible(!found.isEmpty());
        nothing.setVisible(found.isEmpty());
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
            super(Widgets.layout("insets 9 12 9 12", "[grow,fill][]", ""));
            add(name, "w 0:0:");
            add(address);
        }

        @Override
        protected String describe(Sighting machine) {
            name.setText(machine.name());
            address.setText(machine.address().toString());
            address.setForeground(Palette.MUTED.color());
            return machine.name() + ", " + machine.address();
        }
    }
}
