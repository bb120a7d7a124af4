package org.tercet.scheme;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * Hybrid public-key encryption (RFC 9180) in its base and auth modes: the scheme to encrypt with.
 *
 * <pre>{@code
 * Hpke hpke = Hpke.on(key.curve());
 * byte[] sealed = hpke.seal(key.publicKey(), plaintext);
 * byte[] opened = hpke.open(key, sealed);
 * }</pre>
 *
 * <p>P-256, P-384, P-521 and secp256k1 use their registered KEMs. Every other curve gets the same DHKEM construction
 * under the unregistered id 0xFF00, which other software does not know.
 */
public final class Hpke {
    /** The cipher that protects the messages. */
    public enum Aead {
        /** AES-GCM with a 128-bit key. */
        AES_128_GCM(1, 16),
        /** AES-GCM with a 256-bit key. */
        AES_256_GCM(2, 32),
        /** ChaCha20-Poly1305. */
        CHACHA20_POLY1305(3, 32);

        final int id;
        final int keyBytes;

        Aead(int id, int keyBytes) {
            this.id = id;
            this.keyBytes = keyBytes;
        }
    }

    private final Setting setting;
    private final Dhkem kem;
    private final Hash hash;
    private final Aead aead;

    private Hpke(Setting setting, Hash hash, Aead aead) {
        this.setting = setting;
        this.kem = new Dhkem(setting.curve());
        this.hash = hash;
        this.aead = Objects.requireNonNull(aead, "aead");
    }

    /** Returns HPKE with ChaCha20-Poly1305 and HKDF over {@link Hash#forCurve the curve's hash}. */
    public static Hpke on(Curve curve) {
        return new Hpke(Setting.on(curve), Hash.forCurve(curve), Aead.CHACHA20_POLY1305);
    }

    /**
     * Returns a copy whose key schedule uses HKDF over {@code other}. The KEM keeps the curve's hash.
     *
     * @throws IllegalArgumentException unless it is SHA-256, SHA-384 or SHA-512
     */
    public Hpke withHash(Hash other) {
        if (!HpkeContext.REGISTERED_HASHES.contains(other)) {
            throw new IllegalArgumentException("HPKE takes SHA-256, SHA-384 or SHA-512, not " + other + ".");
        }
        return new Hpke(setting, other, aead);
    }

    /** Returns a copy that uses another cipher. */
    public Hpke withAead(Aead other) {
        return new Hpke(setting, hash, other);
    }

    /** Returns a copy that runs on the given engine. */
    public Hpke withMultiplier(Multiplier multiplier) {
        return new Hpke(setting.with(multiplier), hash, aead);
    }

    /** Returns a copy that draws its ephemeral keys from {@code random}. */
    public Hpke withRandom(SecureRandom random) {
        return new Hpke(setting.with(random), hash, aead);
    }

    /** Returns the length in bytes of an encapsulation, which is an uncompressed point. */
    public int encapsulationLength() {
        return 1 + 2 * setting.curve().fieldBytes();
    }

    /**
     * Returns the key that DeriveKeyPair makes from a secret, uniformly random seed.
     *
     * @throws InvalidInputException if the seed is shorter than a private key
     */
    public EcPrivateKey deriveKey(byte[] seed) {
        return EcPrivateKey.of(kem.deriveKey(seed));
    }

    /** Encrypts one message. The result is the encapsulation, then the ciphertext with its 16-byte tag. */
    public byte[] seal(EcPublicKey recipient, byte[] plaintext) {
        return seal(recipient, Bytes.EMPTY, Bytes.EMPTY, plaintext);
    }

    /** Encrypts one message, which opens only with the same {@code info} and associated data. Neither is sent. */
    public byte[] seal(EcPublicKey recipient, byte[] info, byte[] associatedData, byte[] plaintext) {
        return sender(recipient, info).sealOnly(associatedData, plaintext);
    }

