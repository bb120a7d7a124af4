package org.tercet.scheme;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tercet.scheme.Samples.HEX;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Outside;

/** The published vectors through the batches, for a JVM in which the lanes are forced on. Prints what it has passed. */
public final class VectorsInBatches {
    private VectorsInBatches() {}

    public static void main(String[] arguments) throws IOException {
        List<VectorCase> cases = new ArrayList<>(VectorCase.read("nist/SigVer.rsp", "Result", 375));
        cases.addAll(VectorCase.read("pyca/secp256k1-SigGen.txt", "S", 150));
        for (String name : List.of("P-256", "P-384", "secp256k1")) {
            Curve curve = Curve.named(name);
            assertEquals(Integer.getInteger("tercet.lanes"), Lanes.inUse(curve));
            System.out.println(name + ": " + verifying(curve, cases) + " verdicts, " + signing(curve) + " signatures");
        }
        System.out.println("BIP-340: " + schnorr() + " verdicts");
    }

    /** One batch for each hash. pyca's file has only good signatures, and no verdicts. */
    private static int verifying(Curve curve, List<VectorCase> cases) {
        List<VectorCase> ofCurve =
                cases.stream().filter(c -> c.curve().equals(curve)).toList();
        ofCurve.stream()
                .collect(Collectors.groupingBy(VectorCase::hash))
                .forEach((hash, batch) -> assertEquals(
                        each(batch, c -> !c.values().containsKey("Result") || c.passes()),
                        Ecdsa.on(curve)
                                .withHash(hash)
                                .verifyAllDigests(
                                        each(batch, c -> c.publicKey("Qx", "Qy")),
                                        each(batch, c -> hash.digest(c.bytes("Msg"))),
                                        each(batch, c -> Bouncy.der(c.number("R"), c.number("S"))))));
        return ofCurve.size();
    }

    /** RFC 6979 signs two messages with each hash. */
    private static int signing(Curve curve) throws IOException {
        List<String[]> rows = Files.readAllLines(Outside.file("vectors/rfc/rfc6979-ecdsa.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(row -> row[0].equals(curve.name()))
                .toList();
        rows.stream().collect(Collectors.groupingBy(row -> row[1])).forEach((hash, batch) -> {
            Ecdsa ecdsa = Ecdsa.on(curve)
                    .withHash(Hash.valueOf(hash.replace("SHA", "SHA_")))
                    .deterministic();
            List<EcPrivateKey> keys = each(batch, row -> Samples.key(curve, new BigInteger(row[3], 16)));
            assertEquals(
                    each(batch, row -> HEX.formatHex(HEX.parseHex(row[4]))),
                    each(
                            ecdsa.signAll(keys, each(batch, row -> row[2].getBytes(US_ASCII))),
                            s -> HEX.formatHex(s.get())));
        });
        return rows.size();
    }

    private static int schnorr() throws IOException {
        List<String[]> rows = Files.readAllLines(Outside.file("vectors/bip-340.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
        List<Optional<EcPublicKey>> keys = Bip340.decodeAllKeys(each(rows, row -> HEX.parseHex(row[2])));
        assertEquals(each(rows, row -> row[7].startsWith("public key")), each(keys, Optional::isEmpty));
        List<String[]> withKeys =
                rows.stream().filter(row -> !row[7].startsWith("public key")).toList();
        assertEquals(
                each(withKeys, row -> row[6].equals("TRUE")),
                Bip340.verifyAll(
                        keys.stream().flatMap(Optional::stream).toList(),
                        each(withKeys, row -> HEX.parseHex(row[4])),
                        each(withKeys, row -> HEX.parseHex(row[5]))));
        return withKeys.size();
    }

    private static <T, R> List<R> each(List<T> all, Function<T, R> part) {
        return all.stream().map(part).toList();
    }
}
