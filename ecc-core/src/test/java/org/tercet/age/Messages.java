package org.tercet.age;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;

/** Fixed keys and contents for the tests of this package. */
final class Messages {
    /** The example pair in the age specification. */
    static final String AGE_SECRET = "AGE-SECRET-KEY-1GFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPQ4EGAEX";

    static final String AGE_PUBLIC = "age1zvkyg2lqzraa2lnjvqej32nkuu0ues2s82hzrye869xeexvn73equnujwj";

    static final int CHUNK = 65_536;
    static final int SEALED_CHUNK = CHUNK + 16;
    static final EcPrivateKey KEY = key(Curve.defaultCurve(), 1);
    static final Encryptor ENCRYPTOR = Age.encryptor(List.of(Recipient.of(KEY.publicKey())));
    static final Decryptor DECRYPTOR = Age.decryptor(List.of(Identity.of(KEY), Identity.parse(AGE_SECRET)));

    private Messages() {}

    static EcPrivateKey key(Curve curve, int seed) {
        return EcPrivateKey.of(Scalar.reduce(curve, content(80 + seed)));
    }

    static byte[] content(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    /** One character for each byte, so that a header can be edited as text. */
    static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    static int headerLength(byte[] message) {
        String text = text(message);
        return text.indexOf('\n', text.indexOf("\n--- ") + 1) + 1;
    }
}
