package org.tercet.app.ui.messages;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Legible;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;

/** Shows all of a long text over the window, in pages, since laying out a megabyte at once would stall it. */
final class TextReader {
    private static final int PAGE_CHARACTERS = 20_000;

    private final List<String> pages;
    private final Style[] styles;
    private final Notice errors;
    private final Page view = new Page("insets 0 0 0 8", "[grow,fill]", "[top]");
    private final JLabel place = Widgets.label("", Style.MUTED, Style.SMALL);
    private final JButton previous = Widgets.button("Previous", () -> turn(-1), Style.LINK);
    private final JButton next = Widgets.button("Next", () -> turn(1), Style.LINK);
    private int shown;

    private TextReader(String text, Style[] styles, Notice errors) {
        this.pages = pagesOf(text);
        this.styles = styles;
        this.errors = errors;
    }

    static void open(JComponent owner, String title, String text, Style[] styles, Notice errors) {
        var reader = new TextReader(text, styles, errors);
        JRootPane root = owner.getRootPane();
        reader.view.scroller().setPreferredSize(new Dimension(0, root.getHeight() - UIScale.scale(210)));
        JPanel turning = Widgets.row(Widgets.copyButton("Copy all", () -> text, Style.LINK));
        if (reader.pages.size() > 1) {
            turning.add(reader.previous, "gapleft 24");
            turning.add(reader.place);
            turning.add(reader.next);
        }
        reader.turn(0);
        new Sheet(owner, title, "Close", Sheet::close)
                .withoutCancel()
                .widened(Math.min(900, UIScale.unscale(root.getWidth()) - 48))
                .row(reader.view.scroller())
                .row(turning)
                .open();
    }

    /** A page ends with a line if one ends in its second half, and never inside a character. */
    static List<String> pagesOf(String text) {
        List<String> pages = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            end = Math.min(text.length(), start + PAGE_CHARACTERS);
            if (end < text.length()) {
                int line = text.substring(start, end).lastIndexOf('\n') + 1;
                end = line > PAGE_CHARACTERS / 2
                        ? start + line
                        : Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end;
            }
            pages.add(text.substring(start, end));
        }
        return pages;
    }

    private void turn(int by) {
        shown += by;
        Paragraph text =
                Widgets.named(new Paragraph(Legible.spelled(pages.get(shown)), styles).selectable(), "Whole text");
        WebLink.install(text, errors);
        view.removeAll();
        view.add(text, "wmin 0");
        view.scroller().getViewport().setViewPosition(new Point());
        view.revalidate();
        view.repaint();
        place.setText("Page " + (shown + 1) + " of " + pages.size());
        previous.setEnabled(shown > 0);
        next.setEnabled(shown < pages.size() - 1);
    }
}
