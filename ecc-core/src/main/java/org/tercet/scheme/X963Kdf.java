package org.tercet.scheme;

import java.nio.ByteBuffer;
import java.security.MessageDigest;

/** The key-derivation function of ANSI X9.63 (SEC 1, section 3.6.1), also known as KDF2. */
final class X963Kdf {
    private X963Kdf() {}

    static byte[] derive(Hash hash, byte[] secret, byte[] sharedInfo, int length) {
        MessageDigest digest = hash.newDigest();
        ByteBuffer counter = ByteBuffer.allocate(Integer.BYTES);
        ByteBuffer output = ByteBuffer.allocate(length);
        for (int block = 1; output.hasRemaining(); block++) {
            digest.update(secret);
            digest.update(counter.putInt(0, block).array());
            output.put(digest.digest(sharedInfo), 0, Math.min(hash.length(), output.remaining()));
        }
        return output.array();
    }
}
