package org.tercet.app.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tercet.scheme.Hash;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The hash under a signature, for peers who do not use the curve's usual one. */
final class HashOption {
    @Option(
            names = "--hash",
            paramLabel = "H",
            converter = Converter.class,
            description =
                    "For ECDSA: sha256, sha384 or sha512. By default sha256, sha384 from 383 bits, sha512 from 512.")
    private @Nullable Hash hash;

    /** Null for the usual one of a key with this algorithm. */
    @Nullable
    Hash chosen(String algorithm) {
        if (hash != null && algorithm.equals("Ed25519")) {
            throw new UsageException("Ed25519 has its own hash. Leave out --hash.");
        }
        return hash;
    }

    static final class Converter implements ITypeConverter<Hash> {
        @Override
        public Hash convert(String name) {
            return switch (name.toLowerCase(Locale.ROOT).replace("-", "")) {
                case "sha256" -> Hash.SHA_256;
                case "sha384" -> Hash.SHA_384;
                case "sha512" -> Hash.SHA_512;
                default ->
                    throw new TypeConversionException("unknown hash \"" + name + "\"; give sha256, sha384 or sha512");
            };
        }
    }
}
