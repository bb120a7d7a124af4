package org.tercet.scheme.internal;

import java.security.MessageDigest;

/** HKDF (RFC 5869), for one thread. */
public final class Hkdf {
    private static final int MAX_BLOCKS = 255;

    private final Hmac hmac;

    /** Takes over {@code digest}. */
    public Hkdf(MessageDigest digest) {
        this.hmac = new Hmac(digest);
    }

    /** Extracts, then expands. */
    public byte[] derive(byte[] salt, byte[] keyMaterial, byte[] info, int length) {
        return expand(extract(salt, keyMaterial), info, length);
    }

    /** Returns a pseudorandom key of the hash's length. The salt may be empty. */
    public byte[] extract(byte[] salt, byte[] keyMaterial) {
        return hmac.init(salt).update(keyMaterial).finish();
    }

    /** Returns {@code length} bytes, at most 255 times the hash's length. */
    public byte[] expand(byte[] pseudorandomKey, byte[] info, int length) {
        int limit = MAX_BLOCKS * hmac.length();
        if (length < 0 || length > limit) {
            throw new IllegalArgumentException(
                    "HKDF gives 0 to " + limit + " bytes with this hash, not " + length + ".");
        }
        hmac.init(pseudorandomKey);
        byte[] output = new byte[length];
        byte[] block = new byte[hmac.length()];
        for (int offset = 0, counter = 1; offset < length; offset += block.length, counter++) {
            if (offset > 0) {
                hmac.update(block);
            }
            hmac.update(info).update((byte) counter).finish(block);
            System.arraycopy(block, 0, output, offset, Math.min(block.length, length - offset));
        }
        return output;
    }
}
