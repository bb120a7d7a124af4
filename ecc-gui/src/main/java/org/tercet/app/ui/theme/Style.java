package org.tercet.app.ui.theme;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.swing.JComponent;

/** The style classes of {@code FlatLaf.properties}. A styled component follows a change of theme by itself. */
public enum Style {
    TITLE,
    HEADING,
    STRONG,
    MUTED,
    SMALL,
    ADDRESS,
    CODE,
    MONO,
    FINGERPRINT,
    PAIRING_CODE,
    ACCENT,
    GOOD,
    WARNING,
    DANGER,
    RAIL,
    RAIL_BUTTON,
    SIDE,
    CARD,
    OUTGOING,
    INCOMING,
    INFO_TINT,
    GOOD_TINT,
    WARNING_TINT,
    DANGER_TINT,
    PRIMARY,
    LINK;

    final String styleClass = name().toLowerCase(Locale.ROOT);

    /** Replaces the component's styles, and returns it. */
    public static <C extends JComponent> C apply(C component, Style... styles) {
        String classes = Arrays.stream(styles).map(style -> style.styleClass).collect(Collectors.joining(" "));
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, classes.isEmpty() ? null : classes);
        return component;
    }
}
