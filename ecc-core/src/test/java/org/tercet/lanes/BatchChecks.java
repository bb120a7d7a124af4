package org.tercet.lanes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hpke;
import org.tercet.scheme.Outcome;
import org.tercet.testing.KnownMultiples;

/** Compares one curve's lanes with its scalar code, in a JVM in which they are forced on. */
final class BatchChecks {
    private static final Multiplier TUNED = Multiplier.tuned();

    private final Curve curve;
    private final Point g;
    private final int lanes;
    private final Ecdsa ecdsa;
    private final Random random;

    BatchChecks(Curve curve) {
        this.curve = curve;
        this.g = curve.generator();
        this.lanes = Lanes.inUse(curve);
        this.ecdsa = Ecdsa.on(curve).deterministic();
        this.random = new Random(curve.name().hashCode());
    }

    /** Every scheme, for each size of batch. The lists end differently each time, so that no item keeps its lane. */
    void sizes(int... sizes) {
        int most = IntStream.of(sizes).max().orElseThrow();
        Hpke hpke = Hpke.on(curve);
        List<EcPrivateKey> keys = listOf(most, i -> EcPrivateKey.of(anyScalar()));
        List<EcPublicKey> own = scalar(() -> listOf(most, i -> keys.get(i).publicKey()));
        List<EcPublicKey> peers = listOf(most, i -> own.get((i + 1) % most));
        List<byte[]> messages = listOf(most, i -> new byte[] {(byte) i});
        List<byte[]> signatures = scalar(() -> listOf(most, i -> ecdsa.sign(keys.get(i), messages.get(i))));
        List<byte[]> secrets = scalar(() -> listOf(most, i -> Ecdh.agree(keys.get(i), peers.get(i))));
        for (int size : sizes) {
            assertEquals(hex(last(size, signatures)), results(ecdsa.signAll(last(size, keys), last(size, messages))));
            assertEquals(hex(last(size, secrets)), results(Ecdh.agreeAll(last(size, keys), last(size, peers))));
            assertEquals(
                    Collections.nCopies(size, true),
                    ecdsa.verifyAll(last(size, own), last(size, messages), last(size, signatures)));
            // The scalar code has confirmed the lanes' k·P just above, and the next check confirms their k·G.
            List<byte[]> sealed = hpke.sealAll(last(size, own), last(size, messages)).stream()
                    .map(Outcome::get)
                    .toList();
            assertEquals(hex(last(size, messages)), results(hpke.openAll(last(size, keys), sealed)));
            List<EcPrivateKey> generated = EcPrivateKey.generateAll(curve, size);
            assertEquals(
                    scalar(() -> listOf(size, i -> g.multiply(generated.get(i).scalar()))),
                    generated.stream().map(key -> key.publicKey().point()).toList());
        }
    }

    /** Only k·G, the cheapest work that lanes do, for each size of batch. */
    void sizesOfProducts(int... sizes) {
        List<Scalar> scalars = listOf(IntStream.of(sizes).max().orElseThrow(), i -> anyScalar());
        List<Point> expected = scalar(() -> scalars.stream().map(g::multiply).toList());
        for (int size : sizes) {
            assertEquals(last(size, expected), TUNED.multiplyAll(Collections.nCopies(size, g), last(size, scalars)));
        }
    }

    /** The scalars that come closest to the cases which the fast formulas do not cover. */
    void edgeScalars(int count) {
        List<BigInteger> edges = new ArrayList<>();
        for (int i = 0; edges.size() < count; i++) {
            edges.add(BigInteger.valueOf(i));
            edges.add(curve.order().subtract(BigInteger.valueOf(i + 1)));
            edges.add(BigInteger.ONE.shiftLeft(32 * (i % 8 + 1) - i / 8).mod(curve.order()));
            edges.add(curve.order().shiftRight(1).add(BigInteger.valueOf(i)));
        }
        List<Scalar> scalars =
                edges.stream().map(k -> Scalar.ofVarTime(curve, k)).toList();
        List<Point> expected = scalar(() -> scalars.stream().map(g::multiply).toList());
        assertEquals(
                KnownMultiples.byBouncyCastle(g, edges.get(1)), expected.get(1).toString());
        assertEquals(expected, TUNED.multiplyAll(Collections.nCopies(scalars.size(), g), scalars));
        assertEquals(expected, TUNED.multiplyAll(Collections.nCopies(scalars.size(), unprepared(g)), scalars));
        assertEquals(expected, scalars.stream().map(g::multiply).toList());
    }

