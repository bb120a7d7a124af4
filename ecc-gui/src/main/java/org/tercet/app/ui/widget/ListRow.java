package org.tercet.app.ui.widget;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.LayoutManager;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import org.tercet.app.ui.theme.Palette;

/** A list's row of several labels, with a rounded selection that shows where the keyboard is. */
public abstract class ListRow<T> extends JPanel implements ListCellRenderer<T> {
    private boolean selected;
    private boolean focused;

    protected ListRow(LayoutManager layout) {
        super(layout, false);
    }

    /** A list of such rows, in which one can be chosen. It is as wide as its place, and long texts are cut. */
    public final JList<T> newList(String name) {
        JList<T> list = Widgets.named(new JList<>(), name);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(this);
        list.setFixedCellWidth(1);
        return list;
    }

    /** Fills the labels, and returns what a screen reader should say. */
    protected abstract String describe(T value);

    @Override
    public Component getListCellRendererComponent(
            JList<? extends T> list, T value, int index, boolean isSelected, boolean hasFocus) {
        boolean dropTarget =
                list.getDropLocation() != null && list.getDropLocation().getIndex() == index;
        selected = isSelected || dropTarget;
        focused = hasFocus || dropTarget;
        setBackground(list.getSelectionBackground());
        getAccessibleContext().setAccessibleName(describe(value));
        // A renderer is in no window, so nothing else tells its layout that the texts have changed.
        invalidate();
        return this;
    }

    @Override
    public boolean isOpaque() {
        return false;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        int arc = UIScale.scale(12);
        if (selected) {
            g.setColor(getBackground());
            g.fillRoundRect(0, 0, getWidth(), getHeight(), arc, arc);
        }
        if (focused) {
            g.setColor(Palette.ACCENT.color());
            g.drawRoundRect(0, 0, getWidth() - 1, getHeight() - 1, arc, arc);
        }
        g.dispose();
    }
}
