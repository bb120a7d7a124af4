package org.tercet.app.link.noise;

import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdh;

/**
 * ECDH on a named curve, laid out as the crate snow lays out P-256: a public key is an uncompressed SEC 1 point and
 * the secret is the unhashed x coordinate.
 */
public final class CurveDhKey implements DhKey {
    private final EcPrivateKey key;
    private final byte[] publicKey;

    public CurveDhKey(EcPrivateKey key) {
        this.key = key;
        this.publicKey = key.publicKey().encode();
    }

    @Override
    public String functionName() {
        return key.curve().name().replace("-", "");
    }

    @Override
    public byte[] publicKey() {
        return publicKey.clone();
    }

    @Override
    public byte[] agree(byte[] peerKey) {
        return Ecdh.agree(key, EcPublicKey.decode(key.curve(), peerKey));
    }
}
