package org.tercet.app.ui.theme;

import java.awt.Color;
import java.util.Locale;
import javax.swing.UIManager;

/** The theme's colours, for code that paints. Ask at each painting, since the theme can change. */
public enum Palette {
    ACCENT,
    TEXT,
    MUTED,
    LINE,
    SURFACE,
    SELECTED,
    GOOD,
    WARNING,
    DANGER;

    private final String key = "Tercet." + name().toLowerCase(Locale.ROOT);

    public Color color() {
        return UIManager.getColor(key);
    }
}
