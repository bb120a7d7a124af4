package org.tercet.app.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
                "Restore a backup with `ecc identity import --force KEY`, or move it away to get a new identity.");
    }

    static IdentityFile of(EcPrivateKey key, char @Nullable [] passphrase) {
        return new IdentityFile(key.publicKey(), pem(key, passphrase).lines().toList());
    }

    static IdentityFile read(StoredFile file) throws IOException {
        List<String> lines = file.read();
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

    /** Throws {@link org.tercet.PassphraseException} if it is locked, and not with this passphrase. */
    EcPrivateKey privateKey(char @Nullable [] passphrase) {
        return isLocked() && passphrase != null
                ? KeyFiles.readPrivateKey(ascii(privateLines), passphrase)
                : KeyFiles.readPrivateKey(ascii(privateLines));
    }

    void writeTo(StoredFile file) throws IOException {
        List<String> lines = new ArrayList<>(KeyFiles.toPem(publicKey).lines().toList());
        lines.addAll(privateLines);
        lines.add(0, checksum(lines));
        file.write(lines);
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
