package org.tercet.app.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.beans.PropertyChangeListener;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** A panel that fills its place, scrolls downwards when that is too small, and follows the keyboard's focus. */
public final class Page extends JPanel implements Scrollable {
    private static final String FOCUS_OWNER = "permanentFocusOwner";
    private static final int SCROLL_STEP = 20;

    private final JScrollPane scroller;
    private final PropertyChangeListener focusFollower = event -> {
        if (event.getNewValue() instanceof JComponent owner && isAncestorOf(owner)) {
            reveal(owner);
        }
    };

    public Page(String layout, String columns, String rows) {
        super(Widgets.layout(layout, columns, rows));
        setOpaque(false);
        scroller =
                new JScrollPane(this, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        scroller.setOpaque(false);
        scroller.getViewport().setOpaque(false);
        scroller.getVerticalScrollBar().setOpaque(false);
        scroller.setMinimumSize(new Dimension());
    }

    /** The component to add to a parent. */
    public JScrollPane scroller() {
        return scroller;
    }

    private void reveal(JComponent owner) {
        Rectangle bounds = SwingUtilities.convertRectangle(owner.getParent(), owner.getBounds(), this);
        // Text that is partly in sight may be under the mouse, and must not move away from it.
        if (!(owner instanceof JTextComponent && getVisibleRect().intersects(bounds))) {
            scrollRectToVisible(bounds);
        }
    }

    @Override
    public void addNotify() {
        super.addNotify();
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addPropertyChangeListener(FOCUS_OWNER, focusFollower);
    }

    @Override
    public void removeNotify() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removePropertyChangeListener(FOCUS_OWNER, focusFollower);
        super.removeNotify();
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(SCROLL_STEP);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height - UIScale.scale(SCROLL_STEP);
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }
}
