package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.tercet.app.io.FileNames;
import org.tercet.curve.Curve;
import org.tercet.format.CurveFiles;

/** The argument C of the commands: a curve's name, or a curve file. */
final class CurveArgument {
    private CurveArgument() {}

    /** An unknown name is a wrong call; a file that is missing or bad is a failure. */
    static Curve resolve(String nameOrFile) throws IOException {
        Optional<Curve> named = Curve.find(nameOrFile);
        if (named.isPresent()) {
            return named.get();
        }
        Path file = FileNames.parse(nameOrFile);
        boolean looksLikeFile = nameOrFile.contains("/") || nameOrFile.endsWith(".properties");
        if (nameOrFile.isEmpty() || !(looksLikeFile || Files.exists(file))) {
            throw new UsageException(
                    "Unknown curve \"" + nameOrFile + "\": give a name from `ecc curves`, or a curve file.");
        }
        return CurveFiles.read(file);
    }
}
