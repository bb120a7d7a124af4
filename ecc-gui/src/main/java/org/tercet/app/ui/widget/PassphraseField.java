package org.tercet.app.ui.widget;

import java.awt.Component;
import javax.swing.AbstractButton;
import javax.swing.JPasswordField;
import org.jspecify.annotations.Nullable;

/** A field for a passphrase, in which the button that reveals it has an accessible name too. */
public final class PassphraseField extends JPasswordField {
    public PassphraseField(String name) {
        Widgets.named(this, name);
    }

    @Override
    protected void addImpl(Component child, @Nullable Object constraints, int index) {
        if (child instanceof AbstractButton reveal) {
            reveal.getAccessibleContext().setAccessibleName("Show the passphrase");
        }
        super.addImpl(child, constraints, index);
    }
}
