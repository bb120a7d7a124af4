package org.tercet.scheme;

import org.tercet.curve.Scalar;

/** The secret values of k for one signature. A signer asks again in the rare case that r or s comes out as zero. */
@FunctionalInterface
interface Nonces {
    /** Returns the next k, in [1, n - 1]. */
    Scalar next();
}
