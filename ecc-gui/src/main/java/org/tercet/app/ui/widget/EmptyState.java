package org.tercet.app.ui.widget;

import javax.swing.JLabel;
import javax.swing.JPanel;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;

/** Fills a place that has nothing in it yet, and says what will appear there. */
public final class EmptyState extends JPanel {
    /** Each of {@code lines} is centred and must be short enough not to need wrapping. */
    public EmptyState(Glyph glyph, String title, String... lines) {
        super(Widgets.layout("insets 12, wrap, align center center, gapy 3", "[center]", ""));
        setOpaque(false);
        add(new JLabel(glyph.icon(40, Palette.MUTED)));
        add(Widgets.label(title, Style.HEADING), "gaptop 6, gapbottom 3");
        for (String line : lines) {
            add(Widgets.label(line, Style.MUTED), "wmin 0");
        }
    }
}
