package org.tercet.provider;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECParameterSpec;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;

/** A private key as JCA sees it. The secret becomes a {@code BigInteger} only if somebody calls {@link #getS}. */
final class JcaPrivateKey implements ECPrivateKey {
    private static final long serialVersionUID = 1;

    private final transient EcPrivateKey key;

    JcaPrivateKey(EcPrivateKey key) {
        this.key = key;
    }

    static JcaPrivateKey of(BigInteger secret, @Nullable ECParameterSpec parameters) {
        if (secret.signum() < 0) {
            throw new InvalidInputException("The private scalar is negative.");
        }
        return new JcaPrivateKey(EcPrivateKey.fromBytes(JcaCurves.require(parameters), secret.toByteArray()));
    }

    /** Returns our own key as it is, and converts another provider's. One that stays in its hardware is declined. */
    static JcaPrivateKey from(@Nullable Key key) throws InvalidKeyException {
        if (key instanceof JcaPrivateKey ours) {
            return ours;
        }
        try {
            if (key instanceof ECPrivateKey foreign) {
                return of(secretOf(foreign), foreign.getParams());
            }
            byte[] encoded = key instanceof PrivateKey && "EC".equals(key.getAlgorithm()) ? key.getEncoded() : null;
            if (encoded != null) {
                return new JcaPrivateKey(KeyFiles.fromPkcs8(encoded));
            }
        } catch (TercetException e) {
            throw new InvalidKeyException(e.getMessage(), e);
        }
        throw new InvalidKeyException("The key is not an EC private key whose secret can be read.");
    }

    private static BigInteger secretOf(ECPrivateKey foreign) throws InvalidKeyException {
        BigInteger secret;
        try {
            secret = foreign.getS();
        } catch (UnsupportedOperationException | IllegalStateException e) {
            throw new InvalidKeyException("The key's provider does not give out its secret.", e);
        }
        if (secret == null) {
            throw new InvalidKeyException("The key's provider does not give out its secret.");
        }
        return secret;
    }

    EcPrivateKey key() {
        return key;
    }

    @Override
    public BigInteger getS() {
        return key.scalar().toBigIntegerVarTime();
    }

    @Override
    public ECParameterSpec getParams() {
        return JcaCurves.toSpec(key.curve());
    }

    @Override
    public String getAlgorithm() {
        return "EC";
    }

    @Override
    public String getFormat() {
        return "PKCS#8";
    }

    @Override
    public byte[] getEncoded() {
        return KeyFiles.toPkcs8(key);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JcaPrivateKey ours && key.equals(ours.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return "Tercet EC private key on " + key.curve();
    }

    private Object writeReplace() {
        return new SerializedKey(this);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("A Tercet key is read only from its serialized form.");
    }
}
