package org.tercet.app.store;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.TerminalText;
import org.tercet.key.EcPublicKey;

/**
 * A key that the user trusts.
 *
 * @param name what the user calls it; pairing suggests one
 * @param key a key on a named curve
 * @param address where it was last reached, as {@code HOST[:PORT]}
 */
public record Contact(
        String name, EcPublicKey key, @Nullable String address) {
    static final int MAX_NAME_LENGTH = 64;
    private static final int MAX_ADDRESS_LENGTH = 300;
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    /** Throws {@link InvalidInputException} for what could not be stored or shown safely. */
    public Contact {
        name = canonical(name);
        if (name.isEmpty() || name.codePointCount(0, name.length()) > MAX_NAME_LENGTH || !isPlain(name)) {
            throw new InvalidInputException(
                    "A contact's name must have 1 to " + MAX_NAME_LENGTH + " characters, all on one line.");
        }
        if (!key.curve().isNamed()) {
            throw new InvalidInputException("A contact's key must be on a named curve.");
        }
        address = address == null || address.isBlank() ? null : address.strip();
        if (address != null && (address.length() > MAX_ADDRESS_LENGTH || address.contains(" ") || !isPlain(address))) {
            throw new InvalidInputException("A contact's address must be HOST or HOST:PORT.");
        }
    }

    /** Ignores letter case, and the kind and number of spaces. */
    public boolean isNamed(String other) {
        return asTyped(name).equals(asTyped(other));
    }

    /** What two names share if they differ only in case, or in how the keyboard composed their accents. */
    static String folded(String name) {
        return canonical(name).toLowerCase(Locale.ROOT);
    }

    /** What two names share if they also differ in their spaces, or in characters that do not show. */
    static String asTyped(String name) {
        return SPACES.matcher(INVISIBLE.matcher(folded(name)).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }

    private static String canonical(String name) {
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
    }

    private static boolean isPlain(String text) {
        return TerminalText.cleanLine(text).equals(text);
    }
}
