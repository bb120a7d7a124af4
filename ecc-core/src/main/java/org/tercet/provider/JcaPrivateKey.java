package org.tercet.provider;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECParameterSpec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.format.internal.KeyEncodings;
import org.tercet.key.EcPrivateKey;
import org.tercet.serial.SerialForm;

/** A private key as JCA sees it. The secret becomes a {@code BigInteger} only if somebody calls {@link #getS}. */
@DefaultSerializer(JavaSerializer.class)
final class JcaPrivateKey implements ECPrivateKey {
    private static final long serialVersionUID = 1;

    private final transient EcPrivateKey key;
    /** What the key was decoded from, if it was. */
    private final transient byte @Nullable [] source;

    private transient volatile byte @Nullable [] encoded;

    JcaPrivateKey(EcPrivateKey key) {
        this(key, null);
    }

    private JcaPrivateKey(EcPrivateKey key, byte @Nullable [] source) {
        this.key = key;
        this.source = source;
    }

    /** Keeps the array. */
    static JcaPrivateKey decode(byte[] pkcs8) {
        return new JcaPrivateKey(KeyFiles.fromPkcs8(pkcs8), pkcs8);
    }

    /** As {@link #from}, but a key of the JDK's stays equal to what it was. */
    static JcaPrivateKey translate(Key key) throws InvalidKeyException {
        JcaPrivateKey ours = from(key);
        return JdkKeys.isJdks(key) ? new JcaPrivateKey(ours.key, key.getEncoded()) : ours;
    }

    static JcaPrivateKey of(BigInteger secret, @Nullable ECParameterSpec parameters) {
        if (secret.signum() < 0) {
            throw new InvalidInputException("The private scalar is negative.");
        }
        return new JcaPrivateKey(EcPrivateKey.fromBytes(JcaCurves.require(parameters), secret.toByteArray()));
    }

    /** Returns our own key as it is, and converts another provider's. One that stays in its hardware is declined. */
    static JcaPrivateKey from(@Nullable Key key) throws InvalidKeyException {
        try {
            if (key instanceof JcaPrivateKey ours) {
                return ours.served();
            }
            if (key instanceof ECPrivateKey foreign) {
                return of(secretOf(foreign), foreign.getParams());
            }
            byte[] encoded = key instanceof PrivateKey && "EC".equals(key.getAlgorithm()) ? key.getEncoded() : null;
            if (encoded != null) {
                return decode(encoded.clone()).served();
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

    /** A key on a weak curve can be deserialized, but no service takes it. */
    JcaPrivateKey served() {
        JcaCurves.requireServed(key.curve());
        return this;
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
        return encoded().clone();
    }

    private byte[] encoded() {
        byte[] known = encoded;
        if (known == null) {
            known = encodeAsTheNextProviderWould();
            encoded = known;
        }
        return known;
    }

    /** Programs rely on the form: the JDK compares keys by it, and BouncyCastle's PEM writer saves the inner key alone. */
    private byte[] encodeAsTheNextProviderWould() {
        Curve curve = key.curve();
        byte[] scalar = key.scalar().toBytes();
        try {
            if (NextProvider.isBouncyCastle()) {
                return KeyEncodings.pkcs8WithInnerCurve(
                        curve, scalar, key.publicKey().encode());
            }
            if (curve.oid().isEmpty()) {
                return KeyFiles.toPkcs8(key);
            }
            byte[] kept = source == null ? null : JdkKeys.reencode(source);
            return kept != null ? kept : KeyEncodings.pkcs8(curve, scalar, null);
        } finally {
            Arrays.fill(scalar, (byte) 0);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return JdkKeys.samePrivate(encoded(), other);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(encoded());
    }

    @Override
    public String toString() {
        return "Tercet EC private key on " + key.curve();
    }

    private Object writeReplace() {
        return SerializedKey.of(this, key.curve());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
