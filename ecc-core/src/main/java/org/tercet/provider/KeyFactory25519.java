package org.tercet.provider;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.tercet.format.internal.Algorithm25519;

/** {@code KeyFactory.Ed25519}, {@code EdDSA}, {@code X25519} and {@code XDH}. */
final class KeyFactory25519 extends KeyFactorySpi {
    private final Algorithm25519 curve;
    private final OtherProviders others;

    KeyFactory25519(Algorithm25519 curve, OtherProviders others) {
        this.curve = curve;
        this.others = others;
    }

    @Override
    protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
        return others.mayUseOurKeys() && JcaKeys25519.publicKey(curve, spec) instanceof PublicKey ours
                ? ours
                : passOn((name, provider) ->
                        KeyFactory.getInstance(name, provider).generatePublic(spec));
    }

    @Override
    protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
        return others.mayUseOurKeys() && JcaKeys25519.privateKey(curve, spec) instanceof PrivateKey ours
                ? ours
                : passOn((name, provider) ->
                        KeyFactory.getInstance(name, provider).generatePrivate(spec));
    }

    @Override
    protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type) throws InvalidKeySpecException {
        if (key instanceof JcaKey25519 ours && ours.curve == curve) {
            KeySpec encoded = key instanceof PublicKey
                    ? new X509EncodedKeySpec(key.getEncoded())
                    : new PKCS8EncodedKeySpec(key.getEncoded());
            KeySpec spec = type.isInstance(encoded) ? encoded : JcaKeys25519.specOf(key);
            if (spec != null && type.isInstance(spec)) {
                return type.cast(spec);
            }
        }
        return passOn((name, provider) -> KeyFactory.getInstance(name, provider).getKeySpec(key, type));
    }

    @Override
    protected Key engineTranslateKey(Key key) throws InvalidKeyException {
        Key ours = others.mayUseOurKeys() ? JcaKeys25519.from(curve, key) : null;
        return ours != null
                ? ours
                : others.first(
                        (name, provider) ->
                                KeyFactory.getInstance(name, provider).translateKey(key),
                        InvalidKeyException.class,
                        InvalidKeyException::new);
    }

    private <T> T passOn(OtherProviders.Attempt<T> attempt) throws InvalidKeySpecException {
        return others.first(attempt, InvalidKeySpecException.class, InvalidKeySpecException::new);
    }
}
