package org.tercet.app.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.io.SmallFiles;
import org.tercet.app.keys.KeyLoader;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** A key file of any kind, read once, since it may be a pipe. Errors start with its name. */
public final class KeyFile {
    private final String name;
    private final byte[] content;
    private final AgeKeyList ageKeys;
    private final KeyLoader loader;

    private KeyFile(String name, byte[] content, KeyLoader loader) {
        this.name = name;
        this.content = content;
        this.ageKeys = new AgeKeyList(content);
        this.loader = loader;
    }

    /** The curve is needed only for a file that names none, or whose key is on the user's own. */
    public static KeyFile read(Path file, @Nullable Curve curve, Passphrases passphrases) throws IOException {
        String name = FileNames.display(file);
        if (FileNames.name(file).startsWith("AGE-SECRET-KEY-1")) {
            // "No such file" would repeat the secret.
            throw new InvalidInputException("A secret key must be in a file, and not on the command line.");
        }
        KeyLoader loader = new KeyLoader().withCurve(curve).withPassphrase(() -> {
            try {
                return passphrases.ask(FileNames.name(file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return new KeyFile(name, SmallFiles.read(file, "a key file"), loader);
    }

    /** Whether it holds the age tool's X25519 keys, which can only encrypt and decrypt. */
    public boolean isAge() {
        return ageKeys.holdsKeys();
    }

    public EcPrivateKey privateKey() throws IOException {
        return named(() -> loader.readPrivateKey(notAge()));
    }

    /** The public key, also of a private key file. */
    public EcPublicKey publicKey() throws IOException {
        return named(() -> loader.readPublicKey(notAge()));
    }

    /** As {@link #publicKey}, and a bare number in hex is taken for a private key. */
    public EcPublicKey publicHalf() throws IOException {
        return named(() -> loader.readPublicHalf(notAge()));
    }

    public List<Identity> identities() throws IOException {
        return named(() -> isAge() ? ageKeys.identities() : List.of(Identity.of(loader.readPrivateKey(content))));
    }

    public List<Recipient> recipients() throws IOException {
        return named(() -> isAge() ? ageKeys.recipients() : List.of(Recipient.of(loader.readPublicKey(content))));
    }

    private byte[] notAge() {
        if (isAge()) {
            throw new InvalidInputException("This is an age X25519 key, which can only encrypt and decrypt.");
        }
        return content;
    }

    private <T> T named(Supplier<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (InvalidInputException e) {
            throw new InvalidInputException(name + ": " + e.getMessage(), e);
        } catch (PassphraseException e) {
            throw new PassphraseException(name + ": " + e.getMessage(), e);
        } catch (UncheckedIOException e) {
            throw new IOException(Failures.describe(e), e);
        }
    }
}
