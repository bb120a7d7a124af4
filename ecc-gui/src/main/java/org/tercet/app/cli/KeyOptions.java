package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.keys.KeyLookup;
import org.tercet.curve.Curve;
import org.tercet.format.internal.Algorithm25519;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What it may take to read a key file: its passphrase and its curve. */
final class KeyOptions {
    @Option(
            names = "--curve",
            paramLabel = "C",
            description = "The curve of a key in bare hex or base64, or the curve file of a key on your own curve.")
    private @Nullable String curveName;

    @Mixin
    private final PassphraseOption passphrase = new PassphraseOption();

    private @Nullable Curve curve;
    private @Nullable Algorithm25519 type25519;
    private boolean curveUsed;

    KeyFile read(Path file, Shell shell) throws IOException {
        return read(file, shell, passphrases(shell));
    }

    KeyFile read(Path file, Shell shell, Passphrases source) throws IOException {
        KeyFile.refuseSecretAsName(FileNames.name(file));
        resolveCurve();
        return prepared(KeyFile.of(Shell.nameOf(file), shell.read(file, "a key file"), curve, source), shell);
    }

    /** A file of recipients. */
    KeyFile readList(Path file, Shell shell) throws IOException {
        KeyFile.refuseSecretAsName(FileNames.name(file));
        resolveCurve();
        byte[] content = shell.read(file, "a list of recipients", KeyFile.MAX_LIST_BYTES);
        return prepared(KeyFile.ofList(Shell.nameOf(file), content, curve, passphrases(shell)), shell);
    }

    /** The key of a contact or in a file. */
    KeyFile find(String contactOrFile, Shell shell) throws IOException {
        return contactOrFile.equals(Shell.STANDARD_INPUT.toString())
                ? read(Shell.STANDARD_INPUT, shell)
                : KeyLookup.find(contactOrFile, shell.home().contacts(), file -> read(file, shell));
    }

    /** Refuses the options that nothing needed. Call it once the keys have been read, and before any output. */
    void requireUsed() {
        passphrase.requireUsed();
        if (curveName != null && !curveUsed) {
            throw new UsageException(
                    "--curve has no effect here, since no key file is on " + curveName + ". Leave it out.");
        }
    }

    boolean hasCurve() {
        return curveName != null;
    }

    boolean hasPassphraseFile() {
        return !passphrase.files().isEmpty();
    }

    char[] newPassphrase(Shell shell) throws IOException {
        return passphrase.choose(shell);
    }

    Passphrases passphrases(Shell shell) {
        return passphrase.source(shell);
    }

    /** Takes this key's curve for the keys that are read from now on, unless the user has named one. */
    void assumeCurveOf(AnyPrivateKey key) {
        if (curveName == null) {
            curve = key instanceof EcPrivateKey ec ? ec.curve() : null;
            type25519 = Algorithm25519.find(key.algorithm()).orElse(null);
        }
    }

    List<Path> files() {
        return passphrase.files();
    }

    private KeyFile prepared(KeyFile file, Shell shell) {
        return file.assuming(type25519).notingTo(shell::note).checking(key -> curveUsed |= isOnCurve(key));
    }

    private boolean isOnCurve(AnyPublicKey key) {
        return key instanceof EcPublicKey ec
                ? ec.curve().equals(curve)
                : Algorithm25519.find(key.algorithm())
                        .filter(type -> type == type25519)
                        .isPresent();
    }

    private void resolveCurve() throws IOException {
        if (curve == null && curveName != null) {
            type25519 = Algorithm25519.find(curveName).orElse(null);
            curve = type25519 == null ? CurveArgument.resolve(curveName) : null;
        }
    }
}
