package org.tercet.provider;

import static org.tercet.format.internal.Algorithm25519.ED25519;
import static org.tercet.format.internal.Algorithm25519.X25519;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PublicKey;
import java.security.interfaces.EdECPrivateKey;
import java.security.interfaces.EdECPublicKey;
import java.security.interfaces.XECPrivateKey;
import java.security.interfaces.XECPublicKey;
import java.security.spec.EdECPoint;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.Algorithm25519;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.internal.Ed25519Verifier;
import org.tercet.number.Octets;
import org.tercet.serial.SerialForm;

/** An Ed25519 or X25519 key as JCA sees it. It is named, encoded, compared and serialized as the JDK's keys are. */
abstract class JcaKey25519 implements Key {
    static final int BYTES = 32;

    /** The top bit of a public key is the sign of x in Ed25519, and does not count in X25519. */
    static final int TOP_BIT = 8 * BYTES - 1;

    private static final long serialVersionUID = 1;

    final transient Algorithm25519 curve;
    private final transient byte[] bytes;

    private JcaKey25519(Algorithm25519 curve, byte[] bytes) {
        this.curve = curve;
        this.bytes = bytes;
    }

    static NamedParameterSpec parameters(Algorithm25519 curve) {
        return curve == ED25519 ? NamedParameterSpec.ED25519 : NamedParameterSpec.X25519;
    }

    final byte[] bytes() {
        return bytes.clone();
    }

    final BigInteger number() {
        return new BigInteger(1, Octets.reversed(bytes));
    }

    public final NamedParameterSpec getParams() {
        return parameters(curve);
    }

    @Override
    public final String getAlgorithm() {
        return curve == ED25519 ? "EdDSA" : "XDH";
    }

    @Override
    public final String getFormat() {
        return this instanceof PublicKey ? "X.509" : "PKCS#8";
    }

    @Override
    public final byte[] getEncoded() {
        return this instanceof PublicKey ? curve.spki(bytes) : curve.pkcs8(bytes);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this instanceof PublicKey
                ? other instanceof PublicKey key && Arrays.equals(getEncoded(), key.getEncoded())
                : JdkKeys.samePrivate(getEncoded(), other);
    }

    @Override
    public final int hashCode() {
        return this instanceof PublicKey ? JdkKeys.publicHash(getEncoded()) : Arrays.hashCode(getEncoded());
    }

    @Override
    public final String toString() {
        return "Tercet " + getParams().getName() + (this instanceof PublicKey ? " public key" : " private key");
    }

    final Object writeReplace() {
        return JdkKeys.serialForm(this);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }

    private void readObjectNoData() throws InvalidObjectException {
        throw SerialForm.bypassed();
    }

    /** As in the JDK, its point is validated on first use, so a certificate with a bad one can still be read. */
    @DefaultSerializer(JavaSerializer.class)
    static final class EdPublic extends JcaKey25519 implements EdECPublicKey {
        private static final long serialVersionUID = 1;

        private transient volatile @Nullable Ed25519Verifier key;

        EdPublic(byte[] bytes) {
            super(ED25519, bytes);
        }

        Ed25519Verifier key() throws InvalidKeyException {
            Ed25519Verifier known = key;
            if (known == null) {
                try {
                    known = Ed25519Verifier.decodeVarTime(bytes());
                } catch (InvalidInputException e) {
                    throw new InvalidKeyException(e.getMessage(), e);
                }
                key = known;
            }
            return known;
        }

        @Override
        public EdECPoint getPoint() {
            return new EdECPoint(number().testBit(TOP_BIT), number().clearBit(TOP_BIT));
        }
    }

    @DefaultSerializer(JavaSerializer.class)
    static final class EdPrivate extends JcaKey25519 implements EdECPrivateKey {
        private static final long serialVersionUID = 1;

        final transient Ed25519PrivateKey key;

        EdPrivate(Ed25519PrivateKey key) {
            super(ED25519, key.toBytes());
            this.key = key;
        }

        @Override
        public Optional<byte[]> getBytes() {
            return Optional.of(bytes());
        }
    }

    @DefaultSerializer(JavaSerializer.class)
    static final class XPublic extends JcaKey25519 implements XECPublicKey {
        private static final long serialVersionUID = 1;

        XPublic(byte[] bytes) {
            super(X25519, bytes);
        }

        @Override
        public BigInteger getU() {
            return number().clearBit(TOP_BIT);
        }
    }

    @DefaultSerializer(JavaSerializer.class)
    static final class XPrivate extends JcaKey25519 implements XECPrivateKey {
        private static final long serialVersionUID = 1;

        final transient X25519PrivateKey key;

        XPrivate(X25519PrivateKey key) {
            super(X25519, key.toBytes());
            this.key = key;
        }

        @Override
        public Optional<byte[]> getScalar() {
            return Optional.of(bytes());
        }
    }
}
