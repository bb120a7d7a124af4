package org.tercet.app.ui.messages;

import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.FingerprintView;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;

/** Tells a newcomer the three steps to a first message. */
final class WelcomePanel implements MessagesView.Detail {
    private final Workspace workspace;
    private final Page page = new Page("insets 16, wrap, align center center, gapy 10", "[0:520:520,fill]", "");
    private final FingerprintView fingerprint = new FingerprintView("Your fingerprint");

    WelcomePanel(Workspace workspace, Runnable showCode, Runnable enterCode) {
        this.workspace = workspace;
        page.add(new JLabel(Glyph.CURVE.icon(44, Palette.ACCENT), JLabel.LEADING));
        page.add(Widgets.label("Talk to another machine, privately", Style.TITLE), "wmin 0");
        page.add(
                new Paragraph("Text and files go straight there, encrypted. No server, no account.", Style.MUTED),
                "wmin 0");
        JPanel steps = Widgets.panel("wrap 2, gap 12 8", "[][grow,fill]", "[top]");
        addStep(steps, "1", "One of you presses Show a code.");
        addStep(steps, "2", "The other presses Enter a code, picks that machine and types the six digits.");
        addStep(steps, "3", "Write, or drop files and folders.");
        page.add(steps, "wmin 0");
        page.add(Widgets.row(
                Widgets.button("Show a code", showCode, Style.PRIMARY), Widgets.button("Enter a code", enterCode)));
        page.add(
                new Paragraph(
                        "Or, without a code: one presses Listen, the other connects to the address that appears, and "
                                + "you compare fingerprints.",
                        Style.MUTED,
                        Style.SMALL),
                "wmin 0");
        JPanel card = Widgets.card("", "", "");
        card.add(fingerprint);
        page.add(card);
    }

    private static void addStep(JPanel steps, String number, String text) {
        steps.add(Widgets.label(number, Style.STRONG, Style.ACCENT));
        steps.add(new Paragraph(text), "wmin 0");
    }

    @Override
    public JComponent component() {
        return page.scroller();
    }

    @Override
    public void refresh() {
        fingerprint.show(workspace
                .identity()
                .map(identity -> identity.publicKey().fingerprint())
                .orElse(""));
    }
}
