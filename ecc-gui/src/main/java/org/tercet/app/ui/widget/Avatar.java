package org.tercet.app.ui.widget;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.TextLayout;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import org.tercet.app.store.Contact;

/** A contact's initial on a disc. It helps to find a row, and proves nothing. */
public final class Avatar extends FlatAbstractIcon {
    private static final int SIZE = 34;
    private static final int[] COLORS = {0x3A68D4, 0x1F8577, 0x8A55C4, 0xB8601F, 0xB5457C, 0x3D8040};

    private final String initial;

    private Avatar(String initial, int rgb) {
        super(SIZE, SIZE, new Color(rgb));
        this.initial = initial;
    }

    public static Avatar of(Contact contact) {
        String initial = Character.toString(contact.name().codePointAt(0)).toUpperCase(Locale.ROOT);
        return new Avatar(initial, COLORS[Math.floorMod(contact.name().hashCode(), COLORS.length)]);
    }

    public static Avatar unknown() {
        return new Avatar("?", 0x6E7788);
    }

    @Override
    protected void paintIcon(Component owner, Graphics2D g) {
        g.fill(new Ellipse2D.Float(0, 0, SIZE, SIZE));
        g.setColor(Color.WHITE);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        TextLayout text = new TextLayout(initial, owner.getFont().deriveFont(Font.BOLD, 15f), g.getFontRenderContext());
        Rectangle2D ink = text.getBounds();
        text.draw(g, (float) (SIZE / 2.0 - ink.getCenterX()), (float) (SIZE / 2.0 - ink.getCenterY()));
    }
}