    /**
     * Encrypts each plaintext to the recipient at its index as {@link #seal(EcPublicKey, byte[])} would, each under a
     * key of its own. They share an inversion and the {@link org.tercet.curve.Lanes}. A key on another curve fails its
     * own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> sealAll(List<EcPublicKey> recipients, List<byte[]> plaintexts) {
        return sealEach(Bulk.of(recipients, plaintexts, (key, text) -> sealing(key, Bytes.EMPTY, Bytes.EMPTY, text)));
    }

    /**
     * As {@link #sealAll(List, List)}, with info and associated data for each message.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> sealAll(
            List<EcPublicKey> recipients, List<byte[]> infos, List<byte[]> associatedData, List<byte[]> plaintexts) {
        return sealEach(Bulk.of(recipients, infos, associatedData, plaintexts, this::sealing));
    }

    /** One message of a batch, and the scalar and the point whose product is its Diffie-Hellman result. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Item(Scalar k, Point peer, Point recipient, byte[] info, byte[] associatedData, byte[] text) {}

    private Item sealing(EcPublicKey recipient, byte[] info, byte[] associatedData, byte[] plaintext) {
        Point to = setting.cached(setting.pointOf(recipient));
        return new Item(setting.randomScalar(), to, to, info, associatedData, plaintext);
    }

    private List<Outcome<byte[]>> sealEach(Bulk<Item> items) {
        return items.outcomes(
                this::encapsulateAll, (item, sender) -> sender.sealOnly(item.associatedData(), item.text()));
    }

    private List<Sender> encapsulateAll(List<Item> items) {
        List<Point> points = new ArrayList<>();
        List<Scalar> scalars = new ArrayList<>();
        for (Item item : items) {
            points.addAll(List.of(setting.curve().generator(), item.peer()));
            scalars.addAll(List.of(item.k(), item.k()));
        }
        Iterator<Point> product =
                setting.multiplier().multiplyAll(points, scalars).iterator();
        List<Sender> senders = new ArrayList<>(items.size());
        for (Item item : items) {
            byte[] encapsulation = product.next().encode();
            byte[] agreed = product.next().encodeX();
            senders.add(new Sender(encapsulation, context(agreed, encapsulation, item.recipient(), null, item.info())));
        }
        return senders;
    }

    /**
     * Decrypts what {@link #seal(EcPublicKey, byte[])} made. Anyone with the public key could have made it.
     *
     * @throws DecryptionException if the message was changed or cut off, or is for another key
     */
    public byte[] open(EcPrivateKey key, byte[] sealed) {
        return open(key, Bytes.EMPTY, Bytes.EMPTY, sealed);
    }

    /**
     * Decrypts a message that was sealed with {@code info} and associated data.
     *
     * @throws DecryptionException if the message was changed or cut off, or any other argument differs
     */
    public byte[] open(EcPrivateKey key, byte[] info, byte[] associatedData, byte[] sealed) {
        Point ephemeral = setting.ephemeralPoint(sealed, encapsulationLength());
        return decapsulate(key, ephemeral, info, null).open(associatedData, sealed, encapsulationLength());
    }

    /**
     * Decrypts each message with the key at its index, as {@link #open(EcPrivateKey, byte[])} would. They share an
     * inversion and the {@link org.tercet.curve.Lanes}. A message that does not open fails its own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> openAll(List<EcPrivateKey> keys, List<byte[]> sealed) {
        return openEach(Bulk.of(keys, sealed, (key, message) -> opening(key, Bytes.EMPTY, Bytes.EMPTY, message)));
    }

    /**
     * As {@link #openAll(List, List)}, with the info and associated data that each message was sealed with.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> openAll(
            List<EcPrivateKey> keys, List<byte[]> infos, List<byte[]> associatedData, List<byte[]> sealed) {
        return openEach(Bulk.of(keys, infos, associatedData, sealed, this::opening));
    }

    private Item opening(EcPrivateKey key, byte[] info, byte[] associatedData, byte[] sealed) {
        Point ephemeral = setting.ephemeralPoint(sealed, encapsulationLength());
        return new Item(setting.scalarOf(key), ephemeral, key.publicKey().point(), info, associatedData, sealed);
    }

    private List<Outcome<byte[]>> openEach(Bulk<Item> items) {
        return items.outcomes(
                all -> setting.multiplier()
                        .multiplyAll(
                                all.stream().map(Item::peer).toList(),
                                all.stream().map(Item::k).toList()),
                (item, agreed) -> context(agreed.encodeX(), item.peer().encode(), item.recipient(), null, item.info())
                        .open(item.associatedData(), item.text(), encapsulationLength()));
    }

    /** Starts a series of messages in base mode, which says nothing of who sent them. */
    public Sender sender(EcPublicKey recipient, byte[] info) {
        return encapsulate(setting.randomScalar(), recipient, info, null);
    }

    /**
     * Starts a series of messages in auth mode, which shows the recipient that they come from the owner of {@code
     * senderKey}. It is no signature: whoever has the recipient's private key can forge them.
     */
    public Sender sender(EcPublicKey recipient, byte[] info, EcPrivateKey senderKey) {
        return encapsulate(setting.randomScalar(), recipient, info, Objects.requireNonNull(senderKey, "senderKey"));
    }

