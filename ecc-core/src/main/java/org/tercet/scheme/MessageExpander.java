package org.tercet.scheme;

import java.security.MessageDigest;
import java.util.Arrays;

/** expand_message_xmd of RFC 9380, section 5.3.1, under one domain tag. Immutable. */
final class MessageExpander {
    private static final int MAX_TAG_BYTES = 255;

    private final Hash hash;
    private final byte[] tagAndLength;

    MessageExpander(Hash hash, byte[] tag) {
        this.hash = hash;
        byte[] shortTag =
                tag.length > MAX_TAG_BYTES ? hash.digest(Bytes.concat(Bytes.ascii("H2C-OVERSIZE-DST-"), tag)) : tag;
        this.tagAndLength = Bytes.concat(shortTag, new byte[] {(byte) shortTag.length});
    }

    /** Returns the tag, or the digest that stands for an oversize one. */
    byte[] tag() {
        return Arrays.copyOf(tagAndLength, tagAndLength.length - 1);
    }

    /** The length is at most 255 digests. */
    byte[] expand(byte[] message, int length) {
        MessageDigest digest = hash.newDigest();
        int blockBytes = hash.length() > Hash.SHA_256.length() ? 128 : 64;
        digest.update(new byte[blockBytes]);
        digest.update(message);
        digest.update(Bytes.uint16(length));
        digest.update((byte) 0);
        byte[] first = digest.digest(tagAndLength);

        byte[] output = new byte[length];
        byte[] block = new byte[hash.length()];
        for (int offset = 0, counter = 1; offset < length; offset += block.length, counter++) {
            for (int i = 0; i < block.length; i++) {
                block[i] ^= first[i];
            }
            digest.update(block);
            digest.update((byte) counter);
            block = digest.digest(tagAndLength);
            System.arraycopy(block, 0, output, offset, Math.min(block.length, length - offset));
        }
        return output;
    }
}
