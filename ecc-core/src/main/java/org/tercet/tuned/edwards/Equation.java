package org.tercet.tuned.edwards;

/** The claim of one Ed25519 signature: r is the one encoding of s·B − k·A, where A is the key. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
public record Equation(PublicPoint key, byte[] r, long[] s, long[] k) {
    /** The cofactor is not cleared. */
    public boolean holdsVarTime() {
        return key.satisfiesVarTime(this);
    }
}
