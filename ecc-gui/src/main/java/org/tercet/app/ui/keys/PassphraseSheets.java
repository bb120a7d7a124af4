package org.tercet.app.ui.keys;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPasswordField;
import org.tercet.app.io.Passphrases;
import org.tercet.app.ui.widget.PassphraseField;
import org.tercet.app.ui.widget.Sheet;

/** The forms that ask for a passphrase, and the one way to use and wipe what was typed. */
public final class PassphraseSheets {
    private PassphraseSheets() {}

    /** A form with one field, not yet open. */
    public static Sheet existing(
            JComponent owner, String title, String verb, String text, BiConsumer<Sheet, char[]> onAccept) {
        JPasswordField field = new PassphraseField("Passphrase");
        return new Sheet(owner, title, verb, sheet -> {
                    field.selectAll();
                    onAccept.accept(sheet, field.getPassword());
                })
                .text(text)
                .field("Passphrase", field);
    }

    /** Likewise for a new passphrase, which is typed twice and must be long enough, or empty. {@code above} come first. */
    public static Sheet choose(
            JComponent owner,
            String title,
            String verb,
            String text,
            BiConsumer<Sheet, char[]> onAccept,
            JPasswordField... above) {
        JPasswordField first = new PassphraseField("New passphrase");
        JPasswordField second = new PassphraseField("The same again");
        Sheet form = new Sheet(owner, title, verb, sheet -> {
                    char[] passphrase = first.getPassword();
                    char[] repeated = second.getPassword();
                    boolean same = Arrays.equals(passphrase, repeated);
                    Arrays.fill(repeated, '\0');
                    if (same && (passphrase.length == 0 || Passphrases.isLongEnough(passphrase))) {
                        onAccept.accept(sheet, passphrase);
                    } else {
                        Arrays.fill(passphrase, '\0');
                        sheet.refuse(same ? Passphrases.TOO_SHORT : "The two passphrases differ.");
                    }
                })
                .text(text);
        for (JPasswordField field : above) {
            form.field(field.getName(), field);
        }
        return form.field("New passphrase, of " + Passphrases.MIN_LENGTH + " characters or more", first)
                .field("The same again", second);
    }

    /** Does the work with the passphrase off the event thread, and then wipes it. */
    static <T> BiConsumer<Sheet, char[]> use(Unlocker.Reading<char[], T> work, Consumer<T> onSuccess) {
        return (sheet, passphrase) -> sheet.attempt(
                () -> {
                    try {
                        return work.from(passphrase);
                    } finally {
                        Arrays.fill(passphrase, '\0');
                    }
                },
                onSuccess);
    }

    /** As {@link #use}, but refuses an empty one. */
    public static <T> BiConsumer<Sheet, char[]> require(Unlocker.Reading<char[], T> work, Consumer<T> onSuccess) {
        return (sheet, passphrase) -> {
            if (passphrase.length == 0) {
                sheet.refuse("Type a passphrase first.");
            } else {
                use(work, onSuccess).accept(sheet, passphrase);
            }
        };
    }
}
