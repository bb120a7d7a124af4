package org.tercet.scheme;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.tercet.scheme.Samples.HEX;
import static org.tercet.scheme.Samples.flipped;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * Sets each scheme's batches of every size against its single calls on the scalar code, with a bad item in every
 * position. The kinds of bad item take turns.
 */
public final class BatchesAgainstSingleCalls {
    private static final EcPrivateKey STRANGER = Samples.key(Curve.named("P-224"), 1);

    private final Curve curve;
    private final int largest;
    private final int stride;
    private final Ecdsa ecdsa;
    private final List<Item> items;

    /** What a call may need. Each scheme takes its own parts. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Item(EcPrivateKey own, EcPublicKey key, byte[] text, byte[] proof) {
        Item withProof(byte[] other) {
            return new Item(own, key, text, other);
        }

        Item withText(byte[] other) {
            return new Item(own, key, other, proof);
        }

        Item onAnotherCurve() {
            return new Item(STRANGER, STRANGER.publicKey(), text, proof);
        }
    }

    /** @param stride the distance between the bad items of one batch */
    public BatchesAgainstSingleCalls(Curve curve, int largest, int stride) {
        this.curve = curve;
        this.largest = largest;
        this.stride = stride;
        this.ecdsa = Ecdsa.on(curve).deterministic();
        this.items = onScalarCode(() -> listOf(largest, i -> {
            EcPrivateKey own = Samples.key(curve, i);
            return new Item(own, own.publicKey(), ecdsa.hash().digest(Samples.bytes(i)), Bytes.EMPTY);
        }));
    }

    public void run() {
        signing();
        verifying();
        recovering();
        agreeing();
        opening();
        sealing();
        if (curve.name().equals("secp256k1")) {
            schnorr();
        }
    }

    private void signing() {
        compare(
                item -> item,
                List.of(Item::onAnotherCurve, item -> item.withText(new byte[5])),
                item -> bytesOrFailure(() -> ecdsa.signDigest(item.own(), item.text())),
                all -> outcomes(ecdsa.signAllDigests(each(all, Item::own), each(all, Item::text))));
    }

    private void verifying() {
        compare(
                item -> item.withProof(ecdsa.signDigest(item.own(), item.text())),
                badSignatures(),
                item -> or(false, () -> ecdsa.verifyDigest(item.key(), item.text(), item.proof())),
                all -> ecdsa.verifyAllDigests(each(all, Item::key), each(all, Item::text), each(all, Item::proof)));
    }

    private void schnorr() {
        compare(
                item -> item.withProof(Bip340.sign(item.own(), item.text())),
                badSignatures(),
                item -> or(false, () -> Bip340.verify(item.key(), item.text(), item.proof())),
                all -> Bip340.verifyAll(each(all, Item::key), each(all, Item::text), each(all, Item::proof)));
        compare(
                item -> item.withProof(Bip340.encodeKey(item.key())),
                List.of(
                        item -> item.withProof(flipped(item.proof(), 3)),
                        item -> item.withProof(ones(32)),
                        this::cutOff),
                item -> or(Optional.empty(), () -> Optional.of(Bip340.decodeKey(item.proof()))),
                all -> Bip340.decodeAllKeys(each(all, Item::proof)));
    }

    /** About half of the changed r are the x of no point. */
    private void recovering() {
        RecoverableEcdsa scheme = RecoverableEcdsa.on(curve);
        compare(
                item -> item.withProof(scheme.signDigest(item.own(), item.text())),
                List.of(
                        item -> item.withProof(flipped(item.proof(), 9)),
                        item -> item.withProof(flipped(item.proof(), item.proof().length - 1)),
                        item -> item.withProof(ones(item.proof().length)),
                        item -> item.withProof(new byte[item.proof().length]),
                        this::cutOff),
                item -> or(Optional.empty(), () -> scheme.recoverDigest(item.text(), item.proof())),
                all -> scheme.recoverAllDigests(each(all, Item::text), each(all, Item::proof)));
    }

    private void agreeing() {
        compare(
                item -> item,
                List.of(item -> new Item(STRANGER, item.key(), item.text(), item.proof())),
                item -> bytesOrFailure(() -> Ecdh.agree(item.own(), item.key())),
                all -> outcomes(Ecdh.agreeAll(each(all, Item::own), each(all, Item::key))));
    }

