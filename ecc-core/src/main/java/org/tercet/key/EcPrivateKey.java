package org.tercet.key;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.serial.SerialForm;

/** A secret scalar from 1 to n − 1, with its public key. Immutable and thread-safe. {@code toString} hides it. */
@DefaultSerializer(JavaSerializer.class)
public final class EcPrivateKey implements AnyPrivateKey {
    private final Scalar scalar;
    private volatile @Nullable EcPublicKey publicKey;

    private EcPrivateKey(Scalar scalar) {
        this.scalar = scalar;
    }

    /** Generates a key with the platform's default {@code SecureRandom}. */
    public static EcPrivateKey generate(Curve curve) {
        return generate(curve, KeyBytes.defaultRandom());
    }

    /** Generates a key from the given source. */
    public static EcPrivateKey generate(Curve curve, SecureRandom random) {
        return generate(curve, random, Multiplier.tuned());
    }

    /** Generates a key, and computes its public key with the given multiplier. */
    public static EcPrivateKey generate(Curve curve, SecureRandom random, Multiplier multiplier) {
        EcPrivateKey key = new EcPrivateKey(Scalar.random(curve, random));
        key.publicKey = EcPublicKey.of(multiplier.multiply(curve.generator(), key.scalar));
        return key;
    }

    /**
     * Generates keys whose public halves share an inversion and the {@link org.tercet.curve.Lanes}.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public static List<EcPrivateKey> generateAll(Curve curve, int count) {
        return generateAll(curve, count, KeyBytes.defaultRandom());
    }

    /** Generates that many keys from the given source. */
    public static List<EcPrivateKey> generateAll(Curve curve, int count, SecureRandom random) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of keys cannot be " + count + ".");
        }
        List<Scalar> scalars = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            scalars.add(Scalar.random(curve, random));
        }
        List<EcPrivateKey> keys = new ArrayList<>(count);
        for (Point point : Multiplier.tuned().multiplyAll(Collections.nCopies(count, curve.generator()), scalars)) {
            EcPrivateKey key = new EcPrivateKey(scalars.get(keys.size()));
            key.publicKey = EcPublicKey.of(point);
            keys.add(key);
        }
        return List.copyOf(keys);
    }

    /**
     * Returns the key with this scalar.
     *
     * @throws InvalidInputException if it is zero
     */
    public static EcPrivateKey of(Scalar scalar) {
        if (scalar.isZero()) {
            throw outOfRange();
        }
        return new EcPrivateKey(scalar);
    }

    /**
     * Returns the key whose scalar is the unsigned big-endian number in these bytes, of any length.
     *
     * @throws InvalidInputException if it is not from 1 to n − 1
     */
    public static EcPrivateKey fromBytes(Curve curve, byte[] bytes) {
        return new EcPrivateKey(Scalar.fromBytes(curve, bytes).orElseThrow(EcPrivateKey::outOfRange));
    }

    /** Returns the key's curve. */
    public Curve curve() {
        return scalar.curve();
    }

    /** Returns the secret itself. */
    public Scalar scalar() {
        return scalar;
    }

    @Override
    public String algorithm() {
        return "EC";
    }

    @Override
    public EcPublicKey publicKey() {
        EcPublicKey known = publicKey;
        if (known == null) {
            known = EcPublicKey.of(curve().generator().multiply(scalar));
            publicKey = known;
        }
        return known;
    }

    private static InvalidInputException outOfRange() {
        return new InvalidInputException("The private scalar is out of range: it must be from 1 to n − 1.");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EcPrivateKey key && scalar.equals(key.scalar);
    }

    @Override
    public int hashCode() {
        return publicKey().hashCode();
    }

    @Override
    public String toString() {
        return "EcPrivateKey[" + curve() + "]";
    }

    private Object writeReplace() {
        return new KeyForm("EcPrivateKey", curve(), scalar.toBytes());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
