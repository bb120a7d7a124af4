package org.tercet.scheme;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.ByteArrayOutputStream;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.serial.SerialForm;

/**
 * Textbook EC-ElGamal with Koblitz encoding, <b>for study</b>. It is malleable: anyone can change, drop or reorder
 * points without its being noticed. Encrypt real messages with {@link Hpke}.
 *
 * <p>Its four stages are separate, so that each can be shown and timed:
 *
 * <pre>{@code
 * ElGamal elGamal = ElGamal.on(key.curve());
 * List<Point> encoded = elGamal.encodeVarTime("hello");
 * List<ElGamal.Pair> encrypted = elGamal.encrypt(key.publicKey(), encoded);
 * List<Point> decrypted = elGamal.decrypt(key, encrypted);
 * String text = elGamal.decodeTextVarTime(decrypted);
 * }</pre>
 *
 * <p>The native x-coordinate of an encoded point is, in base 256, the digit 1, the bytes of the block, and the first
 * digit that puts it on the curve. The leading 1 keeps a block's length and its leading zeros.
 */
@DefaultSerializer(JavaSerializer.class)
public final class ElGamal implements Serializable {
    private static final int TRIES = 256;
    private static final byte MARKER = 1;
    /** One bit for the marker, eight for the tries, and one to stay below p. */
    private static final int OVERHEAD_BITS = 10;

    private final Setting setting;

    /**
     * One encrypted point M.
     *
     * @param c1 kG, for a k that is used once
     * @param c2 M + kQ, where Q is the recipient's key
     */
    public record Pair(Point c1, Point c2) {}

    private ElGamal(Setting setting) {
        this.setting = setting;
    }

    /**
     * Returns ElGamal on a curve.
     *
     * @throws InvalidInputException if the curve has a cofactor, since encoded points would leave its subgroup, or if a
     *     point is too small to hold a byte
     */
    public static ElGamal on(Curve curve) {
        if (!curve.cofactor().equals(BigInteger.ONE)) {
            throw new InvalidInputException("ElGamal needs a curve of prime order, but " + curve.name()
                    + " has the cofactor " + curve.cofactor() + ".");
        }
        if (curve.p().bitLength() < OVERHEAD_BITS + 8) {
            throw new InvalidInputException("ElGamal needs a field of at least 18 bits to hold a byte, but that of "
                    + curve.name() + " has " + curve.p().bitLength() + ".");
        }
        return new ElGamal(Setting.on(curve));
    }

    /** Returns a copy that runs on the given engine. */
    public ElGamal withMultiplier(Multiplier multiplier) {
        return new ElGamal(setting.with(multiplier));
    }

    /** Returns a copy that draws each k from {@code random}. */
    public ElGamal withRandom(SecureRandom random) {
        return new ElGamal(setting.with(random));
    }

    /** Returns how many bytes one point holds. */
    public int blockBytes() {
        return (setting.curve().p().bitLength() - OVERHEAD_BITS) / 8;
    }

    /** Encodes bytes as points, {@link #blockBytes()} to each. The time taken depends on the message. */
    public List<Point> encodeVarTime(byte[] message) {
        List<Point> points = new ArrayList<>();
        for (int start = 0; start < message.length; start += blockBytes()) {
            int length = Math.min(blockBytes(), message.length - start);
            byte[] number = Bytes.concat(new byte[] {MARKER}, Arrays.copyOfRange(message, start, start + length));
            points.add(Koblitz.encodeVarTime(setting.curve(), new BigInteger(number), TRIES));
        }
        return List.copyOf(points);
    }

    /**
     * Encodes a text's UTF-8 bytes in blocks.
     *
     * @throws InvalidInputException if the text holds half of a surrogate pair
     */
    public List<Point> encodeVarTime(String text) {
        try {
            ByteBuffer encoded = StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(text));
            byte[] bytes = new byte[encoded.remaining()];
            encoded.get(bytes);
            return encodeVarTime(bytes);
        } catch (CharacterCodingException e) {
            throw new InvalidInputException("The text is not valid Unicode: it holds half of a surrogate pair.");
        }
    }

    /**
     * Encodes a text with one point for each code point. On a field of under 42 bits, a character may take several.
     *
     * @throws InvalidInputException if the text holds half of a surrogate pair
     */
    public List<Point> encodeCharactersVarTime(String text) {
        return text.codePoints()
                .mapToObj(character -> encodeVarTime(Character.toString(character)))
                .flatMap(List::stream)
                .toList();
    }

    /** Encrypts each point with a fresh k, so that equal points give different pairs. */
    public List<Pair> encrypt(EcPublicKey recipient, List<Point> points) {
        Point q = setting.pointOf(recipient);
        List<Scalar> ks = new ArrayList<>(points.size());
        for (Point point : points) {
            setting.requireCurve(point.curve(), "point");
            ks.add(setting.randomScalar());
        }
        Multiplier multiplier = setting.multiplier();
        List<Point> hints = multiplier.multiplyAll(
                Collections.nCopies(ks.size(), setting.curve().generator()), ks);
        List<Point> masks = multiplier.multiplyAll(Collections.nCopies(ks.size(), q), ks);
        List<Pair> pairs = new ArrayList<>(points.size());
        for (Point point : points) {
            int index = pairs.size();
            pairs.add(new Pair(hints.get(index), point.add(masks.get(index))));
        }
        return List.copyOf(pairs);
    }

    /** Decrypts each pair. A wrong key or a changed pair gives a wrong point, not an error. */
    public List<Point> decrypt(EcPrivateKey key, List<Pair> pairs) {
        Scalar d = setting.scalarOf(key);
        List<Point> hints = new ArrayList<>(pairs.size());
        for (Pair pair : pairs) {
            setting.requireCurve(pair.c1().curve(), "point");
            setting.requireCurve(pair.c2().curve(), "point");
            hints.add(pair.c1());
        }
        List<Point> masks = setting.multiplier().multiplyAll(hints, Collections.nCopies(hints.size(), d));
        List<Point> points = new ArrayList<>(pairs.size());
        for (Pair pair : pairs) {
            points.add(pair.c2().subtract(masks.get(points.size())));
        }
        return List.copyOf(points);
    }

    /**
     * Returns the bytes that the points encode. The time taken depends on them.
     *
     * @throws DecryptionException if a point encodes no block, which is the usual sign of a wrong key but no check
     */
    public byte[] decodeVarTime(List<Point> points) {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        for (Point point : points) {
            setting.requireCurve(point.curve(), "point");
            byte[] number = point.isInfinity()
                    ? Bytes.EMPTY
                    : Koblitz.decodeVarTime(point, TRIES).toByteArray();
            if (number.length < 2 || number[0] != MARKER) {
                throw new DecryptionException("A point encodes no message: the key is wrong, or a point was changed.");
            }
            message.write(number, 1, number.length - 1);
        }
        return message.toByteArray();
    }

    /**
     * Returns the text that the points encode, whether in blocks or by character.
     *
     * @throws DecryptionException if they do not encode UTF-8 text
     */
    public String decodeTextVarTime(List<Point> points) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(decodeVarTime(points)))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new DecryptionException("The points encode no UTF-8 text: the key is wrong, or a point was changed.");
        }
    }

    private Object writeReplace() throws NotSerializableException {
        return new SchemeForm("ElGamal", SchemeForm.curveOf(setting));
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
