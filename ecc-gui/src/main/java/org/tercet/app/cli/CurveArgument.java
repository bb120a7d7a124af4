package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.SmallFiles;
import org.tercet.curve.Curve;
import org.tercet.format.CurveFiles;
import org.tercet.format.internal.Algorithm25519;

/** The argument C of the commands: a curve's name, or a curve file. */
final class CurveArgument {
    private CurveArgument() {}

    /** An unknown name is a wrong call; a file that is missing or bad is a failure. */
    static Curve resolve(String nameOrFile) throws IOException {
        return resolve(nameOrFile, Function.identity(), CurveFiles::read);
    }

    static <C> C resolve(String nameOrFile, Function<Curve, C> ofNamed, Function<byte[], C> ofFile) throws IOException {
        // Names ignore punctuation, so ./p256 would pass for one.
        boolean looksLikeFile = nameOrFile.contains("/") || nameOrFile.endsWith(".properties");
        Optional<Curve> named = looksLikeFile ? Optional.empty() : Curve.find(nameOrFile);
        if (named.isPresent()) {
            return ofNamed.apply(named.get());
        }
        if (Algorithm25519.find(nameOrFile).isPresent()) {
            throw new UsageException(
                    nameOrFile + " serves only keygen, pubkey, sign, verify and agree. Give a name from `ecc curves`.");
        }
        Path file = FileNames.parse(nameOrFile);
        if (nameOrFile.isEmpty() || !(looksLikeFile || Files.exists(file))) {
            throw new UsageException(
                    "Unknown curve \"" + nameOrFile + "\": give a name from `ecc curves`, or a curve file.");
        }
        byte[] content = SmallFiles.read(file, "a curve file");
        try {
            return ofFile.apply(content);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(nameOrFile + ": " + e.getMessage(), e);
        }
    }
}
