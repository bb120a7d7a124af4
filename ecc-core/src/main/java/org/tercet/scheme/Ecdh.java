package org.tercet.scheme;

import org.tercet.curve.Multiplier;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * Elliptic-curve Diffie-Hellman (SEC 1, section 3.3.1).
 *
 * <p>The secret is the Weierstrass x-coordinate of the shared point, at the field's full width. It is not uniformly
 * random: pass it through a key-derivation function, or use {@link Hpke}, which does.
 */
public final class Ecdh {
    private Ecdh() {}

    /**
     * Returns the secret that the owners of the two keys share.
     *
     * @throws org.tercet.InvalidInputException if the keys are on different curves
     */
    public static byte[] agree(EcPrivateKey own, EcPublicKey peer) {
        return agree(own, peer, Multiplier.tuned());
    }

    /** Returns the same secret, computed by the given engine. */
    public static byte[] agree(EcPrivateKey own, EcPublicKey peer, Multiplier multiplier) {
        Setting setting = Setting.on(own.curve()).with(multiplier);
        // A public key has prime order n and a private key is below n, so the product is never the identity.
        return setting.agree(own.scalar(), setting.pointOf(peer));
    }
}
