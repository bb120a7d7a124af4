package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.scheme.Bytes.EMPTY;
import static org.tercet.scheme.Samples.MESSAGE;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** What the schemes promise alike. */
class EverySchemeTest {
    private static final Curve CURVE = Curve.defaultCurve();
    private static final EcPrivateKey KEY = Samples.key(CURVE, 1);
    private static final EcPrivateKey OTHER = Samples.key(CURVE, 2);
    private static final EcPublicKey PUBLIC = KEY.publicKey();

    @Test
    void eachDoesAllItsMultiplicationsOnTheEngineItIsGiven() {
        byte[] ecdsa = Ecdsa.on(CURVE).sign(KEY, MESSAGE);
        byte[] ecnr = Ecnr.on(CURVE).sign(KEY, MESSAGE);
        byte[] sealed = Hpke.on(CURVE).seal(PUBLIC, MESSAGE);
        byte[] encrypted = Ecies.on(CURVE).encrypt(PUBLIC, MESSAGE);
        List<Point> points = List.of(CURVE.generator());
        List<ElGamal.Pair> pairs = ElGamal.on(CURVE).encrypt(PUBLIC, points);

        check(1, m -> Ecdh.agree(OTHER, PUBLIC, m));
        check(2, m -> Ecmqv.agree(KEY, OTHER, PUBLIC, PUBLIC, m));
        check(1, m -> Ecdsa.on(CURVE).withMultiplier(m).deterministic().sign(KEY, MESSAGE));
        check(2, m -> Ecdsa.on(CURVE).withMultiplier(m).verify(PUBLIC, MESSAGE, ecdsa));
        check(
                1,
                m -> Ecnr.on(CURVE)
                        .withMultiplier(m)
                        .withRandom(Samples.seeded(3))
                        .sign(KEY, MESSAGE));
        check(2, m -> Ecnr.on(CURVE).withMultiplier(m).verify(PUBLIC, MESSAGE, ecnr));
        check(
                2,
                m -> Hpke.on(CURVE)
                        .withMultiplier(m)
                        .withRandom(Samples.seeded(3))
                        .seal(PUBLIC, MESSAGE));
        check(1, m -> Hpke.on(CURVE).withMultiplier(m).open(KEY, sealed));
        check(
                2,
                m -> Ecies.on(CURVE)
                        .withMultiplier(m)
                        .withRandom(Samples.seeded(3))
                        .encrypt(PUBLIC, MESSAGE));
        check(1, m -> Ecies.on(CURVE).withMultiplier(m).decrypt(KEY, encrypted));
        check(
                2,
                m -> ElGamal.on(CURVE)
                        .withMultiplier(m)
                        .withRandom(Samples.seeded(3))
                        .encrypt(PUBLIC, points));
        check(1, m -> ElGamal.on(CURVE).withMultiplier(m).decrypt(KEY, pairs));
    }

    @Test
    void eachRefusesAKeyOfAnotherCurveAndNamesBoth() {
        EcPrivateKey foreign = Samples.key(Curve.named("P-256"), 1);
        EcPublicKey stranger = foreign.publicKey();
        byte[] sealed = Hpke.on(CURVE).seal(PUBLIC, MESSAGE);
        Point point = stranger.point();
        List<Runnable> calls = List.of(
                () -> Ecdh.agree(KEY, stranger),
                () -> Ecmqv.agree(KEY, foreign, PUBLIC, PUBLIC),
                () -> Ecmqv.agree(KEY, OTHER, stranger, PUBLIC),
                () -> Ecmqv.agree(KEY, OTHER, PUBLIC, stranger),
                () -> Ecdsa.on(CURVE).sign(foreign, MESSAGE),
                () -> Ecdsa.on(CURVE).verify(stranger, MESSAGE, EMPTY),
                () -> Ecnr.on(CURVE).sign(foreign, MESSAGE),
                () -> Ecnr.on(CURVE).verify(stranger, MESSAGE, EMPTY),
                () -> Hpke.on(CURVE).seal(stranger, MESSAGE),
                () -> Hpke.on(CURVE)
                        .sealAll(List.of(stranger), List.of(MESSAGE))
                        .get(0)
                        .get(),
                () -> Hpke.on(CURVE).open(foreign, sealed),
                () -> Hpke.on(CURVE).sender(PUBLIC, EMPTY, foreign),
                () -> Hpke.on(CURVE).receiver(KEY, PUBLIC.encode(), EMPTY, stranger),
                () -> Ecies.on(CURVE).encrypt(stranger, MESSAGE),
                () -> Ecies.on(CURVE).decrypt(foreign, sealed),
                () -> ElGamal.on(CURVE).encrypt(stranger, List.of()),
                () -> ElGamal.on(CURVE).encrypt(PUBLIC, List.of(point)),
                () -> ElGamal.on(CURVE).decrypt(foreign, List.of()),
                () -> ElGamal.on(CURVE).decrypt(KEY, List.of(new ElGamal.Pair(point, point))),
                () -> ElGamal.on(CURVE).decodeVarTime(List.of(point)));
        for (int i = 0; i < calls.size(); i++) {
            assertThatThrownBy(calls.get(i)::run, "call %d", i)
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll("P-256", "3dik-255");
        }
    }

    @Test
    void ecmqvRefusesKeysThatCancel() {
        BigInteger associate =
                PUBLIC.point().weierstrassX().mod(BigInteger.ONE.shiftLeft(128)).setBit(128);
        BigInteger d = KEY.scalar().toBigIntegerVarTime().negate().multiply(associate.modInverse(CURVE.order()));
        EcPrivateKey cancelling = Samples.key(CURVE, d);
        assertThatThrownBy(() -> Ecmqv.agree(OTHER, OTHER, cancelling.publicKey(), PUBLIC))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("cancel");
        assertThatThrownBy(() -> Ecmqv.agree(cancelling, KEY, PUBLIC, PUBLIC))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("cancel");
    }

    private static void check(int multiplications, Function<Multiplier, Object> operation) {
        AtomicInteger count = new AtomicInteger();
        Multiplier counting = (point, k) -> {
            count.incrementAndGet();
            return Samples.BIG_INTEGER.multiply(point, k);
        };
        assertThat(operation.apply(counting)).isEqualTo(operation.apply(Multiplier.tuned()));
        assertThat(count).hasValue(multiplications);
    }
}
