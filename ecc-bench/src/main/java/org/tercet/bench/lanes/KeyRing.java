package org.tercet.bench.lanes;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;

/** Distinct keys, and as many peers who have each signed their own message. */
public record KeyRing(
        List<EcPrivateKey> keys, List<EcPublicKey> peers, List<byte[]> messages, List<byte[]> signatures) {
    public static final int SIZE = 1024;

    /** How many of them one batch takes. All at once would outlast a sample many times over. */
    public static final int BATCH = 256;

    private static final int MESSAGE_BYTES = 64;

    static KeyRing on(Curve curve) {
        return Fixtures.once(List.of(KeyRing.class, curve.name()), () -> {
            Random random = new Random(1);

            Ecdsa ecdsa = Ecdsa.on(curve);
            KeyRing ring = new KeyRing(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (int i = 0; i < SIZE; i++) {
                EcPrivateKey peer = EcPrivateKey.generate(curve);
                byte[] message = new byte[MESSAGE_BYTES];
                random.nextBytes(message);
                ring.keys.add(EcPrivateKey.generate(curve));
                ring.peers.add(peer.publicKey());
                ring.messages.add(message);
                ring.signatures.add(ecdsa.sign(peer, message));
            }

            return ring;
        });
    }

    /** One batch in which a few keys take turns. They are new, lest a table speed up other rows. */
    KeyRing repeating(int count) {
        return Fixtures.once(List.of(KeyRing.class, peers.get(0).curve().name(), count), () -> {
            Curve curve = peers.get(0).curve();
            List<EcPrivateKey> few = Stream.generate(() -> EcPrivateKey.generate(curve))
                    .limit(count)
                    .toList();
            KeyRing ring =
                    new KeyRing(new ArrayList<>(), new ArrayList<>(), messages.subList(0, BATCH), new ArrayList<>());
            for (int i = 0; i < BATCH; i++) {
                EcPrivateKey key = few.get(i % count);
                ring.keys.add(key);
                ring.peers.add(EcPublicKey.decode(curve, key.publicKey().encode()));
                ring.signatures.add(Ecdsa.on(curve).sign(key, messages.get(i)));
            }
            return ring;
        });
    }

    KeyRing batch(int from) {
        int to = from + BATCH;
        return new KeyRing(
                keys.subList(from, to),
                peers.subList(from, to),
                messages.subList(from, to),
                signatures.subList(from, to));
    }
}
