package org.tercet.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1InputStream;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1TaggedObject;
import org.bouncycastle.asn1.DLSequence;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;

/**
 * An ASN.1 SEQUENCE whose fields are fetched by position and type. Every mismatch is an {@link InvalidInputException}.
 *
 * <p>Only BouncyCastle's primitive types are used: its structure classes bring in its curves, which doubles the time
 * that a short command takes.
 */
final class Der {
    private static final int SEQUENCE = 0x30;
    private static final int INTEGER = 0x02;
    private static final int OBJECT_IDENTIFIER = 0x06;
    private static final int LONG_FORM = 0x80;
    private static final int LONGEST_OID_SHOWN = 64;

    /** Far more than any real file has. A megabyte of tiny values, once parsed, would leave scrypt no room. */
    private static final int MAX_VALUES = 50_000;

    private final ASN1Sequence fields;

    private Der(ASN1Sequence fields) {
        this.fields = fields;
    }

    /** Parses BER, which PKCS#12 files use, and lets a line end follow it. */
    static Der parse(byte[] bytes) {
        if (declaredLength(bytes) > bytes.length) {
            throw new InvalidInputException("The key is truncated: it has " + bytes.length + " of its "
                    + declaredLength(bytes) + " bytes. Copy it again.");
        }
        ByteArrayInputStream source = new ByteArrayInputStream(bytes);
        ASN1Primitive value;
        try (ASN1InputStream in = new ASN1InputStream(source, bytes.length)) {
            value = in.readObject();
        } catch (IOException | IllegalArgumentException | IllegalStateException e) {
            throw new InvalidInputException(
                    "The key is damaged: its ASN.1 is malformed, or nested more than 64 deep.", e);
        }
        if (countValues(value) > MAX_VALUES) {
            throw new InvalidInputException("The key has more ASN.1 values than the limit of " + MAX_VALUES + ".");
        }
        for (byte extra : source.readAllBytes()) {
            if (extra != 0 && !Character.isWhitespace(extra)) {
                throw new InvalidInputException("The key is damaged: other data follows its end.");
            }
        }
        return of(value);
    }

    /** Parses one value with definite, minimal lengths and nothing after it. */
    static Der parseStrictly(byte[] bytes) {
        Der parsed = parse(bytes);
        if (!Arrays.equals(bytes, encode(parsed.fields))) {
            throw new InvalidInputException("The key is not in DER: its lengths are not minimal, or data follows it.");
        }
        return parsed;
    }

    static Der of(@Nullable ASN1Encodable value) {
        return new Der(as(ASN1Sequence.class, value));
    }

    /** Tells binary from text that starts with the digit 0, by how the structures that hold keys begin. */
    static boolean startsLikeKey(byte[] bytes) {
        if (bytes.length < 3 || bytes[0] != SEQUENCE || bytes[1] == 0) {
            return false;
        }
        boolean longLength = bytes[1] < 0 && (bytes[1] & 0xFF) <= LONG_FORM + Integer.BYTES;
        boolean algorithmFirst = bytes.length > 4 && bytes[2] == SEQUENCE && bytes[4] == OBJECT_IDENTIFIER;
        return longLength || algorithmFirst || bytes[2] == INTEGER;
    }

    /** The length, header included, that an outer SEQUENCE claims; zero if there is no such claim. */
    static long declaredLength(byte[] bytes) {
        if (bytes.length < 2 || bytes[0] != SEQUENCE) {
            return 0;
        }
        if (bytes[1] >= 0) {
            return 2L + bytes[1];
        }
        int octets = (bytes[1] & 0xFF) - LONG_FORM;
        if (octets == 0 || octets > Integer.BYTES) {
            return 0;
        }
        return 2L + octets + new BigInteger(1, Arrays.copyOfRange(bytes, 2, 2 + octets)).longValue();
    }

    static ASN1Sequence sequenceOf(ASN1Encodable... fields) {
        return new DLSequence(fields);
    }

    /** Unlike the DER encoder, this one leaves sets in their order: sorting a hostile one takes quadratic time. */
    static byte[] encode(ASN1Encodable value) {
        try {
            return value.toASN1Primitive().getEncoded(ASN1Encoding.DL);
        } catch (IOException e) {
            throw new UncheckedIOException("Writing to memory failed", e);
        }
    }

    static InvalidInputException malformed() {
        return new InvalidInputException("The key is damaged: a field is missing or of the wrong type.");
    }

    int size() {
        return fields.size();
    }

    boolean has(int index, Class<? extends ASN1Primitive> type) {
        return index < size() && type.isInstance(field(index));
    }

    ASN1Encodable field(int index) {
        if (index >= size()) {
            throw malformed();
        }
        return fields.getObjectAt(index);
    }

    Der sequence(int index) {
        return of(field(index));
    }

    BigInteger integer(int index) {
        return as(ASN1Integer.class, field(index)).getValue();
    }

    /** A positive count. One too large for an {@code int} is past every limit, and reads as the largest. */
    int count(int index) {
        BigInteger value = integer(index);
        if (value.signum() <= 0) {
            throw malformed();
        }
        return value.bitLength() < Integer.SIZE ? value.intValue() : Integer.MAX_VALUE;
    }

    byte[] octets(int index) {
        return as(ASN1OctetString.class, field(index)).getOctets();
    }

    byte[] bits(int index) {
        ASN1BitString bits = as(ASN1BitString.class, field(index));
        if (bits.getPadBits() != 0) {
            throw malformed();
        }
        return bits.getOctets();
    }

    /** In dotted form, cut short if it is longer than any in use, since messages quote it. */
    String oid(int index) {
        String dotted = as(ASN1ObjectIdentifier.class, field(index)).getId();
        return dotted.length() > LONGEST_OID_SHOWN ? dotted.substring(0, LONGEST_OID_SHOWN) + "..." : dotted;
    }

    /** The field marked {@code [tag] EXPLICIT}, as the only field of a sequence. */
    Optional<Der> explicit(int tag) {
        Optional<ASN1TaggedObject> tagged = tagged(tag);
        if (tagged.isEmpty()) {
            return Optional.empty();
        }
        if (!tagged.get().isExplicit()) {
            throw malformed();
        }
        return Optional.of(new Der(sequenceOf(tagged.get().getExplicitBaseObject())));
    }

    /** The contents of the field marked {@code [tag] IMPLICIT}, which is of a string type. */
    Optional<byte[]> implicitOctets(int tag) {
        try {
            return tagged(tag)
                    .map(field -> ASN1OctetString.getInstance(field, false).getOctets());
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw malformed();
        }
    }

    private Optional<ASN1TaggedObject> tagged(int tag) {
        for (ASN1Encodable field : fields) {
            if (field instanceof ASN1TaggedObject tagged && tagged.hasContextTag(tag)) {
                return Optional.of(tagged);
            }
        }
        return Optional.empty();
    }

    private static int countValues(@Nullable Object value) {
        int count = 1;
        if (value instanceof ASN1TaggedObject tagged) {
            count += countValues(tagged.getBaseObject());
        } else if (value instanceof Iterable<?> elements) {
            for (Object element : elements) {
                count += countValues(element);
            }
        }
        return count;
    }

    private static <T> T as(Class<T> type, @Nullable ASN1Encodable value) {
        if (value == null || !type.isInstance(value)) {
            throw malformed();
        }
        return type.cast(value);
    }
}
