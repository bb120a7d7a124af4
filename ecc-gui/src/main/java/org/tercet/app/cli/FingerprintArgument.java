package org.tercet.app.cli;

import org.tercet.app.peer.Fingerprints;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the value of {@code --allow} or {@code --expect}. */
final class FingerprintArgument implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
        return Fingerprints.parse(text)
                .orElseThrow(() -> new TypeConversionException("give a whole fingerprint of 40 hex digits, as"
                        + " `ecc pubkey --fingerprint` prints it on the peer's machine"));
    }
}
