package org.tercet.app.ui.widget;

import java.util.Arrays;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;

/** A tinted line that says how something went, in place of a dialog. It takes no room until it has something to say. */
public final class Notice extends JPanel {
    private final JLabel icon = new JLabel();
    private final Paragraph message = new Paragraph("");
    private final JPanel actions = Widgets.panel("gap 6", "", "");

    public Notice() {
        super(Widgets.layout("insets 8 10 8 10, gap 8", "[][grow,fill][]", "[center]"));
        add(icon);
        add(message, "wmin 0");
        add(actions);
        setVisible(false);
    }

    public void info(String text, JButton... buttons) {
        say(Style.INFO_TINT, Glyph.INFO, Palette.MUTED, text, buttons);
    }

    public void success(String text, JButton... buttons) {
        say(Style.GOOD_TINT, Glyph.CHECK, Palette.GOOD, text, buttons);
    }

    public void warning(String text, JButton... buttons) {
        say(Style.WARNING_TINT, Glyph.ALERT, Palette.WARNING, text, buttons);
    }

    public void error(String text, JButton... buttons) {
        say(Style.DANGER_TINT, Glyph.ALERT, Palette.DANGER, text, buttons);
    }

    public void error(Throwable failure) {
        error(Wording.explain(failure));
    }

    public void clear() {
        setVisible(false);
    }

    private void say(Style tint, Glyph glyph, Palette color, String text, JButton... buttons) {
        Style.apply(this, tint);
        icon.setIcon(glyph.icon(18, color));
        message.update(text);
        getAccessibleContext().setAccessibleName(text);
        if (!Arrays.equals(actions.getComponents(), buttons)) {
            actions.removeAll();
            Arrays.stream(buttons).forEach(actions::add);
            // A button that was in no window has missed any change of theme.
            Arrays.stream(buttons).forEach(JButton::updateUI);
        }
        actions.setVisible(buttons.length > 0);
        setVisible(true);
        revalidate();
        repaint();
    }
}
