package org.tercet.key;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.curve.Point;
import org.tercet.key.internal.RepeatedPoints;
import org.tercet.serial.SerialForm;

/** A finite point of a curve's prime-order subgroup, used as a key. Immutable and thread-safe. */
@DefaultSerializer(JavaSerializer.class)
public final class EcPublicKey implements AnyPublicKey {
    private final Point point;

    private EcPublicKey(Point point) {
        this.point = point;
    }

    /**
     * Returns the key with this point.
     *
     * @throws InvalidInputException if the point is the identity
     */
    public static EcPublicKey of(Point point) {
        if (point.isInfinity()) {
            throw new InvalidInputException("The point at infinity cannot be a public key.");
        }
        return new EcPublicKey(point);
    }

    /**
     * Decodes and validates a SEC 1 point, compressed or not.
     *
     * @throws InvalidInputException if it is no valid key on this curve
     */
    public static EcPublicKey decode(Curve curve, byte[] encoded) {
        return of(RepeatedPoints.decode(curve, encoded));
    }

    /** Returns the key's curve. */
    public Curve curve() {
        return point.curve();
    }

    /** Returns the key's point. */
    public Point point() {
        return point;
    }

    @Override
    public String algorithm() {
        return "EC";
    }

    /** Returns the uncompressed SEC 1 encoding. */
    @Override
    public byte[] encode() {
        return point.encode();
    }

    /**
     * Returns an equal key that verifies, and is encrypted to, several times as fast. It pays after about fifteen
     * uses: see {@link Point#prepare}. The busiest keys of single calls are prepared without this.
     */
    public EcPublicKey prepare() {
        return new EcPublicKey(point.prepare());
    }

    @Override
    public String fingerprint() {
        return KeyBytes.fingerprint(curve().isNamed() ? curve().name() : CurveParameters.UNNAMED, encode());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EcPublicKey key && point.equals(key.point);
    }

    @Override
    public int hashCode() {
        return point.hashCode();
    }

    @Override
    public String toString() {
        return "EcPublicKey[" + curve() + ", " + fingerprint() + "]";
    }

    private Object writeReplace() {
        return new KeyForm("EcPublicKey", curve(), encode());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
