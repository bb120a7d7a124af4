package org.tercet.app.ui;

import org.tercet.app.ui.theme.Glyph;

/** The views of the window, in the order of the navigation rail. */
enum Section {
    MESSAGES("Messages", Glyph.MESSAGES),
    ENCRYPT("Encrypt", Glyph.LOCK),
    SIGN("Sign", Glyph.SIGNATURE),
    KEYS("Keys", Glyph.KEY),
    LAB("Lab", Glyph.FLASK);

    private final String title;
    private final Glyph glyph;

    Section(String title, Glyph glyph) {
        this.title = title;
        this.glyph = glyph;
    }

    String title() {
        return title;
    }

    Glyph glyph() {
        return glyph;
    }
}
