package org.tercet.app.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.Position;
import javax.swing.text.Utilities;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;

/** Read-only text that wraps to the width it is given. */
public final class Paragraph extends JTextArea {
    /** In characters. */
    static final int TAB_SIZE = 4;

    private List<Span> links = List.of();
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
        links = spans;
        MouseAdapter pointer = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                setCursor(linkAt(event).isPresent() ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && event.getClickCount() == 1) {
                    linkAt(event).ifPresent(link -> link.action().run());
                }
            }
        };
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
    }

    private Optional<Span> linkAt(MouseEvent event) {
        return links.stream()
                .filter(link -> linesOf(link).stream().anyMatch(line -> line.contains(event.getPoint())))
                .findFirst();
    }

    /** Where a span stands: one box for each line that it wraps over. */
    private List<Rectangle> linesOf(Span span) {
        List<Rectangle> lines = new ArrayList<>();
        try {
            for (int start = span.start(), end; start < span.end(); start = end) {
                end = Math.max(start + 1, Math.min(span.end(), Utilities.getRowEnd(this, start) + 1));
                lines.add(getUI().modelToView2D(this, start, Position.Bias.Forward)
                        .createUnion(getUI().modelToView2D(this, end, Position.Bias.Backward))
                        .getBounds());
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
        return lines;
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        g.setColor(Palette.ACCENT.color());
        for (Span link : links) {
            linesOf(link)
                    .forEach(line ->
                            g.fillRect(line.x, line.y + line.height - UIScale.scale(2), line.width, UIScale.scale(1)));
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
