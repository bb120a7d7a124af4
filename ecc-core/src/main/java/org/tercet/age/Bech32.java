package org.tercet.age;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Locale;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.AgeKeyType;
import org.tercet.tuned.field.ConstantTime;

/**
 * The text form of age's keys: BIP 173, without its limit on length. The text may be secret, so errors never quote it,
 * and no digit of a valid key chooses a branch or an index here.
 */
final class Bech32 {
    private static final String ALPHABET = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
    private static final String CAPITALS = ALPHABET.toUpperCase(Locale.ROOT);
    private static final int[] GENERATOR = {0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3};
    private static final int CHECKSUM_DIGITS = 6;

    private Bech32() {}

    /** The prefix is in lower case, and ends with the separator, 1. */
    static String encode(String prefix, byte[] data) {
        return prefix + spell(digitsOf(prefix, data), ALPHABET);
    }

    static String encodeIdentity(AgeKeyType type, byte[] secret) {
        return type.identityPrefix() + spell(digitsOf(type.identityPrefix(), secret), CAPITALS);
    }

    static byte[] decodeIdentity(AgeKeyType type, String text, int length) {
        return decode(type.identityPrefix(), text, length, "secret age key");
    }

    static byte[] decodeRecipient(AgeKeyType type, String text, int length) {
        return decode(type.recipientPrefix(), text, length, "age recipient");
    }

    /** Decodes exactly {@code length} bytes, in either letter case. */
    private static byte[] decode(String prefix, String text, int length, String kind) {
        int start = prefix.length();
        if (!text.regionMatches(true, 0, prefix, 0, start)) {
            throw invalid(kind, "it does not start with " + prefix);
        }
        byte[] digits = new byte[digitsFor(length) + CHECKSUM_DIGITS];
        if (text.length() != start + digits.length) {
            throw invalid(
                    kind, "it has " + text.length() + " characters where such a key has " + (start + digits.length));
        }
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (byte) digitOf(text.charAt(start + i));
            if (digits[i] < 0) {
                throw invalid(kind, "character " + (start + i + 1) + " is mistyped");
            }
        }
        byte[] data = regroup(digits, 5, 8, length);
        if (!MessageDigest.isEqual(digitsOf(prefix, data), digits)) {
            throw invalid(kind, "its checksum does not match, so it is mistyped");
        }
        return data;
    }

    /** The data in groups of five bits, and then the checksum. */
    private static byte[] digitsOf(String prefix, byte[] data) {
        int dataDigits = digitsFor(data.length);
        byte[] digits = Arrays.copyOf(regroup(data, 8, 5, dataDigits), dataDigits + CHECKSUM_DIGITS);
        int checksum = remainder(prefix.substring(0, prefix.length() - 1).toLowerCase(Locale.ROOT), digits) ^ 1;
        for (int i = 0; i < CHECKSUM_DIGITS; i++) {
            digits[digits.length - 1 - i] = (byte) ((checksum >>> (5 * i)) & 31);
        }
        return digits;
    }

    private static String spell(byte[] digits, String alphabet) {
        char[] text = new char[digits.length];
        for (int i = 0; i < digits.length; i++) {
            for (int digit = 0; digit < alphabet.length(); digit++) {
                text[i] |= (char) (alphabet.charAt(digit) & maskIfEqual(digit, digits[i]));
            }
        }
        return new String(text);
    }

    /** Negative for a character that is no digit. */
    private static int digitOf(char character) {
        int found = 0;
        for (int digit = 0; digit < ALPHABET.length(); digit++) {
            found |= (digit + 1)
                    & (maskIfEqual(character, ALPHABET.charAt(digit)) | maskIfEqual(character, CAPITALS.charAt(digit)));
        }
        return found - 1;
    }

    /** Neither may be negative. */
    private static int maskIfEqual(int a, int b) {
        return (int) ConstantTime.zeroMask(a ^ b);
    }

    private static int digitsFor(int bytes) {
        return (8 * bytes + 4) / 5;
    }

    /** Cuts a string of bits anew into {@code count} groups, filling up with zeros. */
    private static byte[] regroup(byte[] groups, int fromBits, int toBits, int count) {
        byte[] result = new byte[count];
        int bits = Math.min(groups.length * fromBits, count * toBits);
        for (int i = 0; i < bits; i++) {
            int bit = (groups[i / fromBits] >> (fromBits - 1 - i % fromBits)) & 1;
            result[i / toBits] |= (byte) (bit << (toBits - 1 - i % toBits));
        }
        return result;
    }

    private static int remainder(String prefix, byte[] digits) {
        int remainder = 1;
        for (int i = 0; i < prefix.length(); i++) {
            remainder = absorb(remainder, prefix.charAt(i) >> 5);
        }
        remainder = absorb(remainder, 0);
        for (int i = 0; i < prefix.length(); i++) {
            remainder = absorb(remainder, prefix.charAt(i) & 31);
        }
        for (byte digit : digits) {
            remainder = absorb(remainder, digit);
        }
        return remainder;
    }

    private static int absorb(int remainder, int digit) {
        int next = ((remainder & 0x1ffffff) << 5) ^ digit;
        for (int i = 0; i < GENERATOR.length; i++) {
            next ^= GENERATOR[i] & -((remainder >>> (25 + i)) & 1);
        }
        return next;
    }

    private static InvalidInputException invalid(String kind, String reason) {
        return new InvalidInputException("This is not a valid " + kind + ": " + reason + ".");
    }
}
