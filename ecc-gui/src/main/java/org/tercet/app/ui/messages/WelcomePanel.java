package org.tercet.app.ui.messages;

import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;

/** What a window with no contact shows. */
final class WelcomePanel implements MessagesView.Detail {
    private final Page page = new Page("insets 16, wrap, align center center, gapy 12", "[0:460:460,fill]", "");
    private final JButton add;

    WelcomePanel(Runnable addMachine) {
        add = Widgets.button("&Add a machine", addMachine, Style.PRIMARY);
        page.add(new JLabel(Glyph.CURVE.icon(44, Palette.ACCENT), JLabel.LEADING));
        page.add(Widgets.label("Talk to another machine, privately", Style.TITLE), "wmin 0");
        page.add(
                new Paragraph("Text and files go straight there, encrypted. No server, no account.", Style.MUTED),
                "wmin 0");
        page.add(
                new Paragraph(
                        "Add a machine on both sides, and type one's code on the other. From then on they find each other whenever Tercet is open."),
                "wmin 0");
        page.add(add, "growx 0, gaptop 4");
    }

    @Override
    public JComponent component() {
        return page.scroller();
    }

    @Override
    public JComponent initialFocus() {
        return add;
    }
}
