package org.tercet.app.ui.widget;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Insets;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.undo.UndoManager;
import org.tercet.app.ui.theme.Palette;

/** A box for several lines of text, with undo and with a hint while it is empty. */
public final class TextBox extends JTextArea {
    private final JScrollPane scroller;
    private final String hint;

    public TextBox(String name, String hint, int rows) {
        super(rows, 0);
        this.hint = hint;
        setLineWrap(true);
        setTabSize(Paragraph.TAB_SIZE);
        setWrapStyleWord(true);
        Widgets.named(this, name);
        Widgets.releaseTabKey(this);
        installUndo();
        Menu.attachEditing(this);
        // A document must not be changed while it tells its listeners, and the direction is a property of it.
        Widgets.onEdit(this, () -> SwingUtilities.invokeLater(() -> Legible.orient(this, getText())));
        scroller =
                new JScrollPane(this, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    }

    /** The component to add to a parent. */
    public JScrollPane scroller() {
        return scroller;
    }

    /** A box of one row asks for room for all its text, and its parent says when it must scroll. */
    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getRows() == 1
                ? new Dimension(0, getPreferredSize().height)
                : super.getPreferredScrollableViewportSize();
    }

    private void installUndo() {
        UndoManager history = new UndoManager();
        getDocument().addUndoableEditListener(history);
        Widgets.onKey(this, WHEN_FOCUSED, Widgets.shortcut("Z"), () -> {
            if (isEditable() && history.canUndo()) {
                history.undo();
            }
        });
        Widgets.onKey(this, WHEN_FOCUSED, Widgets.shortcut("shift Z"), () -> {
            if (isEditable() && history.canRedo()) {
                history.redo();
            }
        });
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        if (getDocument().getLength() == 0) {
            Insets insets = getInsets();
            g.setColor(Palette.MUTED.color());
            FlatUIUtils.drawString(
                    this, g, hint, insets.left, insets.top + g.getFontMetrics().getAscent());
        }
    }
}
