package org.tercet.provider;

import java.security.MessageDigest;
import java.util.Arrays;

/** The hash of {@code NONEwithECDSA}: its input. It keeps just one byte too many, for ECDSA to refuse. */
final class RawDigest extends MessageDigest {
    static final int MAX_BYTES = 64;

    private final byte[] kept = new byte[MAX_BYTES + 1];
    private int length;

    RawDigest() {
        super("NONE");
    }

    @Override
    protected void engineUpdate(byte input) {
        engineUpdate(new byte[] {input}, 0, 1);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int count) {
        int taken = Math.min(count, kept.length - length);
        System.arraycopy(input, offset, kept, length, taken);
        length += taken;
    }

    @Override
    protected byte[] engineDigest() {
        byte[] digest = Arrays.copyOf(kept, length);
        engineReset();
        return digest;
    }

    @Override
    protected void engineReset() {
        length = 0;
    }
}
