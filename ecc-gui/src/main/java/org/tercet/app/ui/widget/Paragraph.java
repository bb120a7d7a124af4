package org.tercet.app.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.DefaultHighlighter;
import javax.swing.text.JTextComponent;
import javax.swing.text.View;
import org.jspecify.annotations.Nullable;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;

/** Read-only text that wraps to the width it is given. */
public final class Paragraph extends JTextArea {
    /** In characters. */
    static final int TAB_SIZE = 4;

    private int naturalWidth;

    public Paragraph(String text, Style... styles) {
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setTabSize(TAB_SIZE);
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
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                // Read-only text has no caret, and then nothing would show where Tab has gone.
                getCaret().setVisible(true);
            }
        });
        return this;
    }

    /** A part of the text that does something when it is clicked. */
    public record Span(int start, int end, Runnable action) {}

    /** Makes links of these parts. The text must not change afterwards. */
    public void underline(List<Span> spans) {
        // The look and feel's own highlighter would be replaced with the theme.
        setHighlighter(new DefaultHighlighter());
        try {
            for (Span span : spans) {
                getHighlighter().addHighlight(span.start(), span.end(), new Underline());
            }
        } catch (BadLocationException e) {
            throw new IllegalArgumentException(e);
        }
        MouseAdapter pointer = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                setCursor(linkAt(spans, event).isPresent() ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && event.getClickCount() == 1) {
                    linkAt(spans, event).ifPresent(link -> link.action().run());
                }
            }
        };
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
    }

    private Optional<Span> linkAt(List<Span> links, MouseEvent event) {
        int position = viewToModel2D(event.getPoint());
        return links.stream()
                .filter(link -> link.start() <= position && position < link.end())
                .findFirst();
    }

    /** Swing calls it for each line that a span wraps over. */
    private static final class Underline extends DefaultHighlighter.DefaultHighlightPainter {
        Underline() {
            super(new Color(0, true));
        }

        @Override
        public @Nullable Shape paintLayer(
                Graphics g, int start, int end, Shape bounds, JTextComponent text, View view) {
            Shape area = super.paintLayer(g, start, end, bounds, text, view);
            if (area != null) {
                Rectangle line = area.getBounds();
                g.setColor(Palette.ACCENT.color());
                g.fillRect(line.x, line.y + line.height - UIScale.scale(2), line.width, UIScale.scale(1));
            }
            return area;
        }
    }

    /** Sets the text if it differs, so that a view may refresh often without a new layout each time. */
    public void update(String text) {
        if (!text.equals(getText())) {
            setText(text);
        }
    }

    @Override
    public void setText(String text) {
        naturalWidth = 0;
        super.setText(text);
        Legible.orient(this, text);
    }

    /** Swing scrolls to a text's caret on several occasions. Only a reader who is moving that caret wants it. */
    @Override
    public void scrollRectToVisible(Rectangle area) {
        if (isFocusOwner()) {
            super.scrollRectToVisible(area);
        }
    }

    @Override
    public void setFont(Font font) {
        naturalWidth = 0;
        super.setFont(font);
    }

    /** As wide as the longest line. A text area would ask for the width it last had, and so never shrink or grow. */
    @Override
    public Dimension getPreferredSize() {
        FontMetrics metrics = getFontMetrics(getFont());
        if (naturalWidth == 0) {
            naturalWidth = getText()
                            .lines()
                            .mapToInt(line -> width(line, metrics))
                            .max()
                            .orElse(0)
                    + metrics.charWidth(' ');
        }
        int height = getWidth() == 0 ? metrics.getHeight() : super.getPreferredSize().height;
        return new Dimension(naturalWidth, height);
    }

    private static int width(String line, FontMetrics metrics) {
        int stop = TAB_SIZE * metrics.charWidth('m');
        int width = 0;
        int start = 0;
        for (int tab; (tab = line.indexOf('\t', start)) >= 0; start = tab + 1) {
            width = ((width + metrics.stringWidth(line.substring(start, tab))) / stop + 1) * stop;
        }
        return width + metrics.stringWidth(line.substring(start));
    }

    /** A drop on read-only text is meant for what lies behind it. */
    @Override
    public void updateUI() {
        super.updateUI();
        setDropTarget(null);
    }

    /** For other scripts Swing would wrap the text anew to answer, and so set off one layout after another. */
    @Override
    public int getBaseline(int width, int height) {
        return getFontMetrics(getFont()).getAscent();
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
