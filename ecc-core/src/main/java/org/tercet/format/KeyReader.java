package org.tercet.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.curve.Curve;
import org.tercet.format.internal.FoundKeys;
import org.tercet.format.internal.KeyStructures;
import org.tercet.format.internal.OpenSshKey;
import org.tercet.format.internal.OtherKey;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.SmallFile;

/**
 * Reads keys in every form that {@link KeyFiles} lists, with a passphrase or a curve at hand. Immutable and
 * thread-safe. {@link KeyFiles#reader} gives the first one.
 */
public final class KeyReader {
    static final KeyReader PLAIN = new KeyReader(null, false, null);

    private final @Nullable Curve curve;
    private final boolean curveIsRequired;
    private final char @Nullable [] passphrase;

    private KeyReader(@Nullable Curve curve, boolean curveIsRequired, char @Nullable [] passphrase) {
        this.curve = curve;
        this.curveIsRequired = curveIsRequired;
        this.passphrase = passphrase;
    }

    /**
     * Returns a reader that takes raw keys to be on this curve, and accepts its explicit parameters even if it is a
     * user's own. This is a hint: a file that states a named curve is still read on that one, which
     * {@link #withRequiredCurve} prevents.
     */
    public KeyReader withCurve(Curve keyCurve) {
        return new KeyReader(Objects.requireNonNull(keyCurve), false, passphrase);
    }

    /** As {@link #withCurve}, but a key on any other curve, or of another type, throws {@link InvalidInputException}. */
    public KeyReader withRequiredCurve(Curve keyCurve) {
        return new KeyReader(Objects.requireNonNull(keyCurve), true, passphrase);
    }

    /**
     * Returns a reader that unlocks encrypted keys. The array is not copied, so that wiping it after use leaves no
     * copy in the reader. If the passphrase is wrong, it is also tried with its accents composed and decomposed.
     */
    public KeyReader withPassphrase(char[] keyPassphrase) {
        return new KeyReader(curve, curveIsRequired, Objects.requireNonNull(keyPassphrase));
    }

    /** Reads a file as {@link #readPrivateKey(byte[])} reads its contents. */
    public EcPrivateKey readPrivateKey(Path file) throws IOException {
        return readPrivateKey(file, EcPrivateKey.class);
    }

    /**
     * Reads the one private key that the contents hold, which must be an EC key.
     *
     * @throws PassphraseException if it is encrypted, and the passphrase is missing or wrong
     * @throws InvalidInputException if there is no valid key, or more than one
     */
    public EcPrivateKey readPrivateKey(byte[] contents) {
        return readPrivateKey(contents, EcPrivateKey.class);
    }

    /** Reads a file as {@link #readPrivateKey(byte[], Class)} reads its contents. */
    public <K extends AnyPrivateKey> K readPrivateKey(Path file, Class<K> type) throws IOException {
        byte[] contents = SmallFile.read(file, "key file");
        try {
            return readPrivateKey(contents, type);
        } finally {
            Arrays.fill(contents, (byte) 0);
        }
    }

    /**
     * As {@link #readPrivateKey(byte[])}, for a key of this type. {@code AnyPrivateKey.class} takes whichever is there.
     * A raw key is always taken for an EC key.
     */
    public <K extends AnyPrivateKey> K readPrivateKey(byte[] contents, Class<K> type) {
        FoundKeys found = find(contents);
        AnyPrivateKey key = found.form().privateKey(passphrase);
        refuseRivals(found, type == EcPrivateKey.class);
        return checked(key, key.algorithm(), key instanceof EcPrivateKey ec ? ec.curve() : null, type);
    }

    /** Reads a file as {@link #readPublicKey(byte[])} reads its contents. */
    public EcPublicKey readPublicKey(Path file) throws IOException {
        return readPublicKey(file, EcPublicKey.class);
    }

    /**
     * Reads an EC public key, the key in a certificate, or the public half of a private key.
     *
     * @throws PassphraseException if there is only an encrypted key, and the passphrase is missing or wrong
     * @throws InvalidInputException if there is no valid key, or more than one
     */
    public EcPublicKey readPublicKey(byte[] contents) {
        return readPublicKey(contents, EcPublicKey.class);
    }

    /** Reads a file as {@link #readPublicKey(byte[], Class)} reads its contents. */
    public <K extends AnyPublicKey> K readPublicKey(Path file, Class<K> type) throws IOException {
        return readPublicKey(SmallFile.read(file, "key file"), type);
    }

    /**
     * As {@link #readPublicKey(byte[])}, for a key of this type. {@code AnyPublicKey.class} takes whichever is there.
     * A raw key is always taken for an EC key.
     */
    public <K extends AnyPublicKey> K readPublicKey(byte[] contents, Class<K> type) {
        FoundKeys found = find(contents);
        AnyPublicKey key = found.form().publicKey(passphrase);
        refuseRivals(found, type == EcPublicKey.class);
        return checked(key, key.algorithm(), key instanceof EcPublicKey ec ? ec.curve() : null, type);
    }

    private FoundKeys find(byte[] contents) {
        return new FoundKeys(SmallFile.checkSize(contents, "key file"), curve);
    }

    /** An OpenSSH key is picked from among other forms and types, which may hold the key that was meant. */
    private static void refuseRivals(FoundKeys found, boolean onlyEcServes) {
        if (found.form() instanceof OpenSshKey key) {
            OtherKey.refuseRivals(found.beside(key), onlyEcServes);
        }
    }

    <K> K checked(Object key, String algorithm, @Nullable Curve found, Class<K> type) {
        if (curveIsRequired && !Objects.equals(found, curve)) {
            throw new InvalidInputException("This key is " + (found == null ? algorithm : "on " + found)
                    + ", and one on " + curve + " is needed.");
        }
        if (type.isInstance(key)) {
            return type.cast(key);
        }
        String wanted = type.getSimpleName().replaceFirst("(Private|Public)Key", "");
        throw wanted.equals("Ec")
                ? KeyStructures.foreignKey(algorithm)
                : new InvalidInputException(
                        "This key's type is " + algorithm + ", and an " + wanted + " key is needed.");
    }
}
