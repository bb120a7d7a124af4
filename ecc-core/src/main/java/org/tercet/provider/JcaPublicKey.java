package org.tercet.provider;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PublicKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPublicKey;
import org.tercet.serial.SerialForm;

/** A public key as JCA sees it. Its numbers and its encoding are made only when asked for. */
@DefaultSerializer(JavaSerializer.class)
final class JcaPublicKey implements ECPublicKey {
    private static final long serialVersionUID = 1;

    private final transient EcPublicKey key;

    JcaPublicKey(EcPublicKey key) {
        this.key = key;
    }

    static JcaPublicKey of(ECPoint point, @Nullable ECParameterSpec parameters) {
        if (point.equals(ECPoint.POINT_INFINITY)) {
            throw new InvalidInputException("The point at infinity cannot be a public key.");
        }
        return new JcaPublicKey(
                EcPublicKey.of(JcaCurves.require(parameters).weierstrassPoint(point.getAffineX(), point.getAffineY())));
    }

    /** Returns our own key as it is, and converts and validates another provider's. */
    static JcaPublicKey from(@Nullable Key key) throws InvalidKeyException {
        try {
            if (key instanceof JcaPublicKey ours) {
                return ours.served();
            }
            if (key instanceof ECPublicKey foreign) {
                return of(foreign.getW(), foreign.getParams());
            }
            byte[] encoded = key instanceof PublicKey && "EC".equals(key.getAlgorithm()) ? key.getEncoded() : null;
            if (encoded != null) {
                return new JcaPublicKey(KeyFiles.fromSpki(encoded)).served();
            }
        } catch (TercetException e) {
            throw new InvalidKeyException(e.getMessage(), e);
        }
        throw new InvalidKeyException("The key is not an EC public key.");
    }

    /** A key on a weak curve can be deserialized, but no service takes it. */
    JcaPublicKey served() {
        JcaCurves.requireServed(key.curve());
        return this;
    }

    EcPublicKey key() {
        return key;
    }

    @Override
    public ECPoint getW() {
        return JcaCurves.toSpec(key.point());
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
        return "X.509";
    }

    @Override
    public byte[] getEncoded() {
        return KeyFiles.toSpki(key);
    }

    /** Like the JDK's keys, it equals any public key with the same encoding. keytool relies on that. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PublicKey otherKey && Arrays.equals(getEncoded(), otherKey.getEncoded());
    }

    @Override
    public int hashCode() {
        return JdkKeys.publicHash(getEncoded());
    }

    @Override
    public String toString() {
        return "Tercet EC public key on " + key.curve() + ", fingerprint " + key.fingerprint();
    }

    private Object writeReplace() {
        return SerializedKey.of(this, key.curve());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