    /** Equal, opposite, prepared and infinite points side by side. */
    void mixedPoints() {
        Point p = g.multiply(anyScalar());
        Point prepared = p.prepare();
        List<Point> points = List.of(p, p, p.negate(), curve.infinity(), g, prepared, g.negate(), prepared, p);
        Scalar k = anyScalar();
        assertEquals(scalar(() -> TUNED.multiplyEach(points, k)), TUNED.multiplyEach(points, k));
    }

    /** Sums whose two halves are equal or opposite, which the fast formula does not cover, beside ordinary ones. */
    void meetingSums(boolean prepared) {
        Scalar one = Scalar.ofVarTime(curve, BigInteger.ONE);
        Scalar any = anyScalar();
        Point plain = unprepared(g);
        List<Scalar> u = List.of(one, one, any, any, anyScalar(), one.subtract(one), any, any);
        List<Scalar> v = List.of(one, one, any, any, anyScalar(), any, one.subtract(one), any.negate());
        List<Point> q = List.of(plain, plain.negate(), plain, plain.negate(), plain, plain, plain, plain);
        List<Point> sums = scalar(() ->
                listOf(u.size(), i -> g.multiply(u.get(i)).add(q.get(i).multiply(v.get(i)))));
        List<Scalar> r = sums.stream()
                .map(sum -> sum.isInfinity() ? one : Scalar.reduce(curve, sum.encodeX()))
                .toList();
        assertEquals(
                List.of(true, false, true, false, true, true, true, false),
                TUNED.sumsHaveXVarTime(
                        u,
                        v,
                        prepared
                                ? q.stream()
                                        .map(point -> point.equals(g) ? g : point.prepare())
                                        .toList()
                                : q,
                        r));
    }

    /** A forged signature, and then a malformed one, at each of these places in a batch. */
    void badSignatures(int size, int... places) {
        List<EcPrivateKey> keys = listOf(size, i -> EcPrivateKey.of(anyScalar()));
        List<EcPublicKey> own = scalar(() -> listOf(size, i -> keys.get(i).publicKey()));
        List<byte[]> messages = listOf(size, i -> new byte[] {(byte) i});
        List<byte[]> good = scalar(() -> listOf(size, i -> ecdsa.sign(keys.get(i), messages.get(i))));
        for (int bad : places) {
            int malformed = (bad + 3) % size;
            List<byte[]> signatures = new ArrayList<>(good);
            signatures.set(bad, good.get((bad + 1) % size));
            signatures.set(malformed, new byte[0]);
            assertEquals(listOf(size, i -> i != bad && i != malformed), ecdsa.verifyAll(own, messages, signatures));
        }
    }

    private <T> T scalar(Supplier<T> work) {
        Lanes.setEnabled(false);
        assertEquals(0, Lanes.inUse(curve));
        T result = work.get();
        Lanes.setEnabled(true);
        assertEquals(lanes, Lanes.inUse(curve));
        return result;
    }

    private Point unprepared(Point point) {
        return curve.decodePoint(point.encode());
    }

    private Scalar anyScalar() {
        return Scalar.ofVarTime(curve, new BigInteger(400, random));
    }

    private static List<String> results(List<Outcome<byte[]>> outcomes) {
        return hex(outcomes.stream().map(Outcome::get).toList());
    }

    private static List<String> hex(List<byte[]> values) {
        return values.stream().map(HexFormat.of()::formatHex).toList();
    }

    private static <T> List<T> last(int count, List<T> all) {
        return all.subList(all.size() - count, all.size());
    }

    private static <T> List<T> listOf(int size, IntFunction<T> element) {
        return IntStream.range(0, size).mapToObj(element).toList();
    }
}
