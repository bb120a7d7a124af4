package org.tercet.format.internal;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;

/** Passphrases that look the same and are not. Systems differ in whether an accent is a character of its own. */
public final class Spellings {
    private static final int MAX_BYTES_PER_CHAR = 3;

    private Spellings() {}

    /** Tries the passphrase as given, then with its accents composed and decomposed, where that changes it. */
    public static <T> T unlock(char[] passphrase, Function<char[], T> attempt) {
        try {
            return attempt.apply(passphrase);
        } catch (PassphraseException wrong) {
            CharBuffer given = CharBuffer.wrap(passphrase);
            // The normalizer makes strings, which cannot be wiped, so it sees only what it could change.
            boolean ascii = given.chars().allMatch(c -> c < 0x80);
            for (Normalizer.Form form : List.of(Normalizer.Form.NFC, Normalizer.Form.NFD)) {
                if (!ascii && !Normalizer.isNormalized(given, form)) {
                    char[] other = Normalizer.normalize(given, form).toCharArray();
                    try {
                        return attempt.apply(other);
                    } catch (PassphraseException alsoWrong) {
                        wrong.addSuppressed(alsoWrong);
                    } finally {
                        Arrays.fill(other, '\0');
                    }
                }
            }
            String hint = hint(passphrase);
            throw hint.isEmpty() ? wrong : new PassphraseException(wrong.getMessage() + hint, wrong);
        }
    }

    /** The passphrase in UTF-8, in an array that the caller wipes. No other copy is left. */
    public static byte[] utf8(char[] passphrase) {
        ByteBuffer encoded = ByteBuffer.allocate(MAX_BYTES_PER_CHAR * passphrase.length);
        StandardCharsets.UTF_8
                .newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .encode(CharBuffer.wrap(passphrase), encoded, true);
        byte[] bytes = Arrays.copyOf(encoded.array(), encoded.position());
        Arrays.fill(encoded.array(), (byte) 0);
        return bytes;
    }

    /** Refuses a new passphrase that {@link #utf8} would alter. */
    public static void requireEncodable(char[] passphrase) {
        if (CharBuffer.wrap(passphrase).codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
            throw new InvalidInputException("The passphrase holds half of a surrogate pair, which UTF-8 cannot carry.");
        }
    }

    /** A sentence to add to a message, with its leading space, or nothing. */
    public static String hint(char[] passphrase) {
        boolean spaced =
                passphrase.length > 0 && (isBlank(passphrase[0]) || isBlank(passphrase[passphrase.length - 1]));
        if (spaced) {
            return " The passphrase that was given starts or ends with a space or a line end, which counts.";
        }
        boolean hidden = CharBuffer.wrap(passphrase)
                .chars()
                .anyMatch(c -> (c != ' ' && Character.isSpaceChar(c)) || Character.getType(c) == Character.FORMAT);
        return hidden
                ? " The passphrase that was given has a no-break space or an invisible character, which counts."
                : "";
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
