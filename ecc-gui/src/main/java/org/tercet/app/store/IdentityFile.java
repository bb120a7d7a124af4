package org.tercet.app.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.PassphraseException;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hash;

/**
 * The file of an identity, present or old. It holds a checksum, the public key and the private key, so the halves
 * cannot drift apart, the public one needs no passphrase, and damage is not mistaken for a wrong passphrase.
 */
record IdentityFile(EcPublicKey publicKey, List<String> privateLines) {
    static final String LOCKED_PRIVATE_KEY = "-----BEGIN ENCRYPTED PRIVATE KEY-----";

    private static final String END_OF_PUBLIC_KEY = "-----END PUBLIC KEY-----";

    static StoredFile at(Path path) {
        return new StoredFile(
                path,
                "tercet-identity",
                "Restore a backup under Keys or with `ecc identity restore`, or move it away to get a new identity.");
    }

    static IdentityFile of(EcPrivateKey key, char @Nullable [] passphrase) {
        return new IdentityFile(key.publicKey(), pem(key, passphrase).lines().toList());
    }

    static IdentityFile read(StoredFile file) throws IOException {
        return parse(file, file.content());
    }

    static IdentityFile parse(StoredFile file, byte[] content) {
        List<String> lines =
                file.lines(content).stream().map(StoredFile.Line::text).toList();
        int split = lines.indexOf(END_OF_PUBLIC_KEY) + 1;
        if (split < 2 || !lines.get(0).equals(checksum(lines.subList(1, lines.size())))) {
            throw file.damaged("its checksum does not match");
        }
        return new IdentityFile(
                KeyFiles.readPublicKey(ascii(lines.subList(1, split))), lines.subList(split, lines.size()));
    }

    static String pem(EcPrivateKey key, char @Nullable [] passphrase) {
        return passphrase == null ? KeyFiles.toPem(key) : KeyFiles.toPem(key, passphrase);
    }

    boolean isLocked() {
        return privateLines.contains(LOCKED_PRIVATE_KEY);
    }

    /** Throws {@link PassphraseException} if it is locked, and not with this passphrase. */
    EcPrivateKey privateKey(char @Nullable [] passphrase) {
        return isLocked() && passphrase != null
                ? KeyFiles.readPrivateKey(ascii(privateLines), passphrase)
                : KeyFiles.readPrivateKey(ascii(privateLines));
    }

    /** Empty if it is locked, and not with this passphrase. */
    Optional<EcPrivateKey> tryUnlock(char @Nullable [] passphrase) {
        try {
            return Optional.of(privateKey(passphrase));
        } catch (PassphraseException anotherPassphrase) {
            return Optional.empty();
        }
    }

    void writeTo(StoredFile file) throws IOException {
        file.write(lines());
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(KeyFiles.toPem(publicKey).lines().toList());
        lines.addAll(privateLines);
        lines.add(0, checksum(lines));
        return lines;
    }

    @Override
    public String toString() {
        return "IdentityFile[" + publicKey.fingerprint() + "]";
    }

    private static String checksum(List<String> lines) {
        return "sha256 " + HexFormat.of().formatHex(Hash.SHA_256.newDigest().digest(ascii(lines)));
    }

    private static byte[] ascii(List<String> lines) {
        return (String.join("\n", lines) + "\n").getBytes(StandardCharsets.US_ASCII);
    }
}