    /**
     * Returns the receiving end of a series in base mode. A wrong key shows only when a message is opened.
     *
     * @throws InvalidInputException if the encapsulation is not an uncompressed point of the curve
     */
    public Receiver receiver(EcPrivateKey key, byte[] encapsulation, byte[] info) {
        return new Receiver(decapsulate(key, decode(encapsulation), info, null));
    }

    /**
     * Returns the receiving end of a series in auth mode, which opens only messages from the owner of {@code sender}.
     *
     * @throws InvalidInputException if the encapsulation is not an uncompressed point of the curve
     */
    public Receiver receiver(EcPrivateKey key, byte[] encapsulation, byte[] info, EcPublicKey sender) {
        return new Receiver(decapsulate(key, decode(encapsulation), info, setting.pointOf(sender)));
    }

    Sender encapsulate(Scalar ephemeral, EcPublicKey recipient, byte[] info, @Nullable EcPrivateKey senderKey) {
        Point to = setting.cached(setting.pointOf(recipient));
        byte[] encapsulation = setting.timesGenerator(ephemeral).encode();
        byte[] agreed = setting.agree(ephemeral, to);
        Point from = null;
        if (senderKey != null) {
            agreed = Bytes.concat(agreed, setting.agree(setting.scalarOf(senderKey), to));
            from = senderKey.publicKey().point();
        }
        return new Sender(encapsulation, context(agreed, encapsulation, to, from, info));
    }

    private HpkeContext decapsulate(EcPrivateKey key, Point ephemeral, byte[] info, @Nullable Point from) {
        Scalar d = setting.scalarOf(key);
        byte[] agreed = setting.agree(d, ephemeral);
        if (from != null) {
            agreed = Bytes.concat(agreed, setting.agree(d, setting.cached(from)));
        }
        return context(agreed, ephemeral.encode(), key.publicKey().point(), from, info);
    }

    private HpkeContext context(byte[] agreed, byte[] encapsulation, Point to, @Nullable Point from, byte[] info) {
        byte[] publicKeys = Bytes.concat(encapsulation, to.encode(), from == null ? Bytes.EMPTY : from.encode());
        return new HpkeContext(kem.id(), hash, aead, from != null, kem.sharedSecret(agreed, publicKeys), info);
    }

    private Point decode(byte[] encapsulation) {
        if (encapsulation.length != encapsulationLength()) {
            throw new InvalidInputException(
                    "An encapsulation on " + setting.curve().name() + " must be an uncompressed point of "
                            + encapsulationLength() + " bytes.");
        }
        return EcPublicKey.decode(setting.curve(), encapsulation).point();
    }

    /** The sending end of a series of messages. Threads may share it, but the receiver needs the order of sealing. */
    public static final class Sender {
        private final byte[] encapsulation;
        private final HpkeContext context;

        private Sender(byte[] encapsulation, HpkeContext context) {
            this.encapsulation = encapsulation;
            this.context = context;
        }

        /** Returns the bytes that the receiver needs before the first message. */
        public byte[] encapsulation() {
            return encapsulation.clone();
        }

        /** Encrypts the next message. */
        public synchronized byte[] seal(byte[] associatedData, byte[] plaintext) {
            return context.seal(associatedData, plaintext);
        }

        /** Derives a secret that the receiver can derive too, of at most 255 times the hash's length. */
        public synchronized byte[] export(byte[] exporterContext, int length) {
            return context.export(exporterContext, length);
        }

        private byte[] sealOnly(byte[] associatedData, byte[] plaintext) {
            return Bytes.concat(encapsulation, seal(associatedData, plaintext));
        }
    }

    /** The receiving end of a series of messages, which opens them in the order in which they were sealed. */
    public static final class Receiver {
        private final HpkeContext context;

        private Receiver(HpkeContext context) {
            this.context = context;
        }

        /**
         * Decrypts the next message.
         *
         * @throws DecryptionException if it is not the genuine next message, for which the receiver goes on waiting
         */
        public synchronized byte[] open(byte[] associatedData, byte[] ciphertext) {
            return context.open(associatedData, ciphertext, 0);
        }

        /** Derives a secret that the sender can derive too, of at most 255 times the hash's length. */
        public synchronized byte[] export(byte[] exporterContext, int length) {
            return context.export(exporterContext, length);
        }
    }
}
