package org.tercet.app.ui;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.InputEvent;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.theme.Theme;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Preferences;

/** The column of buttons that chooses the view, the switch between light and dark, and About. */
final class NavigationRail extends JPanel {
    private static final int ICON_SIZE = 22;

    private final Preferences preferences;
    private final Map<Section, RailButton> buttons = new EnumMap<>(Section.class);
    private final RailButton themeButton;

    NavigationRail(Preferences preferences, Consumer<Section> onChoice) {
        super(Widgets.layout("insets 8 5 8 5, wrap, gapy 2", "[78!,fill]", ""));
        this.preferences = preferences;
        Style.apply(this, Style.RAIL);
        for (Section section : Section.values()) {
            RailButton button = new RailButton(Integer.toString(buttons.size() + 1), () -> onChoice.accept(section));
            button.show(section.title(), section.glyph());
            buttons.put(section, button);
            add(button);
        }
        themeButton = new RailButton("T", this::switchTheme);
        offerOtherTheme();
        add(themeButton, "pushy, aligny bottom");
        RailButton about = new RailButton("I", () -> About.open(this));
        about.show("About", Glyph.INFO);
        add(about);
    }

    void select(Section chosen) {
        buttons.forEach((section, button) -> button.setSelected(section == chosen));
    }

    /** Puts a dot on a section in which something waits for the person. */
    void flag(Section section, boolean waiting) {
        RailButton button = buttons.get(section);
        if (button != null && button.flagged != waiting) {
            button.flagged = waiting;
            button.repaint();
        }
    }

    private void switchTheme() {
        Theme next = Theme.current().other();
        preferences.setDark(next == Theme.DARK);
        next.apply();
        offerOtherTheme();
    }

    private void offerOtherTheme() {
        boolean dark = Theme.current() == Theme.DARK;
        themeButton.show(dark ? "Light" : "Dark", dark ? Glyph.SUN : Glyph.MOON);
    }

    private static final class RailButton extends JButton {
        private boolean flagged;

        RailButton(String key, Runnable action) {
            KeyStroke shortcut = Widgets.shortcut(key);
            setHorizontalTextPosition(CENTER);
            setVerticalTextPosition(BOTTOM);
            setRequestFocusEnabled(false);
            setToolTipText(InputEvent.getModifiersExText(shortcut.getModifiers()) + "+" + key);
            Style.apply(this, Style.RAIL_BUTTON);
            addActionListener(event -> action.run());
            Widgets.onKey(this, WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), action);
            Widgets.onKey(this, WHEN_IN_FOCUSED_WINDOW, shortcut, action);
        }

        void show(String title, Glyph glyph) {
            setText(title);
            setIcon(glyph.icon(ICON_SIZE, Palette.MUTED));
        }

        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            if (flagged) {
                Graphics2D dot = (Graphics2D) g.create();
                FlatUIUtils.setRenderingHints(dot);
                dot.setColor(Palette.DANGER.color());
                dot.fillOval(getWidth() / 2 + UIScale.scale(10), UIScale.scale(6), UIScale.scale(9), UIScale.scale(9));
                dot.dispose();
            }
        }
    }
}
