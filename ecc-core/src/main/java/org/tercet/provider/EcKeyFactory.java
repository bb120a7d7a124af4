package org.tercet.provider;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.tercet.TercetException;
import org.tercet.format.KeyFiles;

/** {@code KeyFactory.EC}. Every key that it makes is valid: its point is on the curve, or its scalar in range. */
final class EcKeyFactory extends KeyFactorySpi {
    @Override
    protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
        try {
            if (spec instanceof X509EncodedKeySpec encoded) {
                return new JcaPublicKey(KeyFiles.fromSpki(encoded.getEncoded())).served();
            }
            if (spec instanceof ECPublicKeySpec numbers) {
                return JcaPublicKey.of(numbers.getW(), numbers.getParams());
            }
        } catch (TercetException e) {
            throw new InvalidKeySpecException(e.getMessage(), e);
        }
        throw new InvalidKeySpecException("An EC public key needs an X509EncodedKeySpec or an ECPublicKeySpec.");
    }

    @Override
    protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
        try {
            if (spec instanceof PKCS8EncodedKeySpec encoded) {
                return JcaPrivateKey.decode(encoded.getEncoded()).served();
            }
            if (spec instanceof ECPrivateKeySpec numbers) {
                return JcaPrivateKey.of(numbers.getS(), numbers.getParams());
            }
        } catch (TercetException e) {
            throw new InvalidKeySpecException(e.getMessage(), e);
        }
        throw new InvalidKeySpecException("An EC private key needs a PKCS8EncodedKeySpec or an ECPrivateKeySpec.");
    }

    @Override
    protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type) throws InvalidKeySpecException {
        Key ours;
        try {
            ours = engineTranslateKey(key);
        } catch (InvalidKeyException e) {
            throw new InvalidKeySpecException(e.getMessage(), e);
        }
        if (ours instanceof JcaPublicKey publicKey) {
            if (type.isAssignableFrom(ECPublicKeySpec.class)) {
                return type.cast(new ECPublicKeySpec(publicKey.getW(), publicKey.getParams()));
            }
            if (type.isAssignableFrom(X509EncodedKeySpec.class)) {
                return type.cast(new X509EncodedKeySpec(publicKey.getEncoded()));
            }
        }
        if (ours instanceof JcaPrivateKey privateKey) {
            if (type.isAssignableFrom(PKCS8EncodedKeySpec.class)) {
                return type.cast(new PKCS8EncodedKeySpec(privateKey.getEncoded()));
            }
            if (type.isAssignableFrom(ECPrivateKeySpec.class)) {
                return type.cast(new ECPrivateKeySpec(privateKey.getS(), privateKey.getParams()));
            }
        }
        throw new InvalidKeySpecException("This key cannot be given as " + type.getName() + ".");
    }

    @Override
    protected Key engineTranslateKey(Key key) throws InvalidKeyException {
        return key instanceof PrivateKey ? JcaPrivateKey.translate(key) : JcaPublicKey.from(key);
    }
}
