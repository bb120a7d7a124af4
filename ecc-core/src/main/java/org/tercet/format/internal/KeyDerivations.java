package org.tercet.format.internal;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Objects;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.bouncy.Scrypt;

/**
 * Derives keys from the passphrase of one file. The file chooses the cost, and a PKCS#12 store may ask many times,
 * so all derivations draw on one budget.
 */
final class KeyDerivations {
    private static final long MAX_ROUNDS = 5_000_000;

    /** OpenSSL's own limit. */
    private static final long MAX_SCRYPT_BYTES = 32 << 20;

    private static final int SCRYPT_BLOCK_BYTES = 128;
    private static final int SHA_256_BLOCK_BYTES = 64;
    private static final int MAX_SCRYPT_LANE_BLOCKS = 1024;

    /** What PKCS#12 derives. */
    enum Pkcs12Purpose {
        KEY(1),
        IV(2),
        MAC(3);

        private final byte id;

        Pkcs12Purpose(int id) {
            this.id = (byte) id;
        }
    }

    private final char @Nullable [] passphrase;
    private long roundsLeft = MAX_ROUNDS;
    private boolean emptyHasTerminator = true;

    KeyDerivations(char @Nullable [] passphrase) {
        this.passphrase = passphrase;
    }

    /** Whether the empty passphrase is in use, which is tried when none is given: many stores are made with it. */
    boolean isEmpty() {
        return passphrase == null || passphrase.length == 0;
    }

    /** In PKCS#12, OpenSSL and the JDK take the empty passphrase as a lone terminator, and Windows as no bytes. */
    void dropTerminatorOfEmpty() {
        emptyHasTerminator = false;
    }

    void requirePassphrase() {
        if (passphrase == null) {
            throw refusal();
        }
    }

    PassphraseException refusal() {
        return passphrase == null ? missingPassphrase() : wrongPassphrase();
    }

    static PassphraseException missingPassphrase() {
        return new PassphraseException("The key is encrypted and needs a passphrase.");
    }

    static PassphraseException wrongPassphrase() {
        return new PassphraseException("The passphrase is wrong, or the encrypted key is damaged.");
    }

    /** RFC 8018, section 5.2. The JDK's refuses an empty salt, and lacks some of the hashes. */
    byte[] pbkdf2(PasswordHash hash, byte[] salt, int rounds, int keyBytes) {
        spend(rounds);
        byte[] secret = utf8();
        Mac hmac = hash.newHmac(secret);
        Arrays.fill(secret, (byte) 0);
        byte[] key = new byte[keyBytes];
        for (int start = 0, block = 1; start < keyBytes; start += hmac.getMacLength(), block++) {
            hmac.update(salt);
            byte[] link = ByteBuffer.allocate(Integer.BYTES).putInt(block).array();
            for (int round = 0; round < rounds; round++) {
                link = hmac.doFinal(link);
                for (int i = 0; i < Math.min(link.length, keyBytes - start); i++) {
                    key[start + i] ^= link[i];
                }
            }
        }
        return key;
    }

    byte[] scrypt(byte[] salt, int cost, int blockSize, int parallelism, int keyBytes) {
        long blocks = (long) cost * blockSize;
        if (blocks > MAX_SCRYPT_BYTES / SCRYPT_BLOCK_BYTES || (long) blockSize * parallelism > MAX_SCRYPT_LANE_BLOCKS) {
            throw tooCostly("scrypt may use 32 MiB, with r·p up to " + MAX_SCRYPT_LANE_BLOCKS);
        }
        // Mixing one block takes about as long as one round of PBKDF2. Filling one hashes the whole salt four times.
        long filling = 4L * (2 + salt.length / SHA_256_BLOCK_BYTES);
        spend((cost + filling) * blockSize * parallelism);
        byte[] secret = utf8();
        try {
            return Scrypt.derive(secret, salt, cost, blockSize, parallelism, keyBytes);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException("The key is damaged: its scrypt parameters are not valid.", e);
        } finally {
            Arrays.fill(secret, (byte) 0);
        }
    }

