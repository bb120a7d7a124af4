package org.tercet.app.io;

import java.io.IOException;
import org.tercet.PassphraseException;

/** Where a passphrase comes from. It is asked only when a key turns out to be locked. */
@FunctionalInterface
public interface Passphrases {
    /** The fewest characters of a new passphrase that a person types. Whoever has the file can guess without limit. */
    int MIN_LENGTH = 12;

    String TOO_SHORT =
            "That passphrase is too short. Take at least " + MIN_LENGTH + " characters, such as four random words.";

    /** Has no passphrase to give. */
    Passphrases NONE = what -> {
        throw new PassphraseException("A passphrase is needed for " + what + ".");
    };

    static boolean isLongEnough(char[] passphrase) {
        return Character.codePointCount(passphrase, 0, passphrase.length) >= MIN_LENGTH;
    }

    /** Always gives a copy of this passphrase. */
    static Passphrases of(char[] passphrase) {
        return what -> passphrase.clone();
    }

    /**
     * Returns a passphrase, which the caller wipes after use.
     *
     * @param what the thing to unlock, such as "the identity" or a file's name
     * @throws PassphraseException if there is none to be had
     */
    char[] ask(String what) throws IOException;
}
