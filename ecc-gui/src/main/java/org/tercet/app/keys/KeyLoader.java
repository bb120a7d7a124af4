package org.tercet.app.keys;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.format.KeyReader;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.BareBytes;
import org.tercet.text.SmallFile;
import org.tercet.text.Text;

/** Reads a key in any form, and asks for a passphrase only if one is needed. Errors about a file start with its name. */
public final class KeyLoader {
    private static final String KIND = "key file";

    private final @Nullable Curve curve;
    private final @Nullable Supplier<char @Nullable []> passphrases;

    /** A loader with no curve and no source of passphrases. */
    public KeyLoader() {
        this(null, null);
    }

    private KeyLoader(@Nullable Curve curve, @Nullable Supplier<char @Nullable []> passphrases) {
        this.curve = curve;
        this.passphrases = passphrases;
    }

    /** Supplies the curve of raw keys, or a user's own. A file that states a named curve is still read on that one. */
    public KeyLoader withCurve(@Nullable Curve keyCurve) {
        return new KeyLoader(keyCurve, passphrases);
    }

    /** The source is asked at most once for each key, and gives null for none. What it gives is wiped after use. */
    public KeyLoader withPassphrase(Supplier<char @Nullable []> source) {
        return new KeyLoader(curve, source);
    }

    /** Reads a private key. */
    public EcPrivateKey readPrivateKey(Path file) throws IOException {
        return fromFile(file, this::readPrivateKey);
    }

    /** Reads a private key. */
    public EcPrivateKey readPrivateKey(byte[] contents) {
        Optional<ForeignKey> foreign = findForeign(contents);
        return unlocking(passphrase -> foreign.isPresent()
                ? foreign.get().privateKey(passphrase)
                : reader(passphrase).readPrivateKey(contents));
    }

    /** Reads a public key, or the public half of anything that is plainly a private key. */
    public EcPublicKey readPublicKey(Path file) throws IOException {
        return fromFile(file, this::readPublicKey);
    }

    /** Reads a public key, or the public half of anything that is plainly a private key. */
    public EcPublicKey readPublicKey(byte[] contents) {
        Optional<ForeignKey> foreign = findForeign(contents);
        if (foreign.isPresent()) {
            // Going through the private key shows whether the two halves belong together.
            ForeignKey key = foreign.get();
            return key.hasOpenPrivateKey() ? key.privateKey(null).publicKey() : key.publicKey();
        }
        return unlocking(passphrase -> reader(passphrase).readPublicKey(contents));
    }

    /** Reads a file as {@link #readPublicHalf(byte[])} reads its contents. */
    public EcPublicKey readPublicHalf(Path file) throws IOException {
        return fromFile(file, this::readPublicHalf);
    }

    /** As {@link #readPublicKey(byte[])}, but takes a bare number for a private key. Not for other people's keys. */
    public EcPublicKey readPublicHalf(byte[] contents) {
        return isBareNumber(contents) ? readPrivateKey(contents).publicKey() : readPublicKey(contents);
    }

    /** A compressed point is a byte longer than a scalar, unless that has a sign byte, and starts with 02 or 03. */
    private boolean isBareNumber(byte[] contents) {
        if (curve == null) {
            return false;
        }
        String digits = BareBytes.hexDigits(Text.mend(SmallFile.checkSize(contents, KIND)))
                .orElse("");
        boolean signByte = digits.startsWith("00") && digits.length() <= 2 * (curve.scalarBytes() + 1);
        return signByte || (!digits.isEmpty() && digits.length() <= 2 * curve.fieldBytes());
    }

    private static Optional<ForeignKey> findForeign(byte[] contents) {
        String text = Text.mend(SmallFile.checkSize(contents, KIND));
        if (text.contains(Jwk.MARK)) {
            return Optional.of(Jwk.parse(contents, text));
        }
        return OpenSshKey.find(contents, text);
    }

    private KeyReader reader(char @Nullable [] passphrase) {
        KeyReader reader = curve == null ? KeyFiles.reader() : KeyFiles.reader().withCurve(curve);
        return passphrase == null ? reader : reader.withPassphrase(passphrase);
    }

    private <K> K unlocking(Function<char @Nullable [], K> read) {
        try {
            return read.apply(null);
        } catch (PassphraseException locked) {
            char[] passphrase = passphrases == null ? null : passphrases.get();
            if (passphrase == null) {
                throw locked;
            }
            try {
                return read.apply(passphrase);
            } finally {
                Arrays.fill(passphrase, '\0');
            }
        }
    }

    private static <K> K fromFile(Path file, Function<byte[], K> read) throws IOException {
        try {
            return read.apply(SmallFile.read(file, KIND));
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        } catch (PassphraseException e) {
            throw new PassphraseException(file + ": " + e.getMessage(), e);
        }
    }
}
