package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.tercet.DecryptionException;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.provider.TercetProvider;

/** Another thread flips one bit of the input. Each result must be that of one of its two values, or a refusal. */
class ChangingInputTest {
    private static final Curve CURVE = Curve.named("secp256k1");
    private static final EcPrivateKey KEY = Samples.key(CURVE, 1);
    private static final Ed25519PrivateKey ED25519 = Ed25519PrivateKey.fromBytes(Samples.bytes(32));
    private static final byte[] REFUSED = {};

    private interface Operation {
        byte[] on(byte[] input) throws Exception;
    }

    @Test
    void ed25519() throws Exception {
        requireOneReading(Samples.bytes(64), 1000, ED25519::sign);
    }

    @Test
    void ed25519OnAnArrayTooLongToCopy() throws Exception {
        byte[] message = new byte[(1 << 24) + 1];
        assertThat(ED25519.publicKey().verify(message, ED25519.sign(message))).isTrue();
        requireOneReading(message, 4, input -> {
            try {
                return ED25519.sign(input);
            } catch (ConcurrentModificationException changed) {
                return REFUSED;
            }
        });
    }

    /** The stream hands the buffer that it filled to the thread that flips the bit. */
    @Test
    void ed25519OnAStreamThatGoesOnWritingItsBuffer() throws Exception {
        byte[] zeros = new byte[4096];
        List<byte[]> genuine = List.of(REFUSED, ED25519.sign(zeros), ED25519.sign(Samples.flipped(zeros, 0)));
        try (Flipper flipper = new Flipper(new byte[1])) {
            for (int i = 0; i < 500; i++) {
                byte[] signature;
                try {
                    signature = ED25519.sign(() -> new InputStream() {
                        private boolean ended;

                        @Override
                        public int read() {
                            throw new UnsupportedOperationException();
                        }

                        @Override
                        public int read(byte[] buffer, int offset, int length) {
                            if (ended) {
                                return -1;
                            }
                            ended = true;
                            flipper.target = buffer;
                            return zeros.length;
                        }
                    });
                } catch (IOException changed) {
                    signature = REFUSED;
                }
                assertThat(genuine).contains(signature);
            }
        }
    }

    @Test
    void ed25519ThroughJca() throws Exception {
        Signature signer = Signature.getInstance("Ed25519", new TercetProvider());
        signer.initSign(
                KeyFactory.getInstance("Ed25519").generatePrivate(new PKCS8EncodedKeySpec(KeyFiles.toPkcs8(ED25519))));
        requireOneReading(Samples.bytes(64), 500, input -> {
            signer.update(ByteBuffer.wrap(input));
            return signer.sign();
        });
    }

    @Test
    void bip340WithFixedAuxiliaryBytes() throws Exception {
        requireOneReading(Samples.bytes(64), 1000, input -> Bip340.sign(KEY, input, new byte[32]));
    }

    @Test
    void deterministicEcdsaAndItsBatch() throws Exception {
        Ecdsa ecdsa = Ecdsa.on(CURVE).deterministic();
        requireOneReading(Samples.bytes(32), 300, input -> ecdsa.signDigest(KEY, input));
        requireOneReading(
                Samples.bytes(64),
                300,
                input -> ecdsa.signAll(List.of(KEY), List.of(input)).get(0).get());
    }

    @Test
    void hedgedSchemesWhoseRandomSourceRepeats() throws Exception {
        requireOneReading(
                Samples.bytes(32),
                300,
                input -> Ecdsa.on(CURVE).withRandom(Samples.seeded(1)).signDigest(KEY, input));
        requireOneReading(
                Samples.bytes(64),
                300,
                input -> Ecnr.on(CURVE).withRandom(Samples.seeded(1)).sign(KEY, input));
    }

    @Test
    void hpkeOpensOnlyWhatItAuthenticated() throws Exception {
        for (Hpke.Aead aead : Hpke.Aead.values()) {
            Hpke hpke = Hpke.on(CURVE).withAead(aead);
            Hpke.Sender sender = hpke.sender(KEY.publicKey(), Bytes.EMPTY);
            requireOneReading(sender.seal(Bytes.EMPTY, Samples.bytes(4096)), 100, input -> {
                try {
                    return hpke.receiver(KEY, sender.encapsulation(), Bytes.EMPTY)
                            .open(Bytes.EMPTY, input);
                } catch (DecryptionException changed) {
                    return REFUSED;
                }
            });
        }
    }

    private static void requireOneReading(byte[] input, int rounds, Operation operation) throws Exception {
        List<byte[]> genuine = List.of(REFUSED, operation.on(input), operation.on(Samples.flipped(input, 0)));
        Flipper flipper = new Flipper(input);
        try (flipper) {
            for (int i = 0; i < rounds; i++) {
                assertThat(genuine).contains(operation.on(input));
            }
        }
    }

    private static final class Flipper implements AutoCloseable {
        private final AtomicBoolean closed = new AtomicBoolean();
        volatile byte[] target;

        Flipper(byte[] first) {
            target = first;
            new Thread(() -> {
                        while (!closed.get()) {
                            target[0] ^= 1;
                        }
                    })
                    .start();
        }

        @Override
        public void close() {
            closed.set(true);
        }
    }
}
