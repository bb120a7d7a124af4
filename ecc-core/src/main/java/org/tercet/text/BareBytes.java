package org.tercet.text;

import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;

/** Bytes that were pasted as hex or base64 with no BEGIN line. Lines that start with {@code #} are comments. */
public final class BareBytes {
    private BareBytes() {}

    /** The bytes that the text spells, in hex if it can be read so, else in base64. Empty if it is neither. */
    public static Optional<byte[]> decode(byte[] text) {
        String mended = Text.mend(text);
        Optional<String> hex = hexDigits(mended).filter(digits -> digits.length() % 2 == 0);
        return hex.isPresent() ? hex.map(HexFormat.of()::parseHex) : base64(mended);
    }

    /** The digits of mended text that is all hex, in either case, with or without {@code 0x} and colons. */
    public static Optional<String> hexDigits(String mended) {
        String digits = compact(mended).replace(":", "");
        if (digits.regionMatches(true, 0, "0x", 0, 2)) {
            digits = digits.substring(2);
        }
        boolean isHex = !digits.isEmpty() && digits.chars().allMatch(HexFormat::isHexDigit);
        return isHex ? Optional.of(digits) : Optional.empty();
    }

    /** The bytes of mended text that is all base64, in the standard or the URL alphabet, padded or not. */
    public static Optional<byte[]> base64(String mended) {
        String digits = compact(mended).replace('-', '+').replace('_', '/');
        try {
            return Optional.of(Base64.getDecoder().decode(digits)).filter(bytes -> bytes.length > 0);
        } catch (IllegalArgumentException notBase64) {
            return Optional.empty();
        }
    }

    private static String compact(String mended) {
        StringBuilder kept = new StringBuilder(mended.length());
        boolean inComment = false;
        for (int i = 0; i < mended.length(); i++) {
            char c = mended.charAt(i);
            inComment = c == '#' || (inComment && c != '\n');
            if (!inComment && " \n\"'`".indexOf(c) < 0) {
                kept.append(c);
            }
        }
        return kept.toString();
    }
}
