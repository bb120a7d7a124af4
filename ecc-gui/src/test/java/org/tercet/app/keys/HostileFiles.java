package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.tercet.TercetException;
import org.tercet.format.CurveFiles;
import org.tercet.format.KeyFiles;
import org.tercet.text.SmallFile;

/** Files just within the size limit, each built to cost one parser the most time or memory. Runs in its own JVM. */
final class HostileFiles {
    /** An EncryptedPrivateKeyInfo with N = 32768, r = 8 and p = 1. */
    private static final String SCRYPT_32_MIB =
            "305d304906092a864886f70d01050d303c301b06092b06010401da47040b300e0401730203008000"
                    + "020108020101301d0609608648016503040102041000000000000000000000000000000000041000000000000000000000000000000000";

    private HostileFiles() {}

    /** Prints a line for each file, with what each reader made of it. */
    public static void main(String[] arguments) {
        all().forEach((name, file) ->
                System.out.println(name + ": " + readEveryWay(file.apply(SmallFile.MAX_BYTES - 1024))));
    }

    static Map<String, IntFunction<byte[]>> all() {
        Map<String, IntFunction<byte[]>> files = new LinkedHashMap<>();
        String begin = "--BEGIN PUBLIC KEY--\n";
        String jwk = "{\"kty\":\"EC\",\"crv\":\"P-256\",\"y\":\"AQ\",\"x\":";
        files.put("short lines", repeated("", "a\n", ""));
        files.put("spaces", repeated("p", " ", "x"));
        files.put("dashes", repeated("", "- ", ""));
        files.put("markup", repeated("", "&<\\%", ""));
        files.put("bad UTF-8", repeated("", "ÿ", ""));
        files.put("unfinished markers", repeated("", "--BEGIN ", ""));
        files.put("headers", repeated(begin, "A:\n", ""));
        files.put("quotes", repeated(begin, "\" ", ""));
        files.put("a long number", repeated("p = ", "7", ""));
        files.put("a number on many lines", repeated("p = ", "7\n", ""));
        files.put("many settings", repeated("p=1", " p=1", ""));
        files.put("deep JSON", repeated(jwk, "[", "}"));
        files.put("wide JSON", repeated(jwk + "[", "{},", "0]}"));
        files.put("many JSON objects", repeated("", "{}", jwk));
        files.put("a long coordinate", repeated(jwk + "\"", "BBBB", "\"}"));
        files.put("many PEM blocks", repeated("", KeyFiles.toPem(ForeignSamples.KEY), ""));
        files.put("many OpenSSH lines", repeated("", ForeignSamples.sshLine(ForeignSamples.KEY), ""));
        files.put("many tagged values", constructed(1, "a000"));
        files.put("deep ASN.1", constructed(1, "3080"));
        files.put("an unsorted set", constructed(2, "020102020101"));
        files.put("the most memory that scrypt may take", size -> HexFormat.of().parseHex(SCRYPT_32_MIB));
        return files;
    }

    static List<String> readEveryWay(byte[] file) {
        KeyLoader loader = new KeyLoader().withPassphrase("x"::toCharArray);
        return Stream.<Function<byte[], Object>>of(loader::readPublicKey, KeyFiles::fromPkcs8, CurveFiles::read)
                .map(reader -> {
                    try {
                        return reader.apply(file).toString();
                    } catch (TercetException refused) {
                        return refused.getMessage();
                    }
                })
                .toList();
    }

    private static IntFunction<byte[]> repeated(String start, String unit, String end) {
        return size -> (start + unit.repeat(size / unit.length()) + end).getBytes(ISO_8859_1);
    }

    /** A sequence around {@code depth - 1} sets, the innermost filled with {@code element}. */
    private static IntFunction<byte[]> constructed(int depth, String element) {
        return size -> {
            byte[] filling = HexFormat.of().parseHex(element.repeat(2 * size / element.length()));
            int header = 5;
            ByteBuffer der = ByteBuffer.allocate(header * depth + filling.length);
            for (int level = 0; level < depth; level++) {
                int length = der.remaining() - header;
                der.put((byte) (level == 0 ? 0x30 : 0x31)).putInt(0x83000000 | length);
            }
            return der.put(filling).array();
        };
    }
}
