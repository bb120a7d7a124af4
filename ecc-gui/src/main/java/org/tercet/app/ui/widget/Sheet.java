package org.tercet.app.ui.widget;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.tercet.app.ui.theme.Style;

/** A short form or question that lies over the window until it is answered. Escape cancels it. */
public final class Sheet extends JPanel {
    private static final Color SHADE = new Color(0, 0, 0, 110);

    private final JRootPane root;
    private final JPanel card = Widgets.card("wrap, gapy 8", "[grow,fill]", "");
    private final Notice notice = new Notice();
    private final JButton cancel = Widgets.button("Cancel", this::close);
    private final JButton accept;
    private final @Nullable Component formerFocus;
    private @Nullable JComponent firstField;
    private @Nullable Sheet covered;
    private boolean closed;

    /** {@code onAccept} closes the sheet once it has succeeded, by itself or through {@link #attempt}. */
    public Sheet(JComponent owner, String title, String acceptCaption, Consumer<Sheet> onAccept) {
        super(Widgets.layout("insets 16, align center center", "[fill]", ""));
        root = SwingUtilities.getRootPane(owner);
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        // Just after another sheet has closed, the focus is still on its way back.
        formerFocus =
                focused != null && focused.isShowing() ? focused : (Component) root.getClientProperty(Sheet.class);
        accept = Widgets.button(acceptCaption, () -> onAccept.accept(this), Style.PRIMARY);
        setOpaque(false);
        // An opaque card would fill the corners behind its round border.
        card.setOpaque(false);
        setFocusCycleRoot(true);
        addMouseListener(new MouseAdapter() {});
        Widgets.onKey(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, KeyStroke.getKeyStroke("ESCAPE"), cancel::doClick);
        Widgets.onKey(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, KeyStroke.getKeyStroke("ENTER"), accept::doClick);
        card.add(Widgets.label(title, Style.HEADING), "wmin 0");
        add(card, "w 480!, hmin 0");
    }

    public static boolean isOpenOver(JComponent component) {
        JRootPane root = SwingUtilities.getRootPane(component);
        return root != null && root.getGlassPane() instanceof Sheet;
    }

    public Sheet widened(int width) {
        remove(card);
        add(card, "w " + width + "!, hmin 0");
        return this;
    }

    /** For a sheet that asks nothing. Escape still closes it. */
    public Sheet withoutCancel() {
        cancel.setVisible(false);
        firstField = accept;
        return this;
    }

    public Sheet text(String text) {
        return row(new Paragraph(text));
    }

    public Sheet row(JComponent component) {
        card.add(component, "wmin 0");
        return this;
    }

    public Sheet field(String caption, JTextField field) {
        card.add(Widgets.caption(caption, field), "gaptop 4");
        if (firstField == null) {
            firstField = field;
        }
        return row(field);
    }

    /** A sheet that is open already stays underneath, and comes back afterwards. */
    public void open() {
        covered = root.getGlassPane() instanceof Sheet open ? open : null;
        JPanel buttons = Widgets.panel("", "push[][]", "");
        buttons.add(cancel);
        buttons.add(accept);
        card.add(notice, "wmin 0");
        card.add(buttons, "gaptop 8");
        root.setGlassPane(this);
        setVisible(true);
        root.validate();
        (firstField == null ? cancel : firstField).requestFocusInWindow();
    }

    public void refuse(String reason) {
        notice.error(reason);
    }

    /** Does the sheet's work off the event thread. Success closes the sheet; a failure is shown in it. */
    public <T> void attempt(Callable<T> work, Consumer<T> onSuccess) {
        Component typing = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        setWorking(true);
        Background.run(
                work,
                result -> {
                    close();
                    onSuccess.accept(result);
                },
                failure -> {
                    setWorking(false);
                    notice.error(failure);
                    (typing == null ? accept : typing).requestFocusInWindow();
                });
    }

    private void setWorking(boolean working) {
        accept.setEnabled(!working);
        cancel.setEnabled(!working);
        if (working) {
            notice.info("Working…");
        }
    }

    public boolean isClosed() {
        return closed;
    }

    public void close() {
        closed = true;
        if (!equals(root.getGlassPane())) {
            return;
        }
        if (covered != null) {
            root.setGlassPane(covered);
            root.validate();
            root.repaint();
            if (covered.closed) {
                covered.close();
                return;
            }
        } else {
            setVisible(false);
            root.putClientProperty(Sheet.class, formerFocus);
            // Passphrases typed here should not stay reachable.
            root.setGlassPane(new JPanel(null));
            ((JComponent) root.getGlassPane()).setOpaque(false);
        }
        if (formerFocus != null) {
            formerFocus.requestFocusInWindow();
        }
    }

    /** Keeps mnemonics and shortcuts from reaching the view underneath. */
    @Override
    protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
        return super.processKeyBinding(key, event, condition, pressed)
                || event.isAltDown()
                || event.isControlDown()
                || event.isMetaDown();
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(SHADE);
        g.fillRect(0, 0, getWidth(), getHeight());
    }
}
