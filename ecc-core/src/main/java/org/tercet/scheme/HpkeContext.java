package org.tercet.scheme;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.tercet.DecryptionException;

/** The key schedule of RFC 9180, section 5.1, and the numbered messages under its key. For one thread. */
final class HpkeContext {
    /** In the order of their KDF ids, which start at 1. */
    static final List<Hash> REGISTERED_HASHES = List.of(Hash.SHA_256, Hash.SHA_384, Hash.SHA_512);

    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;

    private final Hash hash;
    private final Hpke.Aead aead;
    private final LabeledKdf kdf;
    private final byte[] secret;
    private final byte[] scheduleContext;
    private final byte[] key;
    private final byte[] baseNonce;
    private long sequence;

    HpkeContext(int kemId, Hash hash, Hpke.Aead aead, boolean authenticated, byte[] sharedSecret, byte[] info) {
        this.hash = hash;
        this.aead = aead;
        kdf = new LabeledKdf(
                hash,
                Bytes.concat(
                        Bytes.ascii("HPKE"), Bytes.uint16(kemId), Bytes.uint16(kdfId(hash)), Bytes.uint16(aead.id)));
        scheduleContext = Bytes.concat(
                new byte[] {(byte) (authenticated ? 2 : 0)},
                kdf.extract(Bytes.EMPTY, "psk_id_hash", Bytes.EMPTY),
                kdf.extract(Bytes.EMPTY, "info_hash", info));
        secret = kdf.extract(sharedSecret, "secret", Bytes.EMPTY);
        key = kdf.expand(secret, "key", scheduleContext, aead.keyBytes);
        baseNonce = kdf.expand(secret, "base_nonce", scheduleContext, NONCE_BYTES);
    }

    private static int kdfId(Hash hash) {
        return REGISTERED_HASHES.indexOf(hash) + 1;
    }

    byte[] seal(byte[] associatedData, byte[] plaintext) {
        return next(Cipher.ENCRYPT_MODE, associatedData, plaintext);
    }

    byte[] open(byte[] associatedData, byte[] input, int offset) {
        if (input.length - offset < TAG_BYTES) {
            throw new DecryptionException("The message is cut off: it is shorter than its authentication tag.");
        }
        // The JDK's ciphers may read their input twice, for the tag and for the plaintext.
        return next(Cipher.DECRYPT_MODE, associatedData, Arrays.copyOfRange(input, offset, input.length));
    }

    byte[] export(byte[] context, int length) {
        return kdf.expand(kdf.expand(secret, "exp", scheduleContext, hash.length()), "sec", context, length);
    }

    private byte[] next(int direction, byte[] associatedData, byte[] input) {
        try {
            Cipher cipher = cipher(direction);
            cipher.updateAAD(associatedData);
            byte[] output = cipher.doFinal(input);
            sequence = Math.incrementExact(sequence);
            return output;
        } catch (AEADBadTagException e) {
            throw new DecryptionException(
                    "The message was changed, or was sealed for another key or with other associated data.");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java runtime cannot run " + aead + ".", e);
        }
    }

    /** A new cipher each time: JDK 17 refuses to reuse a key and nonce, even to decrypt again after a bad tag. */
    private Cipher cipher(int direction) throws GeneralSecurityException {
        byte[] nonce = baseNonce.clone();
        for (int i = 0; i < Long.BYTES; i++) {
            nonce[NONCE_BYTES - 1 - i] ^= (byte) (sequence >>> (8 * i));
        }
        if (aead == Hpke.Aead.CHACHA20_POLY1305) {
            Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
            cipher.init(direction, new SecretKeySpec(key, "ChaCha20"), new IvParameterSpec(nonce));
            return cipher;
        }
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(direction, new SecretKeySpec(key, "AES"), new GCMParameterSpec(8 * TAG_BYTES, nonce));
        return cipher;
    }
}
