package org.tercet.scheme;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.Arrays;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.serial.SerialForm;
import org.tercet.tuned.field.LimbField;
import org.tercet.tuned.group.SimplifiedSwu;

/**
 * Hashes bytes to a point whose discrete logarithm nobody knows (RFC 9380), on P-256, P-384 or P-521. Immutable and
 * thread-safe. No branch or index depends on the message but for its length, so it may be a password.
 *
 * <pre>{@code
 * byte[] tag = "MYAPP-V01-CS01-with-P256_XMD:SHA-256_SSWU_RO_".getBytes(StandardCharsets.US_ASCII);
 * Point point = HashToCurve.on(Curve.named("P-256"), tag).hash(message);
 * }</pre>
 */
@DefaultSerializer(JavaSerializer.class)
public final class HashToCurve implements Serializable {
    private final Curve curve;
    private final MessageExpander expander;
    private final SimplifiedSwu map;
    private final int elementBytes;

    private HashToCurve(Curve curve, byte[] domainTag, int z, int elementBytes) {
        this.curve = curve;
        this.expander = new MessageExpander(Hash.forCurve(curve), domainTag);
        this.map = new SimplifiedSwu(
                LimbField.generated(curve.p()).orElseThrow(),
                curve.weierstrassA(),
                curve.weierstrassB(),
                BigInteger.valueOf(z));
        this.elementBytes = elementBytes;
    }

    /**
     * Returns the curve's XMD and SSWU suites, with SHA-256, SHA-384 or SHA-512 by its size.
     *
     * @param domainTag a string that no other protocol or use shares: the RFC's DST
     * @throws InvalidInputException if the curve is another, or the tag is empty
     */
    public static HashToCurve on(Curve curve, byte[] domainTag) {
        if (domainTag.length == 0) {
            throw new InvalidInputException("Hashing to a curve needs a domain tag, and this one is empty.");
        }
        // Z and L of sections 8.2 to 8.4.
        return switch (curve.isNamed() ? curve.name() : "") {
            case "P-256" -> new HashToCurve(curve, domainTag, -10, 48);
            case "P-384" -> new HashToCurve(curve, domainTag, -12, 72);
            case "P-521" -> new HashToCurve(curve, domainTag, -4, 98);
            default ->
                throw new InvalidInputException(
                        "Hashing to a curve works on P-256, P-384 and P-521, not on " + curve + ".");
        };
    }

    /** The RFC's hash_to_curve, for suites that end in {@code _RO_}. The point is uniform on the curve. */
    public Point hash(byte[] message) {
        byte[] uniform = expander.expand(message, 2 * elementBytes);
        return mapToCurve(Arrays.copyOf(uniform, elementBytes))
                .add(mapToCurve(Arrays.copyOfRange(uniform, elementBytes, uniform.length)));
    }

    /**
     * The RFC's encode_to_curve, for suites that end in {@code _NU_}. It reaches only some of the points, so take it
     * only where a protocol asks for it.
     */
    public Point encodeNonuniform(byte[] message) {
        return mapToCurve(expander.expand(message, elementBytes));
    }

    Point mapToCurve(byte[] number) {
        return curve.decodePoint(map.map(number));
    }

    private Object writeReplace() {
        return new SchemeForm("HashToCurve", curve, expander.tag());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
