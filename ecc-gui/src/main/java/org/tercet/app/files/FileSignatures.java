package org.tercet.app.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Progress;
import org.tercet.app.io.SmallFiles;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hash;
import org.tercet.scheme.SignatureFormat;
import org.tercet.text.BareBytes;
import org.tercet.text.SmallFile;

/** Detached ECDSA signatures over inputs of any size, as {@code openssl dgst} makes and checks them. */
public final class FileSignatures {
    private static final int BUFFER_BYTES = 1 << 16;

    private FileSignatures() {}

    /** Writes a DER signature, under the curve's usual hash. */
    public static void sign(Source source, Target target, EcPrivateKey key, Progress progress) throws IOException {
        sign(source, target, key, Hash.forCurve(key.curve()), progress);
    }

    public static void sign(Source source, Target target, EcPrivateKey key, Hash hash, Progress progress)
            throws IOException {
        Ecdsa ecdsa = Ecdsa.on(key.curve()).withHash(hash);
        target.check(source.files());
        target.write(out -> out.write(ecdsa.signDigest(key, digest(source, hash, progress))));
    }

    /**
     * Checks a signature under the curve's usual hash. It may be DER or fixed-width, and raw or in hex or base64.
     *
     * @throws InvalidInputException if the file does not even have the shape of a signature on the key's curve
     */
    public static boolean verify(Source source, Path signature, EcPublicKey key, Progress progress) throws IOException {
        return verify(source, signature, key, Hash.forCurve(key.curve()), progress);
    }

    public static boolean verify(Source source, Path signature, EcPublicKey key, Hash hash, Progress progress)
            throws IOException {
        byte[] content = SmallFiles.read(signature, "a signature file");
        return verifyAny(source, readings(content, FileNames.display(signature), key.curve()), key, hash, progress);
    }

    /** Checks a signature that was pasted, in any of the forms that a file may have. */
    public static boolean verify(Source source, byte[] signature, EcPublicKey key, Progress progress)
            throws IOException {
        List<byte[]> readings = readings(SmallFile.checkSize(signature, "signature"), "That", key.curve());
        return verifyAny(source, readings, key, Hash.forCurve(key.curve()), progress);
    }

    private static boolean verifyAny(
            Source source, List<byte[]> readings, EcPublicKey key, Hash hash, Progress progress) throws IOException {
        byte[] digest = digest(source, hash, progress);
        Ecdsa ecdsa = Ecdsa.on(key.curve()).withHash(hash);
        for (byte[] reading : readings) {
            for (SignatureFormat format : SignatureFormat.values()) {
                if (ecdsa.withFormat(format).verifyDigest(key, digest, reading)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Raw bytes can happen to look like text, so the shape alone cannot choose between the two. */
    private static List<byte[]> readings(byte[] content, String name, Curve curve) {
        List<byte[]> readings = new ArrayList<>(List.of(content));
        BareBytes.decode(content).ifPresent(readings::add);
        readings.removeIf(
                bytes -> Arrays.stream(SignatureFormat.values()).noneMatch(format -> format.matches(curve, bytes)));
        if (readings.isEmpty()) {
            throw new InvalidInputException(name + " is not a valid signature for a key on " + curve.name()
                    + ": it is neither strict DER nor " + 2 * curve.scalarBytes() + " bytes of r and s.");
        }
        return readings;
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
