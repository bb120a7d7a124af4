package org.tercet.app.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.ActionEvent;
import java.util.function.Supplier;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;

/** Short ways to make ordinary components. In a caption, {@code &} stands before the mnemonic. */
public final class Widgets {
    private static final int COPIED_MILLIS = 1500;

    private Widgets() {}

    /** A see-through panel with no margin, in which hidden components take no room. */
    public static JPanel panel(String layout, String columns, String rows) {
        JPanel panel = new JPanel(layout("insets 0, " + layout, columns, rows));
        panel.setOpaque(false);
        return panel;
    }

    /** Buttons side by side, from the leading edge. */
    public static JPanel row(JButton... buttons) {
        JPanel row = panel("gap 6", "", "");
        for (JButton button : buttons) {
            row.add(button);
        }
        return row;
    }

    /** A raised panel with round corners. */
    public static JPanel card(String layout, String columns, String rows) {
        return Style.apply(new JPanel(layout("insets 14 16 14 16, " + layout, columns, rows)), Style.CARD);
    }

    public static MigLayout layout(String layout, String columns, String rows) {
        return new MigLayout("hidemode 3, novisualpadding, " + layout, columns, rows);
    }

    public static JLabel label(String text, Style... styles) {
        return Style.apply(new JLabel(text), styles);
    }

    /** The caption of a field: its mnemonic moves the focus there, and screen readers speak it. */
    public static JLabel caption(String caption, JComponent field) {
        JLabel label = label(caption.replace("&", ""), Style.MUTED);
        int mark = caption.indexOf('&');
        if (mark >= 0) {
            label.setDisplayedMnemonic(caption.charAt(mark + 1));
            label.setDisplayedMnemonicIndex(mark);
        }
        label.setLabelFor(field);
        return label;
    }

    public static JButton button(String caption, Runnable action, Style... styles) {
        JButton button = Style.apply(new JButton(), styles);
        setCaption(button, caption);
        button.addActionListener(event -> action.run());
        onKey(button, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), button::doClick);
        return button;
    }

    /** A button with no caption. Its name is its tool tip too. */
    public static JButton iconButton(String name, Glyph glyph, Runnable action) {
        JButton button = named(button("", action, Style.LINK), name);
        button.setIcon(glyph.icon(20, Palette.MUTED));
        button.setToolTipText(name);
        return button;
    }

    public static void setCaption(AbstractButton button, String caption) {
        button.setText(caption.replace("&", ""));
        int mark = caption.indexOf('&');
        button.setMnemonic(mark < 0 ? '\0' : caption.charAt(mark + 1));
        button.setDisplayedMnemonicIndex(mark);
    }

    /** A button that puts text on the clipboard, and says for a moment that it did. */
    public static JButton copyButton(String caption, Supplier<String> text, Style... styles) {
        JButton button = button(caption, () -> copy(text.get()), styles);
        Timer restore = new Timer(COPIED_MILLIS, event -> setCaption(button, caption));
        restore.setRepeats(false);
        button.addActionListener(event -> {
            button.setText("Copied");
            restore.restart();
        });
        return button;
    }

    public static JTextField field(String name, String placeholder) {
        JTextField field = named(new JTextField(), name);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        Menu.attachEditing(field);
        return field;
    }

    public static JCheckBox checkBox(String caption, boolean ticked) {
        JCheckBox box = new JCheckBox(caption, ticked);
        box.setOpaque(false);
        return box;
    }

    /** Names a component for screen readers and for tools that drive the window. */
    public static <C extends JComponent> C named(C component, String name) {
        component.setName(name);
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    /** Lets Tab leave a text area or a table, which would otherwise keep the key for itself. */
    public static void releaseTabKey(JComponent component) {
        component.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        component.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    }

    /** These keys, such as {@code "shift Z"}, with Ctrl, or with Command on macOS. */
    public static KeyStroke shortcut(String keys) {
        return KeyStroke.getKeyStroke((SystemInfo.isMacOS ? "meta " : "ctrl ") + keys);
    }

    /** Binds a key; {@code condition} is one of {@link JComponent}'s {@code WHEN_} constants. */
    public static void onKey(JComponent component, int condition, KeyStroke key, Runnable action) {
        component.getInputMap(condition).put(key, key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }

    public static void onEdit(JTextComponent text, Runnable action) {
        text.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {
                // Plain documents have no attributes to change.
            }
        });
    }

    /** Makes {@code content} the only child of a panel that has a border layout. */
    public static void showOnly(JPanel holder, JComponent content) {
        if (holder.getComponentCount() != 1 || !holder.getComponent(0).equals(content)) {
            holder.removeAll();
            holder.add(content);
            holder.revalidate();
            holder.repaint();
        }
    }

    public static void copy(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    }
}
