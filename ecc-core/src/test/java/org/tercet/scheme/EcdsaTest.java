package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.scheme.Samples.MESSAGE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.HedgedNonces.Purpose;

class EcdsaTest {
    private static final Curve CURVE = Curve.defaultCurve();
    private static final Ecdsa ECDSA = Ecdsa.on(CURVE);
    private static final EcPrivateKey KEY = Samples.key(CURVE, 1);

    private static final SecureRandom STUCK = new SecureRandom() {
        @Override
        public void nextBytes(byte[] bytes) {
            // Leaves the zeros that are there.
        }
    };

    @ParameterizedTest
    @CsvSource({
        "secp160r1, SHA_256",
        "3dik-255, SHA_256",
        "P-256, SHA_256",
        "3dik-383, SHA_384",
        "P-384, SHA_384",
        "brainpoolP512r1, SHA_512",
        "3dik-521, SHA_512"
    })
    void theHashFollowsTheCurve(String curve, Hash hash) {
        assertThat(Ecdsa.on(Curve.named(curve)).hash()).isEqualTo(hash);
    }

    @Test
    void hedgedSignaturesDifferAndFollowTheirSource() {
        assertThat(ECDSA.sign(KEY, MESSAGE)).isNotEqualTo(ECDSA.sign(KEY, MESSAGE));
        assertThat(ECDSA.withRandom(Samples.seeded(1)).sign(KEY, MESSAGE))
                .isEqualTo(ECDSA.withRandom(Samples.seeded(1)).sign(KEY, MESSAGE));
    }

    @Test
    void aStuckSourceStillGivesEachKeyMessageSchemeAndRetryItsOwnNonce() {
        Scalar one = Scalar.ofVarTime(CURVE, BigInteger.ONE);
        Scalar two = one.add(one);
        Nonces retried = new HedgedNonces(Purpose.ECDSA, one, one, STUCK);
        assertThat(List.of(
                        retried.next(),
                        retried.next(),
                        new HedgedNonces(Purpose.ECDSA, two, one, STUCK).next(),
                        new HedgedNonces(Purpose.ECDSA, one, two, STUCK).next(),
                        new HedgedNonces(Purpose.ECNR, one, one, STUCK).next()))
                .doesNotHaveDuplicates();
    }

    /** One k with two generators gives two values of r, and so the key. */
    @Test
    void aStuckSourceStillGivesEachCurveItsOwnNonce() {
        Curve p256 = Curve.named("P-256");
        Point g = p256.generator().add(p256.generator());
        CurveParameters known = p256.parameters();
        Curve other = Curve.of(new CurveParameters(
                "other", known.form(), known.p(), known.a(), known.b(), g.x(), g.y(), known.n(), known.h()));
        assertThat(Stream.of(p256, other)
                        .map(curve -> Scalar.ofVarTime(curve, BigInteger.ONE))
                        .map(one -> new HedgedNonces(Purpose.ECDSA, one, one, STUCK)
                                .next()
                                .toBigIntegerVarTime()))
                .doesNotHaveDuplicates();
    }

    /** A few fixed bits in k would give the key away. P-521 is wider than one block of the hash. */
    @ParameterizedTest
    @ValueSource(strings = {"P-256", "P-521"})
    void everyBitOfAHedgedNonceVaries(String name) {
        Scalar d = Samples.key(Curve.named(name), 1).scalar();
        SecureRandom random = Samples.seeded(2);
        List<BigInteger> nonces = IntStream.range(0, 400)
                .mapToObj(i ->
                        new HedgedNonces(Purpose.ECDSA, d, d, random).next().toBigIntegerVarTime())
                .toList();
        for (int i = 0; i < d.curve().order().bitLength(); i++) {
            int bit = i;
            assertThat(nonces.stream().filter(k -> k.testBit(bit)).count())
                    .as("bit %d", bit)
                    .isBetween(140L, 260L);
        }
    }

    @Test
    void aStreamSignsLikeItsBytes() throws IOException {
        byte[] message = Samples.bytes(100_001);
        byte[] signature = ECDSA.deterministic().sign(KEY, new ByteArrayInputStream(message));
        assertThat(signature).isEqualTo(ECDSA.deterministic().sign(KEY, message));
        assertThat(ECDSA.verify(KEY.publicKey(), new ByteArrayInputStream(message), signature))
                .isTrue();
        assertThat(ECDSA.verify(KEY.publicKey(), new ByteArrayInputStream(message, 0, 100_000), signature))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20, 31, 33, 41, 64, 65})
    void aMessageIsNotTakenForADigest(int length) {
        byte[] text = new byte[length];
        RecoverableEcdsa recoverable = RecoverableEcdsa.on(CURVE);
        for (ThrowingCallable call : List.<ThrowingCallable>of(
                () -> ECDSA.signDigest(KEY, text),
                () -> ECDSA.verifyDigest(KEY.publicKey(), text, ECDSA.sign(KEY, text)),
                () -> recoverable.signDigest(KEY, text),
                () -> recoverable.recoverDigest(text, recoverable.signDigest(KEY, new byte[32])))) {
            assertThatThrownBy(call)
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll(
                            "SHA-256 has 32 bytes, but this has " + length, "hash the message", "withHash");
        }
    }

    @Test
    void eachFormatRefusesTheOther() {
        Ecdsa fixed = ECDSA.withFormat(SignatureFormat.FIXED_WIDTH);
        assertThat(ECDSA.verify(KEY.publicKey(), MESSAGE, fixed.sign(KEY, MESSAGE)))
                .isFalse();
        assertThat(fixed.verify(KEY.publicKey(), MESSAGE, ECDSA.sign(KEY, MESSAGE)))
                .isFalse();
    }

    @Test
    void badSignaturesInABatchSpoilNoOthers() {
        List<byte[]> messages = IntStream.range(0, 7).mapToObj(Samples::bytes).toList();
        List<byte[]> signatures =
                new ArrayList<>(messages.stream().map(m -> ECDSA.sign(KEY, m)).toList());
        List<EcPublicKey> keys = new ArrayList<>(Collections.nCopies(7, KEY.publicKey()));
        signatures.set(0, new byte[0]);
        signatures.set(2, Bouncy.der(BigInteger.ONE, BigInteger.ZERO));
        signatures.set(3, signatures.get(4));
        keys.set(5, Samples.key(CURVE, 2).publicKey());
        assertThat(ECDSA.verifyAll(keys, messages, signatures))
                .containsExactly(false, true, false, false, true, false, true);
        assertThat(ECDSA.verifyAll(keys.subList(0, 1), messages.subList(0, 1), signatures.subList(0, 1)))
                .containsExactly(false);
        assertThat(ECDSA.verifyAll(List.of(), List.of(), List.of())).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> ECDSA.verifyAll(keys, messages, List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> ECDSA.verifyAll(keys, List.of(), signatures));
    }
}
