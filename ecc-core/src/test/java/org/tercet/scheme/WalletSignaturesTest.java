package org.tercet.scheme;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.scheme.Samples.HEX;
import static org.tercet.scheme.SignatureFormat.DER;
import static org.tercet.scheme.SignatureFormat.FIXED_WIDTH;

import fr.acinq.secp256k1.Secp256k1;
import fr.acinq.secp256k1.Secp256k1Exception;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.number.Octets;
import org.tercet.testing.Outside;
import org.tercet.testing.ToyCurve;

/** Low s, key recovery and BIP-340, against libsecp256k1 and the BIP's vectors. */
class WalletSignaturesTest {
    private static final Curve CURVE = Curve.named("secp256k1");
    private static final BigInteger N = CURVE.order();
    private static final Ecdsa PLAIN = Ecdsa.on(CURVE).withFormat(FIXED_WIDTH);
    private static final Ecdsa LOW_S = PLAIN.lowS();
    private static final RecoverableEcdsa RECOVERABLE = RecoverableEcdsa.on(CURVE);
    private static final EcPrivateKey KEY = Samples.key(CURVE, 1);
    private static final byte[] DIGEST = Samples.bytes(32);

    private static Secp256k1 libsecp256k1() {
        Outside.require(
                System.getProperty("os.name").equals("Linux")
                        && System.getProperty("os.arch").equals("amd64"),
                "Linux on x86-64, for libsecp256k1");
        return Secp256k1.get();
    }

    private static byte[] pair(BigInteger r, BigInteger s) {
        return Bytes.concat(Octets.fromVarTime(r, 32), Octets.fromVarTime(s, 32));
    }

    private static byte[] withId(byte[] signature, int id) {
        return Bytes.concat(signature, new byte[] {(byte) id});
    }

    private static Optional<String> theirRecovery(byte[] signature, byte[] digest, int id) {
        try {
            return Optional.of(HEX.formatHex(libsecp256k1().ecdsaRecover(signature, digest, id)));
        } catch (Secp256k1Exception refused) {
            return Optional.empty();
        }
    }

    private static Optional<String> ourRecovery(byte[] signature, byte[] digest, int id) {
        return RECOVERABLE.recoverDigest(digest, withId(signature, id)).map(key -> HEX.formatHex(key.encode()));
    }

    @Test
    void lowSAndRecoveryIdsAgreeWithLibsecp256k1() {
        Secp256k1 theirs = libsecp256k1();
        for (int seed = 0; seed < 40; seed++) {
            EcPrivateKey key = Samples.key(CURVE, seed);
            byte[] point = key.publicKey().encode();
            byte[] digest = seed == 0 ? HEX.parseHex("ff".repeat(32)) : Hash.SHA_256.digest(Samples.bytes(seed));
            byte[] low = theirs.sign(digest, key.scalar().toBytes());
            assertThat(LOW_S.deterministic().signDigest(key, digest)).isEqualTo(low);
            assertThat(PLAIN.deterministic().signDigest(key, digest)).isEqualTo(low);
            assertThat(RECOVERABLE.deterministic().signDigest(key, digest))
                    .hasSize(65)
                    .startsWith(low);
            assertThat(FIXED_WIDTH.convert(CURVE, low, DER)).isEqualTo(theirs.compact2der(low));
            assertThat(DER.convert(CURVE, theirs.compact2der(low), FIXED_WIDTH)).isEqualTo(low);

            byte[] hedged = RECOVERABLE.withRandom(Samples.seeded(seed)).signDigest(key, digest);
            assertThat(theirs.verify(Arrays.copyOf(hedged, 64), digest, point)).isTrue();
            assertThat(theirs.ecdsaRecover(Arrays.copyOf(hedged, 64), digest, hedged[64]))
                    .isEqualTo(point);

            byte[] high = pair(new BigInteger(1, low, 0, 32), N.subtract(new BigInteger(1, low, 32, 32)));
            assertThat(theirs.verify(high, digest, point)).isFalse();
            assertThat(PLAIN.verifyDigest(key.publicKey(), digest, high)).isTrue();
            assertThat(LOW_S.verifyDigest(key.publicKey(), digest, high)).isFalse();
            assertThat(LOW_S.verifyDigest(key.publicKey(), digest, low)).isTrue();
            assertThat(LOW_S.toLowS(high)).isEqualTo(low).isEqualTo(LOW_S.toLowS(low));
        }
    }

