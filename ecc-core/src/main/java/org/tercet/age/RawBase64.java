package org.tercet.age;

import java.util.Base64;

/** The header's base64: no padding, and exactly one spelling for each value. */
final class RawBase64 {
    private RawBase64() {}

    static String encode(byte[] bytes) {
        return Base64.getEncoder().withoutPadding().encodeToString(bytes);
    }

    static byte[] decode(String text) {
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw Header.damaged("a value is not base64");
        }
        if (!encode(bytes).equals(text)) {
            throw Header.damaged("a value is not in canonical base64");
        }
        return bytes;
    }
}
