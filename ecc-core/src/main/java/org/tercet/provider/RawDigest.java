package org.tercet.provider;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Arrays;
import org.tercet.curve.Curve;
import org.tercet.number.Octets;

/** The hash of {@code NONEwithECDSA}: its input. It keeps just one byte too many, for ECDSA to refuse. */
final class RawDigest extends MessageDigest {
    static final int MAX_BYTES = 64;

    private final byte[] kept = new byte[MAX_BYTES + 1];
    private int length;

    RawDigest() {
        super("NONE");
    }

    /** Returns 64 bytes that ECDSA reads as the same number, since JCA takes a digest of any length and the library does not. */
    static byte[] widenVarTime(byte[] digest, Curve curve) {
        int bitsRead = Math.min(curve.order().bitLength(), 8 * MAX_BYTES);
        int shift = 8 * MAX_BYTES - Math.max(8 * digest.length, bitsRead);
        return Octets.fromVarTime(new BigInteger(1, digest).shiftLeft(shift), MAX_BYTES);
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
