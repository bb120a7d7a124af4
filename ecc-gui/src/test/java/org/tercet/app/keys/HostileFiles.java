package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.tercet.TercetException;
import org.tercet.age.Identity;
import org.tercet.app.io.Passphrases;
import org.tercet.format.CurveFiles;
import org.tercet.format.KeyFiles;
import org.tercet.text.SmallFile;

/** Files just within the size limit, each built to cost one parser the most time or memory. Runs in its own JVM. */
final class HostileFiles {
    /** The fields of an EncryptedPrivateKeyInfo under scrypt with N = 32768, r = 8 and p = 1, which takes 32 MiB. */
    private static final String SCRYPT =
            "304906092a864886f70d01050d303c301b06092b06010401da47040b300e04017302030080000201"
                    + "08020101301d0609608648016503040102041000000000000000000000000000000000041000000000000000000000000000000000";

    private static final String BEGIN = "--BEGIN PUBLIC KEY--\n";
    private static final String JWK = "{\"kty\":\"EC\",\"crv\":\"P-256\",\"y\":\"AQ\",\"x\":";
    private static final Function<byte[], Object> KEY = file -> Pasted.publicKey(file, what -> new char[] {'x'});
    private static final String RECIPIENT = Identity.generate().recipient() + "\n";
    private static final Function<byte[], Object> LIST = file -> {
        try {
            return KeyFile.ofList("list", file, null, Passphrases.NONE).recipients();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    };
    private static final Function<byte[], Object> STRICT = KeyFiles::fromPkcs8;
    private static final Function<byte[], Object> CURVE = CurveFiles::read;

    static final List<Case> ALL = List.of(
            new Case("not a key", KEY, repeated("", "z!\n", "")),
            new Case("not a key", KEY, repeated("", "- ", "")),
            new Case("not a key", KEY, repeated("", "&<\\%ÿ", "")),
            new Case("not a key", KEY, repeated("", "--BEGIN ", "")),
            new Case("END line", KEY, repeated(BEGIN, "A:\n", "")),
            new Case("END line", KEY, repeated(BEGIN, "\" ", "")),
            new Case("nested too deeply: the limit is 64", KEY, repeated(JWK, "[", "}")),
            new Case("no \"x\"", KEY, repeated(JWK + "[", "{},", "0]}")),
            new Case("range", KEY, repeated(JWK + "\"", "BBBB", "\"}")),
            new Case("EcPublicKey", KEY, repeated("", KeyFiles.toPem(ForeignSamples.KEY), "")),
            new Case("EcPublicKey", KEY, repeated("", ForeignSamples.sshLine(ForeignSamples.KEY), "")),
            new Case("64 deep", KEY, sequence("", "3080")),
            new Case("limit of 50000", KEY, sequence(SCRYPT, "a000")),
            new Case("passphrase is wrong", KEY, sequence(SCRYPT, "a0290427" + "00".repeat(39))),
            new Case("limit of 50000", STRICT, sequence("", "020101")),
            new Case("Line 2 is not", LIST, fourfold(repeated(RECIPIENT, "a\n", ""))),
            new Case("too many OpenSSH", LIST, fourfold(repeated("", "ssh-rsa AAAA" + "A".repeat(9), ""))),
            new Case("age1", LIST, fourfold(repeated(RECIPIENT, "#\n", ""))),
            new Case("not a curve file", CURVE, repeated("", "a\n", "")),
            new Case("not a curve file", CURVE, repeated("p", " ", "x")),
            new Case("too long", CURVE, repeated("p = ", "7", "")),
            new Case("too long", CURVE, repeated("p = ", "7\n", "")),
            new Case("does not give form", CURVE, repeated("p=1", " p=1", "")));

    private HostileFiles() {}

    /** Prints a line for each file, with what its reader made of it. */
    public static void main(String[] arguments) {
        for (Case hostile : ALL) {
            System.out.println(hostile.outcome(SmallFile.MAX_BYTES - 1024));
        }
    }

    record Case(String expected, Function<byte[], Object> reader, IntFunction<byte[]> file) {
        String outcome(int size) {
            try {
                return reader.apply(file.apply(size)).toString();
            } catch (TercetException refused) {
                return refused.getMessage();
            }
        }
    }

    private static IntFunction<byte[]> repeated(String start, String unit, String end) {
        return size -> (start + unit.repeat(size / unit.length()) + end).getBytes(ISO_8859_1);
    }

    /** A list of recipients may be four times as large. */
    private static IntFunction<byte[]> fourfold(IntFunction<byte[]> file) {
        return size -> file.apply(4 * size);
    }

    /** A sequence of {@code start} and then {@code element} over and over, both in hex. */
    private static IntFunction<byte[]> sequence(String start, String element) {
        return size -> {
            byte[] fields = HexFormat.of().parseHex(start + element.repeat(2 * size / element.length()));
            return ByteBuffer.allocate(5 + fields.length)
                    .put((byte) 0x30)
                    .putInt(0x83000000 | fields.length)
                    .put(fields)
                    .array();
        };
    }
}
