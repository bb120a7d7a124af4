package org.tercet.app.ui.keys;

import java.util.List;
import javax.swing.JComponent;
import org.tercet.app.files.WeakCurves;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.key.AnyPublicKey;

/** The window's counterpart of {@code --allow-weak}. */
public final class WeakKeySheet {
    private WeakKeySheet() {}

    /** Runs the action at once if no key is weak, and otherwise only if the person agrees. */
    public static void confirm(JComponent owner, List<? extends AnyPublicKey> keys, Runnable action) {
        keys.stream()
                .flatMap(key -> WeakCurves.objection(key).stream())
                .findFirst()
                .ifPresentOrElse(objection -> ask(owner, objection, action), action);
    }

    private static void ask(JComponent owner, String objection, Runnable action) {
        new Sheet(owner, "Use a weak key?", "Use it anyway", sheet -> {
                    sheet.close();
                    action.run();
                })
                .text(objection)
                .text("Others may be able to read what is encrypted to it, and to forge its signatures.")
                .open();
    }
}
