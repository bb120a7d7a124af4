package org.tercet.format.internal;

import static org.tercet.format.internal.OpenSshKey.ED25519;
import static org.tercet.format.internal.OpenSshKey.RSA;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tercet.InvalidInputException;
import org.tercet.text.BareBytes;

/**
 * A key in a {@code .pub}, {@code authorized_keys} or {@code known_hosts} file.
 *
 * @param line where it starts, counted from 1
 * @param lastLine where it ends, which differs if it was wrapped
 * @param type OpenSSH's name for it
 * @param digits its blob in base64, or only the start if it is of a type that is not read
 * @param mayEndInComment whether its last digits could also be the comment of a key that was cut short
 */
public record SshPublicLine(int line, int lastLine, String type, String digits, boolean mayEndInComment) {
    private static final Pattern TYPE = Pattern.compile(
            "((?:sk-)?(?:ecdsa-sha2-nistp(?:256|384|521)|ssh-ed25519|ssh-rsa|ssh-dss)(?:[-\\w]{0,16}@openssh\\.com)?)\\s*+(?=AAAA)");

    /** Enough of a blob to hold the name of its type, which is all that a refusal needs. */
    private static final int TYPE_DIGITS = 64;

    /** More than fit into a key file, if they are whole. */
    private static final int MAX_KEYS = 16_384;

    /** The keys in their order, without those that are commented out or revoked. */
    public static List<SshPublicLine> all(String mended) {
        List<SshPublicLine> found = new ArrayList<>();
        Matcher type = TYPE.matcher(mended);
        int line = 1;
        boolean disabled = false;
        for (int counted = 0; type.find(); ) {
            for (; counted < type.start(); counted++) {
                boolean startsWord = counted == 0 || Character.isWhitespace(mended.charAt(counted - 1));
                disabled |= startsWord && (mended.charAt(counted) == '#' || mended.startsWith("@revoked", counted));
                if (mended.charAt(counted) == '\n') {
                    line++;
                    disabled = false;
                }
            }
            if (!disabled) {
                found.add(read(mended, type, line));
            }
            if (found.size() > MAX_KEYS) {
                throw new InvalidInputException("This holds too many OpenSSH keys: the limit is " + MAX_KEYS + ".");
            }
        }
        return found;
    }

    /** Whether there is a key anywhere, even one that is commented out. */
    static boolean isMentioned(String mended) {
        return TYPE.matcher(mended).find();
    }

    /** Whether the text begins with a key, and so is not the name of a file. */
    public static boolean begins(String text) {
        return TYPE.matcher(text).lookingAt();
    }

    /** The key, to encrypt to. A wrong one would lose the message, so a line that has two readings is refused. */
    public OpenSshKey recipientKey() {
        if (mayEndInComment) {
            throw new InvalidInputException("The OpenSSH key on line " + line + " has a space in it, so it is either"
                    + " wrapped, or truncated and followed by its comment. Copy it again.");
        }
        return new OpenSshKey(blob(), null);
    }

    boolean holds(byte[] encodedKey) {
        return BareBytes.base64(digits)
                .filter(blob -> OpenSshKey.endsWith(blob, encodedKey))
                .isPresent();
    }

    OtherKey.Type keyType() {
        return isEcdsa() ? OtherKey.Type.EC : isEd25519() ? OtherKey.Type.TYPE_25519 : OtherKey.Type.UNSUPPORTED;
    }

    boolean isRsa() {
        return type.equals(RSA);
    }

    boolean isEcdsa() {
        return type.startsWith("ecdsa") && !type.contains("@");
    }

    boolean isEd25519() {
        return type.equals(ED25519);
    }

    byte[] blob() {
        return BareBytes.base64(digits)
                .orElseThrow(() ->
                        new InvalidInputException("The OpenSSH key on line " + line + " is damaged or truncated."));
    }

    String description() {
        return "the " + type + " key on line " + line;
    }

    /** A key's start fixes its length, so a line that was wrapped can be joined without taking in its comment. */
    private static SshPublicLine read(String text, MatchResult match, int line) {
        String type = match.group(1);
        // Nearly any digits make a valid key of these types, so decoding would not notice a truncated key that had been
        // completed with the text after it.
        boolean anyDigitsFit = type.equals(ED25519) || type.equals(RSA);
        int count = blobDigits(type);
        int lastLine = line + (int) match.group().chars().filter(c -> c == '\n').count();
        StringBuilder digits = new StringBuilder();
        boolean joined = false;
        boolean spaced = false;
        int end = match.end();
        for (; end < text.length() && digits.length() < count; end++) {
            char c = text.charAt(end);
            if (Character.isWhitespace(c)) {
                joined = true;
                spaced |= c != '\n' && c != '\r';
                lastLine += c == '\n' ? 1 : 0;
            } else if (anyDigitsFit && (c == '-' || c == '_')) {
                break;
            } else if (digits.append(c).length() == TYPE_DIGITS && type.equals(RSA)) {
                count = rsaDigits(digits.toString());
            }
        }
        while (type.equals(RSA) && end < text.length() && text.charAt(end) == '=') {
            end++;
        }
        boolean endsInAWord = end < text.length() && !Character.isWhitespace(text.charAt(end));
        if (anyDigitsFit && (digits.length() < count || (joined && endsInAWord))) {
            return new SshPublicLine(line, line, type, "", false);
        }
        boolean mayEndInComment = anyDigitsFit && spaced && text.charAt(end - 1) != '=';
        return new SshPublicLine(line, lastLine, type, digits.toString(), mayEndInComment);
    }

    /** The blob is the name, the exponent and the modulus, each after its length. */
    private static int rsaDigits(String start) {
        try {
            SshBuffer blob = new SshBuffer(BareBytes.base64(start).orElse(new byte[0]));
            long bytes = 3L * Integer.BYTES + blob.string().length + blob.string().length + blob.uint32();
            return (int) Math.min((4 * bytes + 2) / 3, RsaKeys.MAX_BITS);
        } catch (InvalidInputException damaged) {
            return TYPE_DIGITS;
        }
    }

    private static int blobDigits(String type) {
        return switch (type) {
            case "ecdsa-sha2-nistp256" -> 139;
            case "ecdsa-sha2-nistp384" -> 182;
            case "ecdsa-sha2-nistp521" -> 230;
            case ED25519 -> 68;
            default -> TYPE_DIGITS;
        };
    }
}
