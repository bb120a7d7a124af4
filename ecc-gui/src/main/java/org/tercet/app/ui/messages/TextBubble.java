package org.tercet.app.ui.messages;

import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.TextEntry;
import org.tercet.app.io.TerminalText;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Legible;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** One message, with its time and its receipt. Its menu copies it, and shows the bytes that carried it. */
final class TextBubble implements Transcript.Bubble {
    /** Laying out a megabyte of text would stall the window, so the rest of a long one is there to be copied. */
    private static final int SHOWN_CHARACTERS = 4000;

    private static final int SHOWN_LINES = 100;
    /** Up to this length, a line leaves room for the time beside it. */
    private static final int SHORT_LINE = 44;

    private final TextEntry entry;
    private final InstantSource clock;
    private final Runnable withdraw;
    private final JPanel panel = new JPanel(Widgets.layout("insets 6 11 6 11, gap 8 2", "[grow,fill]", ""));
    private final JLabel status = Widgets.label("");
    private final Paragraph text;
    private final Paragraph wire = new Paragraph("", Style.CODE, Style.MUTED).selectable();
    private TextEntry.@Nullable State shownState;
    private LocalDate shownOn = LocalDate.MIN;

    TextBubble(TextEntry entry, InstantSource clock, Runnable withdraw) {
        this.withdraw = withdraw;
        this.clock = clock;
        this.entry = entry;
        String start = TerminalText.clean(Wording.abridged(entry.text(), SHOWN_CHARACTERS));
        boolean tall = start.lines().count() > SHOWN_LINES;
        String spelled = Legible.spelled(
                tall ? start.lines().limit(SHOWN_LINES).collect(Collectors.joining("\n", "", "…")) : start);
        String shown = Wording.abridged(spelled, SHOWN_CHARACTERS);
        text = shown.isBlank() ? new Paragraph("(blank)", Style.MUTED) : new Paragraph(shown).selectable();
        wire.setVisible(false);

        Style.apply(panel, entry.isOutgoing() ? Style.OUTGOING : Style.INCOMING);
        if (shown.length() <= SHORT_LINE && !shown.contains("\n")) {
            panel.add(text, "split 2, wmin 0, growx");
            panel.add(status, "growx 0, aligny bottom, wrap");
        } else {
            panel.add(text, "wmin 0, wrap");
            if (tall || spelled.length() > SHOWN_CHARACTERS || entry.text().length() > SHOWN_CHARACTERS) {
                String caption = "Copy all " + Wording.count(entry.text().length(), "character");
                panel.add(Widgets.copyButton(caption, this::whole, Style.LINK), "split 2, growx 0");
            }
            panel.add(status, "growx 0, gapleft push, wmin 0, wrap");
        }
        panel.add(wire, "wmin 0, wmax 460");
        Menu.attach(panel, this::fill);
    }

    private void fill(Menu menu) {
        if (text.getSelectedText() != null) {
            menu.item("Copy the selection", text::copy);
        }
        menu.item("Copy", () -> Widgets.copy(whole()));
        if (entry.isQueued()) {
            menu.item("Withdraw", withdraw);
        }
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
            case UNSENT -> " · Waiting for a connection";
            case SENDING -> entry.delay().isPresent() ? " · They cannot store it yet" : " · Sending…";
            case WITHDRAWN -> " · Withdrawn";
            case DELIVERED -> " · Delivered";
            case UNCONFIRMED -> " · Unconfirmed; will go again";
        };
        status.setText(Wording.moment(LocalDateTime.ofInstant(entry.time(), here), today) + words);
        status.setToolTipText(entry.delay().orElse(null));
        Style.apply(status, Style.SMALL, entry.isQueued() ? Style.WARNING : Style.MUTED);
        describeWire();
    }
}
