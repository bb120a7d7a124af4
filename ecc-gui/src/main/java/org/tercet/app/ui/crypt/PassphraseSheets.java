package org.tercet.app.ui.crypt;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JPasswordField;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.ui.keys.NewPassphraseFields;
import org.tercet.app.ui.widget.PassphraseField;
import org.tercet.app.ui.widget.Sheet;

/** Asks for the passphrase of one message. */
final class PassphraseSheets {
    private PassphraseSheets() {}

    static void toEncrypt(JComponent owner, Consumer<Recipient> action) {
        NewPassphraseFields fields = new NewPassphraseFields();
        Sheet form = new Sheet(
                        owner,
                        "Encrypt with a passphrase",
                        "Continue",
                        sheet -> fields.read(sheet)
                                .ifPresent(passphrase -> submit(sheet, passphrase, Recipient::ofPassphrase, action)))
                .text("Whoever knows or guesses it can read the message, so take several random words. Nobody can "
                        + "recover it if you forget it.");
        fields.addTo(form).open();
    }

    static void toDecrypt(JComponent owner, Consumer<Identity> action) {
        JPasswordField field = new PassphraseField("Passphrase");
        new Sheet(
                        owner,
                        "This message has a passphrase",
                        "Continue",
                        sheet -> submit(sheet, field.getPassword(), Identity::ofPassphrase, action))
                .text("Type the one that its sender chose. It is not your identity's.")
                .field("Passphrase", field)
                .open();
    }

    private static <T> void submit(Sheet sheet, char[] passphrase, Function<char[], T> make, Consumer<T> action) {
        if (passphrase.length == 0) {
            sheet.refuse("Type a passphrase first.");
            return;
        }
        sheet.attempt(
                () -> {
                    try {
                        return make.apply(passphrase);
                    } finally {
                        Arrays.fill(passphrase, '\0');
                    }
                },
                action);
    }
}
