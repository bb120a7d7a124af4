package org.tercet.app.ui.theme;

import com.formdev.flatlaf.ui.FlatButtonUI;
import com.formdev.flatlaf.ui.FlatCheckBoxUI;
import com.formdev.flatlaf.ui.FlatLabelUI;
import com.formdev.flatlaf.ui.FlatToolTipUI;
import javax.swing.JComponent;
import javax.swing.UIManager;
import javax.swing.plaf.ComponentUI;

/**
 * Turns off Swing's HTML in every label, button, check box and tool tip of the program.
 *
 * <p>Swing renders any text that starts with {@code <html>}, and fetches the images it names. Names and messages come
 * from other people, so the switch sits in the look and feel, where it also reaches cell renderers and file choosers,
 * and no view has to remember it.
 */
public final class PlainText {
    private PlainText() {}

    static void enforce() {
        UIManager.put("LabelUI", LabelDelegate.class.getName());
        UIManager.put("ButtonUI", ButtonDelegate.class.getName());
        UIManager.put("CheckBoxUI", CheckBoxDelegate.class.getName());
        UIManager.put("ToolTipUI", ToolTipDelegate.class.getName());
    }

    private static ComponentUI withoutHtml(JComponent component, ComponentUI delegate) {
        component.putClientProperty("html.disable", true);
        return delegate;
    }

    /** Swing finds this by name. */
    public static final class LabelDelegate {
        private LabelDelegate() {}

        public static ComponentUI createUI(JComponent label) {
            return withoutHtml(label, FlatLabelUI.createUI(label));
        }
    }

    /** Swing finds this by name. */
    public static final class ButtonDelegate {
        private ButtonDelegate() {}

        public static ComponentUI createUI(JComponent button) {
            return withoutHtml(button, FlatButtonUI.createUI(button));
        }
    }

    /** Swing finds this by name. */
    public static final class CheckBoxDelegate {
        private CheckBoxDelegate() {}

        public static ComponentUI createUI(JComponent checkBox) {
            return withoutHtml(checkBox, FlatCheckBoxUI.createUI(checkBox));
        }
    }

    /** Swing finds this by name. */
    public static final class ToolTipDelegate {
        private ToolTipDelegate() {}

        public static ComponentUI createUI(JComponent toolTip) {
            return withoutHtml(toolTip, FlatToolTipUI.createUI(toolTip));
        }
    }
}
