package org.tercet.app.keys;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tercet.InvalidInputException;
import org.tercet.text.BareBytes;

/** Finds the key in a line of a {@code .pub}, {@code authorized_keys} or {@code known_hosts} file. */
final class SshPublicLine {
    private static final Pattern TYPE = Pattern.compile(
            "(?:ecdsa-sha2-nistp(256|384|521)|ssh-ed25519|ssh-rsa|ssh-dss)(?:[-\\w]{0,16}@openssh\\.com)?\\s*+(?=AAAA)");

    /** Enough of a blob to hold the name of its type, which is all that a refusal needs. */
    private static final int TYPE_DIGITS = 64;

    private SshPublicLine() {}

    /** The blob of the one ECDSA key; failing that, the start of a key of another type. */
    static Optional<byte[]> find(String mended) {
        String ecdsa = null;
        String other = null;
        Matcher type = TYPE.matcher(mended);
        while (type.find()) {
            if (type.group(1) == null || type.group().contains("@")) {
                other = digits(mended, type.end(), TYPE_DIGITS);
                continue;
            }
            String found = digits(mended, type.end(), blobDigits(Integer.parseInt(type.group(1))));
            if (ecdsa != null && !ecdsa.equals(found)) {
                throw ForeignKey.several();
            }
            ecdsa = found;
        }
        return Optional.ofNullable(ecdsa != null ? ecdsa : other)
                .map(digits -> BareBytes.base64(digits)
                        .orElseThrow(() -> new InvalidInputException("The OpenSSH key is damaged or truncated.")));
    }

    /** The curve fixes the length, so a line that was wrapped can be joined without taking in its comment. */
    private static int blobDigits(int curveBits) {
        int names = "ecdsa-sha2-nistp256".length() + "nistp256".length();
        int point = 1 + 2 * ((curveBits + 7) / 8);
        return ((3 * Integer.BYTES + names + point) * 4 + 2) / 3;
    }

    private static String digits(String text, int start, int count) {
        StringBuilder digits = new StringBuilder();
        for (int i = start; i < text.length() && digits.length() < count; i++) {
            if (!Character.isWhitespace(text.charAt(i))) {
                digits.append(text.charAt(i));
            }
        }
        return digits.toString();
    }
}
