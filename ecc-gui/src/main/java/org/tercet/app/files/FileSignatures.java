package org.tercet.app.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Progress;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hash;
import org.tercet.scheme.SignatureFormat;
import org.tercet.text.BareBytes;
import org.tercet.text.SmallFile;
import org.tercet.text.Text;

/** Detached ECDSA and Ed25519 signatures over inputs of any size, as OpenSSL makes and checks them. */
public final class FileSignatures {
    private static final Pattern LONG_WORD = Pattern.compile("[\\w+/-]{40}");
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int ED25519_BYTES = 64;

    private FileSignatures() {}

    /** Where a file's signature is saved and looked for, unless the user says otherwise. */
    public static Path beside(Path file) {
        return FileNames.withSuffix(file, ".sig");
    }

    /** Signs with the curve's usual hash. */
    public static void sign(Source source, Target target, AnyPrivateKey key, Progress progress) throws IOException {
        sign(source, target, key, null, progress);
    }

    /** Writes DER for an EC key, whose hash may be chosen, and 64 bytes for an Ed25519 key. */
    public static void sign(Source source, Target target, AnyPrivateKey key, @Nullable Hash hash, Progress progress)
            throws IOException {
        target.check(source.files());
        if (key instanceof EcPrivateKey ec) {
            Hash chosen = hash == null ? Hash.forCurve(ec.curve()) : hash;
            target.write(out ->
                    out.write(Ecdsa.on(ec.curve()).withHash(chosen).signDigest(ec, digest(source, chosen, progress))));
        } else if (key instanceof Ed25519PrivateKey ed25519) {
            try (RepeatableInput message = new RepeatableInput(source, progress)) {
                target.write(out -> out.write(ed25519.sign(message)));
            }
        } else {
            throw cannotSign();
        }
    }

    /**
     * Finds the keys under which a signature is valid, each with its curve's usual hash. The source is read once for
     * each hash, not for each key. There can be several, since a second key can be made to fit an ECDSA signature.
     *
     * @throws InvalidInputException if it has the shape of a signature by none of them
     */
    public static List<AnyPublicKey> signers(
            Source source, String name, byte[] signature, Collection<AnyPublicKey> keys, Progress progress)
            throws IOException {
        SmallFile.checkSize(signature, "signature");
        Map<Hash, byte[]> digests = new HashMap<>();
        List<AnyPublicKey> signers = new ArrayList<>();
        List<InvalidInputException> misfits = new ArrayList<>();
        for (AnyPublicKey key : keys) {
            try {
                if (verify(source, name, signature, key, null, digests, progress)) {
                    signers.add(key);
                }
            } catch (InvalidInputException misfit) {
                misfits.add(misfit);
            }
        }
        if (!keys.isEmpty() && misfits.size() == keys.size()) {
            throw misfits.get(0);
        }
        return signers;
    }

    /**
     * Checks a signature, raw or in hex or base64. That of an EC key may be DER or fixed-width.
     *
     * @param name what a message calls the signature
     * @throws InvalidInputException if it does not even have the shape of a signature by such a key
     */
    public static boolean verify(
            Source source, String name, byte[] signature, AnyPublicKey key, @Nullable Hash hash, Progress progress)
            throws IOException {
        return verify(source, name, signature, key, hash, new HashMap<>(), progress);
    }

    private static boolean verify(
            Source source,
            String name,
            byte[] signature,
            AnyPublicKey key,
            @Nullable Hash hash,
            Map<Hash, byte[]> digests,
            Progress progress)
            throws IOException {
        if (key instanceof Ed25519PublicKey ed25519) {
            String wanted = "an Ed25519 key, which takes " + ED25519_BYTES + " bytes";
            byte[] reading = readings(signature, bytes -> bytes.length == ED25519_BYTES, name, wanted)
                    .get(0);
            try (InputStream in = source.open(progress)) {
                return ed25519.verify(in, reading);
            }
        }
        if (!(key instanceof EcPublicKey ec)) {
            throw cannotSign();
        }
        Curve curve = ec.curve();
        List<SignatureFormat> formats = List.of(SignatureFormat.values());
        String wanted = "a key on " + curve.name() + ", which takes strict DER or " + 2 * curve.scalarBytes()
                + " bytes of r and s";
        List<byte[]> readings = readings(
                signature, bytes -> formats.stream().anyMatch(format -> format.matches(curve, bytes)), name, wanted);
        Hash chosen = hash == null ? Hash.forCurve(curve) : hash;
        byte[] digest = digests.containsKey(chosen) ? digests.get(chosen) : digest(source, chosen, progress);
        digests.put(chosen, digest);
        Ecdsa ecdsa = Ecdsa.on(curve).withHash(chosen);
        return readings.stream()
                .anyMatch(reading -> formats.stream()
                        .anyMatch(format -> ecdsa.withFormat(format).verifyDigest(ec, digest, reading)));
    }

    /** Raw bytes can happen to look like text, so the shape alone cannot choose between the two. */
    private static List<byte[]> readings(byte[] content, Predicate<byte[]> fits, String name, String wanted) {
        Optional<byte[]> decoded = BareBytes.decode(content, fits);
        List<byte[]> readings =
                Stream.concat(Stream.of(content), decoded.stream()).filter(fits).toList();
        if (readings.isEmpty()) {
            throw new InvalidInputException(name + " is not a valid signature for " + wanted + ". "
                    + whatItIs(Text.scan(content), decoded.isPresent(), decoded.orElse(content), fits));
        }
        return readings;
    }

    private static String whatItIs(String text, boolean isDecoded, byte[] bytes, Predicate<byte[]> fits) {
        if (text.contains("BEGIN SSH SIGNATURE")) {
            return "It is OpenSSH's own form, which ssh-keygen -Y verify checks.";
        } else if (text.contains("BEGIN PGP")) {
            return "It is OpenPGP's form, which gpg --verify checks.";
        }
        if (!isDecoded && LONG_WORD.matcher(text).find()) {
            return "Hex or base64 must stand alone, with no other text around it.";
        }
        String length = "It has " + bytes.length + " bytes";
        if (bytes.length > 0 && fits.test(Arrays.copyOf(bytes, bytes.length - 1))) {
            return length + ": if one is a recovery id or a line end, take it off.";
        }
        return length + ".";
    }

    private static InvalidInputException cannotSign() {
        return new InvalidInputException("An X25519 key only agrees on secrets. Signatures take an EC or Ed25519 key.");
    }

    private static byte[] digest(Source source, Hash hash, Progress progress) throws IOException {
        MessageDigest digest = hash.newDigest();
        byte[] buffer = new byte[BUFFER_BYTES];
        try (InputStream in = source.open(progress)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                digest.update(buffer, 0, count);
            }
        }
        return digest.digest();
    }
}