    /** The text is both the plaintext and the associated data, and the key's encoding is the info. */
    private void opening() {
        Hpke hpke = Hpke.on(curve);
        compare(
                item -> item.withProof(hpke.seal(item.key(), info(item), item.text(), item.text())),
                List.of(
                        Item::onAnotherCurve,
                        item -> item.withText(flipped(item.text(), 0)),
                        item -> new Item(item.own(), STRANGER.publicKey(), item.text(), item.proof()),
                        item -> item.withProof(flipped(item.proof(), 9)),
                        this::cutOff),
                item -> bytesOrFailure(() -> hpke.open(item.own(), info(item), item.text(), item.proof())),
                all -> outcomes(hpke.openAll(
                        each(all, Item::own),
                        each(all, BatchesAgainstSingleCalls::info),
                        each(all, Item::text),
                        each(all, Item::proof))));
    }

    /** With a random source that is stuck, every message has the same ephemeral key. */
    private void sealing() {
        Hpke hpke = Hpke.on(curve).withRandom(new SecureRandom() {
            @Override
            public void nextBytes(byte[] bytes) {
                Arrays.fill(bytes, (byte) 7);
            }
        });
        byte[] plaintext = Samples.MESSAGE;
        compare(
                item -> item,
                List.of(Item::onAnotherCurve),
                item -> bytesOrFailure(() -> hpke.seal(item.key(), info(item), item.text(), plaintext)),
                all -> outcomes(hpke.sealAll(
                        each(all, Item::key),
                        each(all, BatchesAgainstSingleCalls::info),
                        each(all, Item::text),
                        each(all, item -> plaintext))));
    }

    private List<Function<Item, Item>> badSignatures() {
        return List.of(
                item -> item.withText(flipped(item.text(), 0)),
                item -> item.withProof(flipped(item.proof(), 9)),
                item -> item.withText(new byte[5]),
                item -> item.withProof(ones(item.proof().length)),
                Item::onAnotherCurve);
    }

    private Item cutOff(Item item) {
        return item.withProof(Arrays.copyOf(item.proof(), 20));
    }

    private <R> void compare(
            Function<Item, Item> complete,
            List<Function<Item, Item>> faults,
            Function<Item, R> single,
            Function<List<Item>, List<R>> batch) {
        List<Item> good = onScalarCode(() -> each(items, complete));
        List<Item> bad = listOf(largest, i -> faults.get(i % faults.size()).apply(good.get(i)));
        List<R> ofGood = onScalarCode(() -> each(good, single));
        List<R> ofBad = onScalarCode(() -> each(bad, single));
        for (int i = 0; i < largest; i++) {
            assertNotEquals(ofGood.get(i), ofBad.get(i));
        }
        assertEquals(ofGood, batch.apply(good));
        assertEquals(ofBad, batch.apply(bad));
        assertEquals(List.of(), batch.apply(List.of()));
        for (int size = 1; size <= largest; size++) {
            for (int firstBad = 0; firstBad < Math.min(stride, size); firstBad++) {
                assertEquals(
                        mixed(ofGood, ofBad, size, firstBad),
                        batch.apply(mixed(good, bad, size, firstBad)),
                        curve + ": " + size + " items, bad from " + firstBad);
            }
        }
    }

    /** Takes from the end, so that an item has another position in each size. */
    private <T> List<T> mixed(List<T> good, List<T> bad, int size, int firstBad) {
        return listOf(size, i -> (i % stride == firstBad ? bad : good).get(largest - size + i));
    }

    private static <T> T onScalarCode(Supplier<T> work) {
        Lanes.setEnabled(false);
        try {
            return work.get();
        } finally {
            Lanes.setEnabled(true);
        }
    }

    private static <R> R or(R refusal, Supplier<R> call) {
        try {
            return call.get();
        } catch (InvalidInputException e) {
            return refusal;
        }
    }

    private static String bytesOrFailure(Supplier<byte[]> call) {
        try {
            return HEX.formatHex(call.get());
        } catch (TercetException e) {
            return e.toString();
        }
    }

    private static List<String> outcomes(List<Outcome<byte[]>> outcomes) {
        return each(outcomes, outcome -> bytesOrFailure(outcome::get));
    }

    private static byte[] info(Item item) {
        return item.key().encode();
    }

    private static byte[] ones(int length) {
        return HEX.parseHex("ff".repeat(length));
    }

    private static <T, R> List<R> each(List<T> all, Function<T, R> part) {
        return all.stream().map(part).toList();
    }

    private static <T> List<T> listOf(int size, IntFunction<T> element) {
        return IntStream.range(0, size).mapToObj(element).toList();
    }
}
