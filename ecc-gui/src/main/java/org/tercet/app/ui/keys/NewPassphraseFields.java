package org.tercet.app.ui.keys;

import java.util.Arrays;
import java.util.Optional;
import javax.swing.JPasswordField;
import org.tercet.app.io.Passphrases;
import org.tercet.app.ui.widget.PassphraseField;
import org.tercet.app.ui.widget.Sheet;

/** The two fields in which a new passphrase is typed. */
public final class NewPassphraseFields {
    private final JPasswordField first = new PassphraseField("New passphrase");
    private final JPasswordField second = new PassphraseField("The same again");

    public Sheet addTo(Sheet sheet) {
        return sheet.field("New passphrase, of " + Passphrases.MIN_LENGTH + " characters or more", first)
                .field("The same again", second);
    }

    /** What was typed, which has no characters if both fields are empty. If it will not do, the sheet says why. */
    public Optional<char[]> read(Sheet sheet) {
        char[] passphrase = first.getPassword();
        char[] repeated = second.getPassword();
        boolean same = Arrays.equals(passphrase, repeated);
        Arrays.fill(repeated, '\0');
        if (same && (passphrase.length == 0 || Passphrases.isLongEnough(passphrase))) {
            return Optional.of(passphrase);
        }
        Arrays.fill(passphrase, '\0');
        sheet.refuse(same ? Passphrases.TOO_SHORT : "The two passphrases differ.");
        return Optional.empty();
    }
}
