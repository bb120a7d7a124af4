package org.tercet.format.internal;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.DerParser.Value;

/** An ASN.1 SEQUENCE whose fields are fetched by position and type. Every mismatch is an {@link InvalidInputException}. */
public final class Der {
    public static final int INTEGER = 0x02;
    public static final int BIT_STRING = 0x03;
    public static final int OCTET_STRING = 0x04;
    public static final int NULL = 0x05;
    public static final int OID = 0x06;
    public static final int SEQUENCE = 0x30;

    private static final int CONTEXT = 0x80;
    private static final int LONGEST_OID_SHOWN = 64;

    private final byte[] source;
    private final List<Value> fields;

    private Der(byte[] source, List<Value> fields) {
        this.source = source;
        this.fields = fields;
    }

    /** Parses BER, which PKCS#12 files use, and lets a line end follow it. The bytes are not copied. */
    public static Der parse(byte[] bytes) {
        return parse(bytes, false);
    }

    /** Parses one value with definite, minimal lengths and nothing after it. */
    public static Der parseStrictly(byte[] bytes) {
        return parse(bytes, true);
    }

    private static Der parse(byte[] bytes, boolean strictly) {
        if (declaredLength(bytes) > bytes.length) {
            throw new InvalidInputException("The key is truncated: it has " + bytes.length + " of its "
                    + declaredLength(bytes) + " bytes. Copy it again.");
        }
        DerParser parser = new DerParser(bytes);
        Value value = parser.read();
        for (int i = value.end(); i < bytes.length; i++) {
            if (bytes[i] != 0 && !Character.isWhitespace(bytes[i])) {
                throw new InvalidInputException("The key is damaged: other data follows its end.");
            }
        }
        if (strictly && (!parser.wasDer() || value.end() != bytes.length)) {
            throw new InvalidInputException("The key is not in DER: its lengths are not minimal, or data follows it.");
        }
        return new Der(bytes, List.of(value)).sequence(0);
    }

    /** The type of a field marked {@code [tag] EXPLICIT}. */
    public static int tagged(int tag) {
        return CONTEXT | DerParser.CONSTRUCTED | tag;
    }

    /** Tells binary from text that starts with the digit 0, by how the structures that hold keys begin. */
    static boolean startsLikeKey(byte[] bytes) {
        if (bytes.length < 3 || bytes[0] != SEQUENCE || bytes[1] == 0) {
            return false;
        }
        boolean longLength = bytes[1] < 0 && (bytes[1] & 0xFF) <= DerParser.LONG_FORM + Integer.BYTES;
        boolean algorithmFirst = bytes.length > 4 && bytes[2] == SEQUENCE && bytes[4] == OID;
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
        int octets = (bytes[1] & 0xFF) - DerParser.LONG_FORM;
        if (octets == 0 || octets > Integer.BYTES) {
            return 0;
        }
        return 2L + octets + new BigInteger(1, Arrays.copyOfRange(bytes, 2, 2 + octets)).longValue();
    }

    public static InvalidInputException malformed() {
        return new InvalidInputException("The key is damaged: a field is missing or of the wrong type.");
    }

    public int size() {
        return fields.size();
    }

    /** Tells whether there is such a field, of a type such as {@link #INTEGER}. */
    public boolean has(int index, int type) {
        if (index < 0 || index >= size()) {
            return false;
        }
        int tag = fields.get(index).tag();
        return tag == type || (type == OCTET_STRING && tag == (OCTET_STRING | DerParser.CONSTRUCTED));
    }

    /** A whole field as it stands in the source, with its tag and length. */
    public byte[] encoded(int index) {
        if (index >= size()) {
            throw malformed();
        }
        return Arrays.copyOfRange(
                source, fields.get(index).start(), fields.get(index).end());
    }

    public Der sequence(int index) {
        return new Der(source, field(index, SEQUENCE).fields());
    }

    public BigInteger integer(int index) {
        byte[] contents = contents(field(index, INTEGER));
        if (contents.length == 0 || new BigInteger(contents).bitLength() / Byte.SIZE + 1 != contents.length) {
            throw malformed();
        }
        return new BigInteger(contents);
    }

    /** A positive count. One too large for an {@code int} is past every limit, and reads as the largest. */
    public int count(int index) {
        BigInteger value = integer(index);
        if (value.signum() <= 0) {
            throw malformed();
        }
        return value.bitLength() < Integer.SIZE ? value.intValue() : Integer.MAX_VALUE;
    }

    public byte[] octets(int index) {
        return contents(field(index, OCTET_STRING));
    }

    /** A BIT STRING of whole bytes. */
    public byte[] bits(int index) {
        byte[] contents = contents(field(index, BIT_STRING));
        if (contents.length == 0 || contents[0] != 0) {
            throw malformed();
        }
        return Arrays.copyOfRange(contents, 1, contents.length);
    }

    /** In dotted form, cut short if it is longer than any in use, since messages quote it. */
    public String oid(int index) {
        byte[] contents = contents(field(index, OID));
        if (contents.length == 0 || contents[contents.length - 1] < 0) {
            throw malformed();
        }
        StringBuilder dotted = new StringBuilder();
        long arc = 0;
        for (byte digit : contents) {
            if (arc == 0 && digit == Byte.MIN_VALUE) {
                throw malformed();
            }
            if (dotted.length() > LONGEST_OID_SHOWN || arc > Long.MAX_VALUE >> 7) {
                return dotted + "...";
            }
            arc = arc << 7 | (digit & 0x7F);
            if (digit >= 0) {
                if (dotted.isEmpty()) {
                    // The first two arcs share one number.
                    long first = Math.min(arc / 40, 2);
                    dotted.append(first);
                    arc -= 40 * first;
                }
                dotted.append('.').append(arc);
                arc = 0;
            }
        }
        return dotted.toString();
    }

    /** The field marked {@code [tag] EXPLICIT}, as the only field of a sequence. */
    public Optional<Der> explicit(int tag) {
        Optional<Value> marked = marked(tag);
        if (marked.isEmpty()) {
            return Optional.empty();
        }
        if (marked.get().fields().size() != 1) {
            throw malformed();
        }
        return Optional.of(new Der(source, marked.get().fields()));
    }

    /** The contents of the field marked {@code [tag] IMPLICIT}, which is of a string type. */
    public Optional<byte[]> implicitOctets(int tag) {
        Optional<Value> marked = marked(tag);
        return marked.isEmpty() ? Optional.empty() : Optional.of(contents(marked.get()));
    }

    private Optional<Value> marked(int tag) {
        for (Value field : fields) {
            if ((field.tag() | DerParser.CONSTRUCTED) == tagged(tag)) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    private Value field(int index, int type) {
        if (!has(index, type)) {
            throw malformed();
        }
        return fields.get(index);
    }

    /** BER may cut a string into pieces, which are joined. */
    private byte[] contents(Value value) {
        if ((value.tag() & DerParser.CONSTRUCTED) == 0) {
            return Arrays.copyOfRange(source, value.contents(), value.end());
        }
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        Der pieces = new Der(source, value.fields());
        for (int i = 0; i < pieces.size(); i++) {
            joined.writeBytes(pieces.octets(i));
        }
        return joined.toByteArray();
    }
}
