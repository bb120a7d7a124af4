package org.tercet.lanes;

import static java.util.Collections.nCopies;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Bip340;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hpke;
import org.tercet.scheme.Outcome;

/** Takes how many to sign and how many to verify, each in one call. {@link LanesTest} gives it a small heap. */
final class LongBatches {
    private static final int EVERY_FORGED = 1000;

    private LongBatches() {}

    public static void main(String[] arguments) {
        int signed = Integer.parseInt(arguments[0]);
        int verified = Integer.parseInt(arguments[1]);
        Curve curve = Curve.named("secp256k1");
        Ecdsa ecdsa = Ecdsa.on(curve);
        EcPrivateKey key = EcPrivateKey.generate(curve);
        byte[] message = {1};

        assertEquals(
                signed,
                Hpke.on(curve).openAll(nCopies(signed, key), nCopies(signed, message)).stream()
                        .filter(opened -> !opened.isSuccess())
                        .count());
        List<Outcome<byte[]>> signatures = ecdsa.signAll(nCopies(signed, key), nCopies(signed, message));
        List<EcPublicKey> keys = nCopies(verified, key.publicKey());
        List<byte[]> messages = onDemand(verified, i -> new byte[] {(byte) (i % EVERY_FORGED == 0 ? 0 : 1)});
        report(ecdsa.verifyAll(
                keys,
                messages,
                onDemand(verified, i -> signatures.get(i % signed).get())));
        if (verified > signed) {
            report(Bip340.verifyAll(keys, messages, nCopies(verified, Bip340.sign(key, message))));
        }
    }

    private static void report(List<Boolean> verdicts) {
        System.out.println(
                IntStream.range(0, verdicts.size())
                                .filter(i -> verdicts.get(i) == (i % EVERY_FORGED != 0))
                                .count() + " right");
    }

    private static <T> List<T> onDemand(int size, IntFunction<T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
