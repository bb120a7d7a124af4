package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.provider.Jca.BOUNCY;
import static org.tercet.provider.Jca.SUN;

import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.format.internal.Der;
import org.tercet.format.internal.DerWriter;
import org.tercet.format.internal.KeyEncodings;
import org.tercet.key.EcPrivateKey;
import org.tercet.provider.probe.JcaCalls;

/** The same program runs with and without the provider first, on this JDK and on the one in {@code TERCET_OTHER_JDK}. */
@Tag("slow")
class DifferentialTest {
    /** Each is under "What differs" in docs/provider.md. */
    private static final Set<String> LISTED = Set.of(
            "provider of keys",
            "provider of a generator",
            "provider of a signature",
            "provider of an agreement",
            "text of a key",
            "generate secp256k1",
            "compressed point",
            "parameters by value",
            "point off the curve, with no failover",
            "verify signature.noSignByte");

    @TempDir
    static Path folder;

    static Stream<String> jdks() {
        return Stream.concat(
                Stream.of(System.getProperty("java.home")), Stream.ofNullable(System.getenv("TERCET_OTHER_JDK")));
    }

    @BeforeAll
    static void writeInputs() throws Exception {
        Jca.writeStore(folder.resolve("keys.p12"));
        Map<String, byte[]> inputs = new HashMap<>();
        KeyPair pair = Jca.generate(SUN, "secp256r1");
        for (String curve : List.of("secp256r1", "secp384r1", "secp521r1", "secp256k1", "sect283k1")) {
            KeyPair made = curve.equals("secp256r1") ? pair : Jca.generate(curve.contains("r1") ? SUN : BOUNCY, curve);
            inputs.put("private." + curve, made.getPrivate().getEncoded());
            inputs.put("public." + curve, made.getPublic().getEncoded());
        }
        addKeys(inputs, KeyFiles.fromPkcs8(pair.getPrivate().getEncoded()));
        addSignatures(inputs, pair);
        Properties properties = new Properties();
        inputs.forEach((name, bytes) -> properties.put(name, HexFormat.of().formatHex(bytes)));
        try (OutputStream out = Files.newOutputStream(folder.resolve("inputs.properties"))) {
            properties.store(out, null);
        }
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void onlyWhatTheDocsListDiffers(String jdk) throws Exception {
        Map<String, String> without = transcript(jdk, List.of("-cp", JdkTool.path(JcaCalls.class)));
        Map<String, String> with = transcript(jdk, JdkTool.tercetFirst(folder));

        assertThat(without.get("default key")).startsWith("secp521r1");
        assertThat(without).containsEntry("verify signature.good", "true").hasSizeGreaterThan(200);
        assertThat(without.get("keys from a seed on secp521r1")).matches("\\p{XDigit}{1000,}");
        assertThat(with.keySet()).isEqualTo(without.keySet());
        with.forEach((call, outcome) -> {
            if (call.startsWith("provider of")) {
                assertThat(outcome).startsWith("Tercet");
            }
        });
        assertThat(LISTED).noneMatch(call -> with.get(call).equals(without.get(call)));
        // The docs list this too: SunEC refuses the name in JDK 17.0.15, and takes it in later updates.
        without.replace("agree as Generic", "throws NoSuchAlgorithmException", "Generic" + without.get("agree"));
        assertThat(with.keySet())
                .filteredOn(call -> !LISTED.contains(call) && !with.get(call).equals(without.get(call)))
                .map(call -> "\n" + call + "\n   without: " + without.get(call) + "\n   with:    " + with.get(call))
                .isEmpty();
    }

    private static Map<String, String> transcript(String jdk, List<String> installation) throws Exception {
        List<String> options = new ArrayList<>(installation);
        options.add("-Djdk.security.defaultKeySize=RSA:1024, ec : 521,EC:many");
        for (String store : List.of("keystore.pkcs12.keyPbe", "keystore.pkcs12.certPbe", "keystore.pkcs12.mac")) {
            options.add("-D" + store + "IterationCount=1");
        }
        options.add("-Djdk.jceks.iterationCount=10000");
        Map<String, String> outcomes = new TreeMap<>();
        try (JdkTool java = JdkTool.start(Path.of(jdk), folder, "java", options, JcaCalls.class.getName())) {
            java.finish()
                    .lines()
                    .map(line -> line.split(" => ", 2))
                    .filter(parts -> parts.length == 2)
                    .forEach(parts -> outcomes.put(parts[0], parts[1]));
        }
        return outcomes;
    }

    private static void addKeys(Map<String, byte[]> inputs, EcPrivateKey key) {
        Curve curve = key.curve();
        byte[] scalar = key.scalar().toBytes();
        byte[] point = key.publicKey().encode();
        Der plain = Der.parse(KeyFiles.toPkcs8(key));
        byte[] attribute = DerWriter.explicit(0, DerWriter.sequence(DerWriter.oid("2.5.29.15"), new byte[] {0x31, 0}));
        byte[] outerPoint = DerWriter.bits(point);
        outerPoint[0] = (byte) 0x81;
        inputs.put("private.withPoint", KeyFiles.toPkcs8(key));
        inputs.put("private.withCurve", KeyEncodings.pkcs8WithInnerCurve(curve, scalar, point));
        inputs.put(
                "private.wrongPoint",
                KeyEncodings.pkcs8(curve, scalar, curve.generator().encode()));
        inputs.put("private.short", KeyEncodings.pkcs8(curve, new byte[] {7}, null));
        inputs.put(
                "private.attributes",
                DerWriter.sequence(plain.encoded(0), plain.encoded(1), plain.encoded(2), attribute));
        inputs.put(
                "private.version2",
                DerWriter.sequence(DerWriter.integer(1), plain.encoded(1), plain.encoded(2), outerPoint));
        inputs.put("private.sec1", plain.octets(2));
        inputs.put("private.empty", new byte[0]);
        byte[] spki = KeyFiles.toSpki(key.publicKey());
        inputs.put("public.truncated", Arrays.copyOf(spki, spki.length - 1));
        inputs.put("public.extended", Arrays.copyOf(spki, spki.length + 1));
        inputs.put("public.infinity", KeyEncodings.spki(curve, new byte[1]));
        inputs.put(
                "public.compressed",
                KeyEncodings.spki(curve, key.publicKey().point().encodeCompressed()));
        inputs.put("public.empty", new byte[0]);
    }

    private static void addSignatures(Map<String, byte[]> inputs, KeyPair pair) throws Exception {
        Signature signer = Signature.getInstance("SHA256withECDSAinP1363Format", SUN);
        signer.initSign(pair.getPrivate());
        byte[] fixed = signer.sign();
        // An r with its top bit set needs a sign byte in DER.
        while (fixed[0] >= 0 || fixed[0] == -1) {
            fixed = signer.sign();
        }
        BigInteger r = new BigInteger(1, fixed, 0, 32);
        BigInteger s = new BigInteger(1, fixed, 32, 32);
        BigInteger order = Curve.named("P-256").order();
        byte[] good = der(r, s);
        inputs.put("signature.good", good);
        inputs.put("signature.mirrored", der(r, order.subtract(s)));
        inputs.put("signature.wrong", der(s, r));
        inputs.put("signature.zero", der(BigInteger.ZERO, BigInteger.ZERO));
        inputs.put("signature.unreduced", der(r, s.add(order)));
        inputs.put("signature.huge", der(r, s.shiftLeft(600)));
        inputs.put("signature.noSignByte", der(new BigInteger(fixed, 0, 32), s));
        inputs.put("signature.truncated", Arrays.copyOf(good, good.length - 1));
        inputs.put("signature.extended", Arrays.copyOf(good, good.length + 1));
        inputs.put("signature.empty", new byte[0]);
        inputs.put("signature.notDer", fixed);
        inputs.put("signature.fixed", fixed);
        inputs.put("signature.fixedShort", Arrays.copyOf(fixed, 63));
        inputs.put("signature.fixedLong", Arrays.copyOf(fixed, 66));
    }

    private static byte[] der(BigInteger r, BigInteger s) {
        return DerWriter.sequence(DerWriter.integer(r), DerWriter.integer(s));
    }
}