    @Test
    void secp256k1SignsWithALowSByDefault() {
        List<byte[]> signatures = new ArrayList<>();
        for (Outcome<byte[]> outcome : PLAIN.signAll(Collections.nCopies(40, KEY), Collections.nCopies(40, DIGEST))) {
            signatures.add(outcome.get());
            signatures.add(PLAIN.sign(KEY, DIGEST));
        }
        assertThat(signatures)
                .allSatisfy(signature ->
                        assertThat(new BigInteger(1, signature, 32, 32)).isLessThanOrEqualTo(N.shiftRight(1)));
    }

    /** An r below p − n reaches the ids 2 and 3, and an s beside n/2 the edge of the low half. */
    @Test
    void madeUpSignaturesRecoverAndVerifyAsInLibsecp256k1() {
        BigInteger gap = CURVE.p().subtract(N);
        List<BigInteger> rs = new ArrayList<>(List.of(gap.subtract(ONE), gap, gap.add(ONE), N.subtract(ONE), N));
        for (int r = 0; r < 8; r++) {
            rs.add(BigInteger.valueOf(r));
        }
        Set<Integer> idsThatRecovered = new HashSet<>();
        for (BigInteger r : rs) {
            for (BigInteger s : List.of(
                    BigInteger.ZERO, ONE, N.shiftRight(1), N.shiftRight(1).add(ONE), N)) {
                byte[] signature = pair(r, s);
                for (int id = 0; id < 4; id++) {
                    Optional<String> recovered = ourRecovery(signature, DIGEST, id);
                    assertThat(recovered).isEqualTo(theirRecovery(signature, DIGEST, id));
                    if (recovered.isPresent()) {
                        idsThatRecovered.add(id);
                        byte[] point = HEX.parseHex(recovered.get());
                        assertThat(LOW_S.verifyDigest(EcPublicKey.decode(CURVE, point), DIGEST, signature))
                                .isEqualTo(libsecp256k1().verify(signature, DIGEST, point));
                    }
                }
            }
        }
        assertThat(idsThatRecovered).hasSize(4);

        // With R = G and s = e, the key would be the identity. The zero digest leaves G out of the sum.
        byte[] signature = pair(CURVE.generator().x(), new BigInteger(1, DIGEST));
        assertThat(ourRecovery(signature, DIGEST, 0)).isEmpty().isEqualTo(theirRecovery(signature, DIGEST, 0));
        assertThat(ourRecovery(signature, new byte[32], 0))
                .isPresent()
                .isEqualTo(theirRecovery(signature, new byte[32], 0));
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void theKeyIsRecoveredOnEveryCurve(Curve curve) {
        EcPrivateKey key = Samples.key(curve, 2);
        RecoverableEcdsa scheme = RecoverableEcdsa.on(curve).withHash(Hash.SHA_256);
        assertThat(scheme.recoverDigest(DIGEST, scheme.signDigest(key, DIGEST))).contains(key.publicKey());
    }

    /** No real curve lets a signer meet an x above n. */
    @Test
    void signingGivesTheIdsTwoAndThreeWhereXCanPassN() {
        Curve toy = ToyCurve.all(Form.WEIERSTRASS, 23).stream()
                .filter(curve -> curve.points().size() == 17)
                .findFirst()
                .orElseThrow()
                .toCurve();
        RecoverableEcdsa scheme = RecoverableEcdsa.on(toy).withRandom(Samples.seeded(3));
        Set<Byte> ids = new HashSet<>();
        for (int i = 0; i < 100; i++) {
            EcPrivateKey key = Samples.key(toy, i);
            byte[] signature = scheme.signDigest(key, DIGEST);
            ids.add(signature[2]);
            assertThat(scheme.recoverDigest(DIGEST, signature)).contains(key.publicKey());
        }
        assertThat(ids).hasSize(4);
    }

    @Test
    void batchesAreAsStrict() {
        Ecdsa plain = Ecdsa.on(CURVE).withFormat(FIXED_WIDTH);
        byte[] low = LOW_S.sign(KEY, DIGEST);
        byte[] high = pair(new BigInteger(1, low, 0, 32), N.subtract(new BigInteger(1, low, 32, 32)));
        List<EcPublicKey> keys = List.of(KEY.publicKey(), KEY.publicKey());
        assertThat(plain.verifyAll(keys, List.of(DIGEST, DIGEST), List.of(high, low)))
                .containsExactly(true, true);
        assertThat(LOW_S.verifyAll(keys, List.of(DIGEST, DIGEST), List.of(high, low)))
                .containsExactly(false, true);
    }

    @Test
    void bip340Vectors() throws IOException {
        List<String> lines = Files.readAllLines(Outside.file("vectors/bip-340.csv"));
        assertThat(lines).hasSize(1 + 19);
        for (String line : lines.subList(1, lines.size())) {
            String[] row = line.split(",", -1);
            byte[] x = HEX.parseHex(row[2]);
            byte[] message = HEX.parseHex(row[4]);
            byte[] signature = HEX.parseHex(row[5]);
            if (row[7].startsWith("public key")) {
                assertThatThrownBy(() -> Bip340.decodeKey(x)).isInstanceOf(InvalidInputException.class);
                continue;
            }
            assertThat(Bip340.verify(Bip340.decodeKey(x), message, signature))
                    .as(line)
                    .isEqualTo(row[6].equals("TRUE"));
            if (!row[1].isEmpty()) {
                EcPrivateKey key = EcPrivateKey.fromBytes(CURVE, HEX.parseHex(row[1]));
                assertThat(Bip340.encodeKey(key.publicKey())).isEqualTo(x);
                assertThat(Bip340.sign(key, message, HEX.parseHex(row[3]))).isEqualTo(signature);
            }
        }
    }

    @Test
    void bip340AgreesWithLibsecp256k1() {
        Secp256k1 theirs = libsecp256k1();
        for (int seed = 0; seed < 20; seed++) {
            EcPrivateKey key = Samples.key(CURVE, seed);
            byte[] auxiliary = Hash.SHA_256.digest(Samples.bytes(seed));
            byte[] signature = theirs.signSchnorr(DIGEST, key.scalar().toBytes(), auxiliary);
            assertThat(Bip340.sign(key, DIGEST, auxiliary)).isEqualTo(signature);
            assertThat(Bip340.verify(key.publicKey(), DIGEST, signature)).isTrue();
            assertThat(Bip340.verify(key.publicKey(), DIGEST, Arrays.copyOf(signature, 65)))
                    .isFalse();
            byte[] fresh = Bip340.sign(key, DIGEST);
            assertThat(fresh).isNotEqualTo(Bip340.sign(key, DIGEST));
            assertThat(theirs.verifySchnorr(fresh, DIGEST, Bip340.encodeKey(key.publicKey())))
                    .isTrue();
        }
    }

    @Test
    void refusalsNameTheCause() {
        byte[] signature = pair(ONE, ONE);
        assertRefused(() -> RECOVERABLE.recoverDigest(DIGEST, new byte[66]), "has 65 bytes, but this has 66");
        assertRefused(() -> RECOVERABLE.recoverDigest(DIGEST, withId(signature, 27)), "Ethereum's v");
        assertRefused(() -> FIXED_WIDTH.convert(CURVE, new byte[66], DER), "has 66 bytes, and must be 64");
        assertRefused(() -> DER.convert(CURVE, signature, FIXED_WIDTH), "strict DER");
        assertRefused(() -> FIXED_WIDTH.convert(CURVE, pair(ONE, N), DER), "from 1 to n − 1");
        assertRefused(() -> Bip340.decodeKey(new byte[33]), "this has 33");
        assertRefused(() -> Bip340.sign(KEY, DIGEST, new byte[16]), "this has 16");
        assertRefused(() -> Bip340.sign(Samples.key(Curve.named("P-256"), 1), DIGEST), "not on secp256k1");
        Curve withCofactor = ToyCurve.withPrimeSubgroups().stream()
                .map(ToyCurve::toCurve)
                .filter(curve -> curve.cofactor().intValue() > 3)
                .findFirst()
                .orElseThrow();
        assertRefused(() -> RecoverableEcdsa.on(withCofactor), "recovery id");
    }

    private static void assertRefused(Runnable call, String words) {
        assertThatThrownBy(call::run).isInstanceOf(InvalidInputException.class).hasMessageContaining(words);
    }
}
