package org.tercet.app.ui.widget;

import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Insets;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.text.DefaultCaret;
import org.tercet.app.ui.theme.Style;

/** Read-only text that wraps to the width it is given. */
public final class Paragraph extends JTextArea {
    public Paragraph(String text, Style... styles) {
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setLineWrap(true);
        setWrapStyleWord(true);
        setBorder(BorderFactory.createEmptyBorder());
        setMargin(new Insets(0, 0, 0, 0));
        // A caret that follows the text would scroll the page to it.
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setText(text);
        Style.apply(this, styles);
    }

    /** Lets the reader select and copy the text, and returns it. */
    public Paragraph selectable() {
        setFocusable(true);
        Widgets.releaseTabKey(this);
        return this;
    }

    /** Sets the text if it differs, so that a view may refresh often without a new layout each time. */
    public void update(String text) {
        if (!text.equals(getText())) {
            setText(text);
        }
    }

    /** As wide as the longest line. A text area would ask for the width it last had, and so never shrink or grow. */
    @Override
    public Dimension getPreferredSize() {
        FontMetrics metrics = getFontMetrics(getFont());
        int width = getText().lines().mapToInt(metrics::stringWidth).max().orElse(0);
        int height = getWidth() == 0 ? metrics.getHeight() : super.getPreferredSize().height;
        return new Dimension(width + metrics.charWidth(' '), height);
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, getPreferredSize().height);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        boolean rewrapped = width != getWidth();
        super.setBounds(x, y, width, height);
        if (rewrapped && getPreferredSize().height != height) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }
}
