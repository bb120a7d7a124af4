package org.tercet.text;

import java.math.BigInteger;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Predicate;
import org.tercet.InvalidInputException;

/** Bytes that were pasted as hex or base64 with no BEGIN line. Lines that start with {@code #} are comments. */
public final class BareBytes {
    private static final String BASE58 = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

    /** More than any key or signature takes. Decoding base58 is quadratic. */
    private static final int LONGEST_BASE58 = 256;

    private BareBytes() {}

    /** The bytes that the text spells, in hex if it can be read so, else in base64. Empty if it is neither. */
    public static Optional<byte[]> decode(byte[] text) {
        String mended = Text.mend(text);
        Optional<String> hex = hexDigits(mended).filter(digits -> digits.length() % 2 == 0);
        return hex.isPresent() ? hex.map(HexFormat.of()::parseHex) : base64(mended);
    }

    /** As {@link #decode(byte[])}, after {@link #refuseBase58}. */
    public static Optional<byte[]> decode(byte[] text, Predicate<byte[]> fits) {
        refuseBase58(Text.mend(text), fits);
        return decode(text);
    }

    /**
     * Throws if mended text spells in base58 something that fits its use. Every digit of base58 is one of base64 too,
     * so such text would be read as other bytes. The message shows neither reading, since they may be secret.
     */
    public static void refuseBase58(String mended, Predicate<byte[]> fits) {
        if (hexDigits(mended).isPresent()
                || base58(compact(mended)).filter(fits).isEmpty()) {
            return;
        }
        boolean padded = compact(mended).length() % 4 == 0;
        throw new InvalidInputException(
                base64(mended).filter(fits).isPresent()
                        ? "This is ambiguous: it reads as base58, as Solana and Bitcoin write, and as base64, which"
                                + " gives other bytes. Write it in hex"
                                + (padded ? "." : ", or if it is base64, add its = padding.")
                        : "This looks like base58, as Solana and Bitcoin write. Write it in hex or base64.");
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

    private static Optional<byte[]> base58(String digits) {
        if (digits.length() > LONGEST_BASE58 || !digits.chars().allMatch(c -> BASE58.indexOf(c) >= 0)) {
            return Optional.empty();
        }
        BigInteger value = BigInteger.ZERO;
        int leadingZeros = 0;
        for (int i = 0; i < digits.length(); i++) {
            value = value.multiply(BigInteger.valueOf(BASE58.length()))
                    .add(BigInteger.valueOf(BASE58.indexOf(digits.charAt(i))));
            leadingZeros += value.signum() == 0 ? 1 : 0;
        }
        int length = (value.bitLength() + 7) / 8;
        byte[] signed = value.toByteArray();
        byte[] bytes = new byte[leadingZeros + length];
        System.arraycopy(signed, signed.length - length, bytes, leadingZeros, length);
        return Optional.of(bytes);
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
