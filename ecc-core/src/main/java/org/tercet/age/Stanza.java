package org.tercet.age;

import java.util.Arrays;
import java.util.List;
import org.tercet.scheme.Hash;

/** One recipient's entry in the header: the file key, wrapped for that recipient alone. */
final class Stanza {
    static final String MARK = "-> ";
    static final int COLUMNS = 64;
    static final int WRAPPED_KEY_BYTES = Header.FILE_KEY_BYTES + Primitives.TAG_BYTES;

    private static final int SSH_TAG_BYTES = 4;

    private final String type;
    private final List<String> arguments;
    private final byte[] body;

    Stanza(String type, List<String> arguments, byte[] body) {
        this.type = type;
        this.arguments = arguments;
        this.body = body;
    }

    /** The first argument of a stanza for an SSH key, by which its owner finds it. */
    static String sshTag(byte[] blob) {
        return RawBase64.encode(Arrays.copyOf(Hash.SHA_256.newDigest().digest(blob), SSH_TAG_BYTES));
    }

    String type() {
        return type;
    }

    /** The words after the type. */
    List<String> arguments() {
        return arguments;
    }

    /** An argument as bytes, of which there must be exactly this many. */
    byte[] argument(int index, int length, String what) {
        byte[] bytes = RawBase64.decode(arguments.get(index));
        if (bytes.length != length) {
            throw Header.damaged(what + " is not " + length + " bytes long");
        }
        return bytes;
    }

    byte[] body() {
        return body;
    }

    /** The specification wants the length checked before decrypting, against partitioning oracles. */
    void requireShape(int argumentCount) {
        if (arguments.size() != argumentCount || body.length != WRAPPED_KEY_BYTES) {
            throw Header.damaged("a " + type + " stanza has the wrong number of arguments or the wrong length");
        }
    }

    /** The body ends with its first line that is not full, which may be empty. */
    void appendTo(StringBuilder header) {
        header.append(MARK).append(type);
        for (String argument : arguments) {
            header.append(' ').append(argument);
        }
        header.append('\n');
        String encoded = RawBase64.encode(body);
        for (int start = 0; start <= encoded.length(); start += COLUMNS) {
            header.append(encoded, start, Math.min(start + COLUMNS, encoded.length()))
                    .append('\n');
        }
    }
}