    /** RFC 8018, section 5.1: one digest, which starts with a key and an IV of 8 bytes each. */
    byte[] pbkdf1(PasswordHash hash, byte[] salt, int rounds) {
        spend(rounds);
        byte[] secret = utf8();
        byte[] derived = iterate(hash, rounds, secret, salt);
        Arrays.fill(secret, (byte) 0);
        return derived;
    }

    /** RFC 7292, appendix B.2. An IV is not charged to the budget: its key was, with the same rounds. */
    byte[] pkcs12(Pkcs12Purpose purpose, PasswordHash hash, byte[] salt, int rounds, int length) {
        spend(purpose == Pkcs12Purpose.IV ? 0 : rounds);
        int blockBytes = hash.blockBytes();
        byte[] secret = bmpString();
        byte[] id = inWholeBlocks(new byte[] {purpose.id}, blockBytes);
        byte[] saltBlocks = inWholeBlocks(salt, blockBytes);
        byte[] secretBlocks = inWholeBlocks(secret, blockBytes);
        ByteBuffer derived = ByteBuffer.allocate(length);
        while (derived.hasRemaining()) {
            byte[] digest = iterate(hash, rounds, id, saltBlocks, secretBlocks);
            derived.put(digest, 0, Math.min(digest.length, derived.remaining()));
            byte[] addend = inWholeBlocks(digest, blockBytes);
            addWithOneToEachBlock(saltBlocks, addend);
            addWithOneToEachBlock(secretBlocks, addend);
        }
        Arrays.fill(secret, (byte) 0);
        Arrays.fill(secretBlocks, (byte) 0);
        return derived.array();
    }

    /** OpenSSL's EVP_BytesToKey, with MD5 and one round. */
    byte[] legacyPemKey(byte[] salt, int keyBytes) {
        byte[] secret = utf8();
        ByteBuffer key = ByteBuffer.allocate(keyBytes);
        byte[] digest = {};
        while (key.hasRemaining()) {
            digest = iterate(PasswordHash.MD5, 1, digest, secret, salt);
            key.put(digest, 0, Math.min(digest.length, key.remaining()));
        }
        Arrays.fill(secret, (byte) 0);
        return key.array();
    }

    /** Hashes the parts, then that digest, and so on. */
    private static byte[] iterate(PasswordHash hash, int rounds, byte[]... parts) {
        MessageDigest digest = hash.newDigest();
        for (byte[] part : parts) {
            digest.update(part);
        }
        byte[] value = digest.digest();
        for (int round = 1; round < rounds; round++) {
            value = digest.digest(value);
        }
        return value;
    }

    /** Repeats the bytes until they fill their last block. */
    private static byte[] inWholeBlocks(byte[] bytes, int blockBytes) {
        byte[] blocks = new byte[(bytes.length + blockBytes - 1) / blockBytes * blockBytes];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = bytes[i % bytes.length];
        }
        return blocks;
    }

    /** Takes each block as a big-endian number, and adds the addend and one to it. */
    private static void addWithOneToEachBlock(byte[] blocks, byte[] addend) {
        for (int start = 0; start < blocks.length; start += addend.length) {
            int carry = 1;
            for (int i = addend.length - 1; i >= 0; i--) {
                carry += (blocks[start + i] & 0xFF) + (addend[i] & 0xFF);
                blocks[start + i] = (byte) carry;
                carry >>= Byte.SIZE;
            }
        }
    }

    private void spend(long rounds) {
        if (rounds > roundsLeft) {
            throw tooCostly("a file may ask for " + MAX_ROUNDS / 1_000_000 + " million rounds in all");
        }
        roundsLeft -= rounds;
    }

    private byte[] utf8() {
        return Spellings.utf8(passphrase == null ? new char[0] : passphrase);
    }

    private byte[] bmpString() {
        if (isEmpty()) {
            return new byte[emptyHasTerminator ? 2 : 0];
        }
        char[] characters = Objects.requireNonNull(passphrase);
        ByteBuffer encoded = ByteBuffer.allocate(Character.BYTES * (characters.length + 1));
        encoded.asCharBuffer().put(characters);
        return encoded.array();
    }

    private static InvalidInputException tooCostly(String limit) {
        return new InvalidInputException(
                "The key's derivation cost is past the limit: " + limit + ". Encrypt it again at a lower cost.");
    }
}
