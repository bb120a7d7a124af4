package org.tercet.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Mangling;
import org.tercet.text.Pem;

/** Whatever the bytes, only our exceptions come out, and what is accepted survives being written and read again. */
@Tag("jazzer")
class FormatFuzzTest {
    private static final KeyReader READER =
            KeyFiles.reader().withCurve(Curve.named("P-256")).withPassphrase(Samples.PASSPHRASE.toCharArray());

    static Stream<Arguments> keyFiles() throws Exception {
        EcPrivateKey key = Samples.key(Curve.named("P-256"), 1);
        List<byte[]> seeds = new ArrayList<>(Samples.binaryForms(key));
        seeds.add(KeyFiles.toPkcs8(Samples.key(Curve.defaultCurve(), 1)));
        seeds.add(Samples.encryptedWith(Samples.pbkdf2(1)));
        seeds.add(Samples.encryptedWith(Samples.scrypt(2, 1, 1)));
        seeds.add(Samples.store(
                List.of(Samples.shrouded(key, 1)),
                Samples.sequence(Samples.sequence(Samples.sequence("1.3.14.3.2.26"), new byte[20]), new byte[8], 1)));
        seeds.add(HexFormat.of()
                .formatHex(key.publicKey().point().encodeCompressed())
                .getBytes(UTF_8));
        seeds.add(Pem.encode("EC PRIVATE KEY", new byte[32])
                .replaceFirst("\n", "\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC," + "0".repeat(32) + "\n\n")
                .getBytes(UTF_8));
        for (Mangling mangling : List.of(Mangling.HTML, Mangling.SOURCE_CODE, Mangling.INITIALS)) {
            seeds.add(mangling.apply(KeyFiles.toPem(key)).getBytes(UTF_8));
        }
        return seeds.stream().map(seed -> Arguments.of((Object) seed));
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void keyFiles(byte[] file) {
        if (file == null) {
            return;
        }
        EcPublicKey key;
        try {
            key = byAnyRoute(file);
        } catch (InvalidInputException | PassphraseException refused) {
            return;
        }
        assertThat(KeyFiles.fromSpki(KeyFiles.toSpki(key))).isEqualTo(key);
    }

    static Stream<Arguments> curveFiles() {
        return Stream.of(
                        Samples.TOY_CURVE,
                        Samples.TOY_CURVE.replace("\n", "; ").replace("23", "0x17"),
                        CurveFiles.toText(Curve.defaultCurve()))
                .map(seed -> Arguments.of((Object) seed.getBytes(UTF_8)));
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void curveFiles(byte[] file) {
        if (file == null) {
            return;
        }
        Curve curve;
        try {
            curve = CurveFiles.read(file);
        } catch (InvalidInputException refused) {
            return;
        }
        String unnamed = CurveFiles.toText(curve).replace("\nname = " + curve.name(), "");
        assertThat(CurveFiles.read(unnamed.getBytes(UTF_8))).isEqualTo(curve);
    }

    private static EcPublicKey byAnyRoute(byte[] file) {
        try {
            return KeyFiles.fromSpki(file);
        } catch (InvalidInputException notSpki) {
            try {
                return KeyFiles.fromPkcs8(file).publicKey();
            } catch (InvalidInputException notPkcs8) {
                return READER.readPublicKey(file);
            }
        }
    }
}
