package org.tercet.format.internal;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;

/** Says what a file is that holds no key which the library reads, and how to get one from it. */
final class OtherFiles {
    private static final int JKS_MAGIC = 0xFEEDFEED;
    private static final int JCEKS_MAGIC = 0xCECECECE;
    private static final String BASE58 = "[1-9A-HJ-NP-Za-km-z]";
    private static final String SAVE_ALONE = " Save the key's value alone, in hex or base64, in a file of its own.";

    private OtherFiles() {}

    /** For a file whose only armored blocks have labels such as this. */
    static InvalidInputException refusal(String label) {
        if (label.equals("EC PARAMETERS")) {
            return KeyBlock.parametersOnly();
        }
        if (label.startsWith("RSA") || label.startsWith("DSA")) {
            return KeyStructures.foreignKey(label.substring(0, 3));
        }
        if (label.startsWith("PGP") && label.contains("KEY")) {
            return new InvalidInputException("This is an OpenPGP key. gpg --export-ssh-key converts a public one.");
        }
        return new InvalidInputException(
                label.contains("SSH") && label.contains("KEY")
                        ? "This is an SSH key in a form that is not read. Decode it if the whole file is in base64, or else convert it with ssh-keygen -i."
                        : "This holds no EC key or certificate, only a block labelled " + label + ".");
    }

    static InvalidInputException refusal(byte[] file, String text, @Nullable Curve supplied) {
        if (file.length > 2 && file[0] == Der.OID && file[1] == file.length - 2) {
            return KeyBlock.parametersOnly();
        }
        return new InvalidInputException(fromText(text).orElseGet(() -> fromBytes(file, text, supplied)));
    }

    private static Optional<String> fromText(String text) {
        String said = null;
        if (text.contains("--END ")) {
            said = "The key is truncated: its BEGIN line is missing or damaged. Copy the whole block again.";
        } else if (text.contains("BEGIN ") && text.contains("END ")) {
            said = "The dashes of the key's BEGIN line are damaged. It needs five hyphens on each side.";
        } else if (text.startsWith("untrusted comment:")) {
            said = "This is a file of minisign or signify, whose formats are not supported. Use that tool for it.";
        } else if (text.matches("\\[[\\d\\s,]{63,}+]\\s*+")) {
            said = "This is a JSON array of bytes, as Solana keeps a key. Write them in hex, and give the curve, which"
                    + " for Solana is Ed25519.";
        } else if (text.contains(FoundKeys.JWK_MARK)) {
            said = "This is a JWK, which the ecc command reads and the library does not. Convert it to PEM.";
        } else if (text.contains("ecdsa-sha2-") || text.contains("ssh-ed25519")) {
            said = "This is an OpenSSH key that is damaged or truncated. Copy the whole line again.";
        } else if (text.startsWith("AAAAE2VjZHNh") || text.startsWith("AAAAC3NzaC1lZDI1NTE5")) {
            said = "This is an OpenSSH key without its first word. Copy the whole line.";
        } else if (text.startsWith("age-encryption.org/")) {
            said = "This is an encrypted message, not a key.";
        } else if (text.startsWith("PuTTY-User-Key-File")) {
            said = "This is a PuTTY key. Export it from PuTTYgen as an OpenSSH key.";
        } else if (text.matches("5" + BASE58 + "{50}|[KLc]" + BASE58 + "{51}|[xyzt]p(?:rv|ub)" + BASE58 + "{107}")) {
            said = "This is a Bitcoin key in base58. Export it from the wallet in hex, and give the curve secp256k1.";
        } else if (text.startsWith("{") && text.contains("\"kdfparams\"")) {
            said = "This is an Ethereum key store. Export the key in hex, and give the curve secp256k1.";
        } else if (text.startsWith("{\"") || text.startsWith("{\n") || text.startsWith("{ ")) {
            said = "This is JSON." + SAVE_ALONE;
        } else if (text.contains("<ECDSAKeyValue") || text.contains("ECKeyValue")) {
            said = "This is a key in XML. Export it as PEM, in .NET by ExportSubjectPublicKeyInfoPem.";
        }
        return Optional.ofNullable(said).or(() -> ageKey(text));
    }

    private static Optional<String> ageKey(String text) {
        return AgeKeyType.KEY
                .matcher(text)
                .results()
                .findFirst()
                .flatMap(key -> AgeKeyType.of(key.group()))
                .or(() -> AgeKeyType.of(text))
                .map(type -> "This is an age " + type.label()
                        + " key, which only encrypts and decrypts. An EC key is needed here.");
    }

    private static String fromBytes(byte[] file, String text, @Nullable Curve supplied) {
        int magic = file.length < Integer.BYTES ? 0 : ByteBuffer.wrap(file).getInt();
        boolean binary = IntStream.range(0, file.length).anyMatch(i -> file[i] < 0);
        if (text.isEmpty()) {
            return "The key file is empty.";
        } else if (magic == JKS_MAGIC || magic == JCEKS_MAGIC) {
            return "This is an old Java key store. Convert it with keytool -importkeystore -deststoretype pkcs12.";
        } else if (binary && RawKeys.fits(file, supplied)) {
            return "These " + file.length
                    + " bytes do not say what they are. If they are a raw key, give them in hex, as"
                    + " xxd -p writes it, and give the curve.";
        }
        return "This is not a key in any known form: PEM, DER, PKCS#12, a certificate, or base64 or hex with no other"
                + " text around it.";
    }
}
