package org.tercet.app.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;
import org.tercet.scheme.Hash;
import picocli.CommandLine.Option;

/** The hash under a signature, for peers who do not use the curve's usual one. */
final class HashOption {
    @Option(
            names = "--hash",
            paramLabel = "H",
            description = "sha256, sha384 or sha512. By default sha256, sha384 from 383 bits, sha512 from 512.")
    private @Nullable String name;

    Hash forCurve(Curve curve) {
        if (name == null) {
            return Hash.forCurve(curve);
        }
        return switch (name.toLowerCase(Locale.ROOT).replace("-", "")) {
            case "sha256" -> Hash.SHA_256;
            case "sha384" -> Hash.SHA_384;
            case "sha512" -> Hash.SHA_512;
            default -> throw new UsageException("Unknown hash \"" + name + "\": give sha256, sha384 or sha512.");
        };
    }
}
