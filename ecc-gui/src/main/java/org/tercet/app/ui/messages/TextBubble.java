package org.tercet.app.ui.messages;

import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.TextEntry;
import org.tercet.app.io.TerminalText;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Legible;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** One message, with its time and its receipt. Its menu copies it, and shows the bytes that carried it. */
final class TextBubble implements Transcript.Bubble {
    /** The rest of a long text is left to the {@link TextReader}. */
    private static final int SHOWN_CHARACTERS = 2000;

    private static final int SHOWN_LINES = 20;
    /** A tab, an indented line or a fence: in a fixed-width font, the columns stay. */
    private static final Pattern CODE = Pattern.compile("\\t|\\n {2,}\\S|```");
    /** Up to this length, a line leaves room for the time beside it. */
    private static final int SHORT_LINE = 44;

    private final TextEntry entry;
    private final InstantSource clock;
    private final Notice errors;
    private final JButton withdraw;
    private final List<WebLink> links;
    private final JPanel panel = new JPanel(Widgets.layout("insets 6 11 6 11, gap 8 2", "[grow,fill]", ""));
    private final JLabel status = Widgets.label("");
    private final Paragraph text;
    private final Paragraph wire =
            Widgets.named(new Paragraph("", Style.CODE, Style.MUTED).selectable(), "Encrypted bytes");
    private TextEntry.@Nullable State shownState;
    private LocalDate shownOn = LocalDate.MIN;

    TextBubble(TextEntry entry, InstantSource clock, Runnable onWithdraw, Notice errors) {
        this.withdraw = Widgets.button("Withdraw", onWithdraw, Style.LINK);
        this.errors = errors;
        withdraw.setRequestFocusEnabled(false);
        this.clock = clock;
        this.entry = entry;
        String start = TerminalText.clean(Wording.abridged(entry.text(), SHOWN_CHARACTERS));
        boolean tall = start.lines().count() > SHOWN_LINES;
        String spelled = Legible.spelled(
                tall ? start.lines().limit(SHOWN_LINES).collect(Collectors.joining("\n", "", "…")) : start);
        String shown = Wording.abridged(spelled, SHOWN_CHARACTERS);
        Style[] font = CODE.matcher(start).find() ? new Style[] {Style.MONO} : new Style[0];
        text = shown.isBlank() ? new Paragraph("(blank)", Style.MUTED) : new Paragraph(shown, font).selectable();
        Widgets.named(text, entry.isOutgoing() ? "Your message" : "Their message");
        links = WebLink.install(text, errors);
        wire.setVisible(false);

        Style.apply(panel, entry.isOutgoing() ? Style.OUTGOING : Style.INCOMING);
        boolean cut =
                tall || spelled.length() > SHOWN_CHARACTERS || entry.text().length() > SHOWN_CHARACTERS;
        if (!cut && shown.length() <= SHORT_LINE && !shown.contains("\n")) {
            panel.add(text, "split 3, wmin 0, growx");
            panel.add(status, "growx 0");
        } else {
            panel.add(text, "wmin 0, wrap");
            if (cut) {
                panel.add(
                        Widgets.button(
                                "Read all",
                                () -> TextReader.open(panel, "The whole message", whole(), font, errors),
                                Style.LINK),
                        "split 3, growx 0");
            }
            panel.add(status, (cut ? "" : "split 2, ") + "growx 0, gapleft push, wmin 0");
        }
        panel.add(withdraw, "growx 0");
        panel.add(wire, "newline, wmin 0, wmax 460");
        Menu.attach(panel, this::fill);
    }

    private void fill(Menu menu) {
        if (text.getSelectedText() != null) {
            menu.item("Copy the selection", text::copy);
        }
        menu.item("Copy", () -> Widgets.copy(whole()));
        links.stream()
                .limit(10)
                .forEach(link -> menu.item("Open " + link.target().getHost() + "…", () -> link.ask(panel, errors)));
        menu.item(wire.isVisible() ? "Hide the encrypted bytes" : "Show the encrypted bytes", this::toggleWire)
                .setEnabled(entry.wireLength() > 0);
    }

    private String whole() {
        return TerminalText.clean(entry.text());
    }

    private void toggleWire() {
        wire.setVisible(!wire.isVisible());
        describeWire();
    }

    private void describeWire() {
        if (wire.isVisible()) {
            byte[] start = entry.wireStart();
            wire.setText(Wording.count(entry.wireLength(), "byte") + " on the wire:\n"
                    + HexFormat.ofDelimiter(" ").formatHex(start)
                    + (start.length < entry.wireLength() ? " …" : ""));
        }
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        ZoneId here = ZoneId.systemDefault();
        LocalDate today = LocalDate.ofInstant(clock.instant(), here);
        if (entry.state() != TextEntry.State.SENDING && shownState == entry.state() && shownOn.equals(today)) {
            return;
        }
        shownOn = today;
        shownState = entry.state();
        String words = switch (entry.state()) {
            case RECEIVED -> "";
            case UNSENT -> " · Waiting";
            case SENDING -> entry.delay().isPresent() ? " · They cannot store it yet" : " · Sending…";
            case WITHDRAWN -> " · Withdrawn";
            case DELIVERED -> " · Delivered";
            case UNCONFIRMED -> " · Unconfirmed";
        };
        status.setText(Wording.moment(LocalDateTime.ofInstant(entry.time(), here), today) + words);
        panel.getAccessibleContext()
                .setAccessibleName((entry.isOutgoing() ? "You, " : "They, ") + status.getText() + ": "
                        + Wording.abridged(text.getText(), 200));
        withdraw.setVisible(entry.isQueued());
        text.setEnabled(entry.state() != TextEntry.State.WITHDRAWN);
        status.setToolTipText(entry.delay().orElse(null));
        Style.apply(status, Style.SMALL, entry.isQueued() ? Style.WARNING : Style.MUTED);
        describeWire();
    }
}
