package org.tercet.scheme;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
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
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.serial.SerialForm;

/**
 * Hybrid public-key encryption (RFC 9180) in its base and auth modes: the scheme to encrypt with.
 *
 * <pre>{@code
 * Hpke hpke = Hpke.on(key.curve());
 * byte[] sealed = hpke.seal(key.publicKey(), plaintext);
 * byte[] opened = hpke.open(key, sealed);
 * }</pre>
 *
 * <p>{@link #onX25519 X25519}, P-256, P-384, P-521 and secp256k1 use their registered KEMs. Every other curve gets the
 * same DHKEM construction under the unregistered id 0xFF00, which other software does not know. A key of another type or
 * curve throws {@link InvalidInputException}.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Hpke implements Serializable {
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

    private final Dhkem kem;
    private final Hash hash;
    private final Aead aead;

    private Hpke(Dhkem kem, Hash hash, Aead aead) {
        this.kem = kem;
        this.hash = hash;
        this.aead = Objects.requireNonNull(aead, "aead");
    }

    /** Returns HPKE with ChaCha20-Poly1305 and HKDF over {@link Hash#forCurve the curve's hash}. */
    public static Hpke on(Curve curve) {
        return on(new CurveDhkem(Setting.on(curve)));
    }

    /** Returns HPKE with DHKEM(X25519, HKDF-SHA256), HKDF-SHA256 and ChaCha20-Poly1305. It takes X25519 keys. */
    public static Hpke onX25519() {
        return on(new X25519Dhkem(null));
    }

    private static Hpke on(Dhkem kem) {
        return new Hpke(kem, kem.hash(), Aead.CHACHA20_POLY1305);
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
        return new Hpke(kem, other, aead);
    }

    /** Returns a copy that uses another cipher. */
    public Hpke withAead(Aead other) {
        return new Hpke(kem, hash, other);
    }

    /**
     * Returns a copy that runs on the given engine.
     *
     * @throws IllegalArgumentException on X25519, which has one engine
     */
    public Hpke withMultiplier(Multiplier multiplier) {
        return new Hpke(kem.with(multiplier), hash, aead);
    }

    /** Returns a copy that draws its ephemeral keys from {@code random}. */
    public Hpke withRandom(SecureRandom random) {
        return new Hpke(kem.with(Objects.requireNonNull(random, "random")), hash, aead);
    }

    /** Returns the length in bytes of an encapsulation, which is an uncompressed point, or 32 on X25519. */
    public int encapsulationLength() {
        return kem.encapsulationLength();
    }

    /**
     * Returns the EC key that DeriveKeyPair makes from a secret, uniformly random seed.
     *
     * @throws InvalidInputException if the seed is shorter than a private key
     */
    public EcPrivateKey deriveKey(byte[] seed) {
        return deriveKey(seed, EcPrivateKey.class);
    }

    /**
     * As {@link #deriveKey(byte[])}, for a key of this type, such as {@code X25519PrivateKey.class}.
     *
     * @throws IllegalArgumentException if this scheme's keys have another type
     */
    public <K extends AnyPrivateKey> K deriveKey(byte[] seed, Class<K> type) {
        AnyPrivateKey key = kem.deriveKey(seed);
        if (!type.isInstance(key)) {
            throw new IllegalArgumentException(
                    "Call deriveKey(seed, " + key.getClass().getSimpleName() + ".class) for this scheme's keys.");
        }
        return type.cast(key);
    }

    /** Encrypts one message. The result is the encapsulation, then the ciphertext with its 16-byte tag. */
    public byte[] seal(AnyPublicKey recipient, byte[] plaintext) {
        return seal(recipient, Bytes.EMPTY, Bytes.EMPTY, plaintext);
    }

    /** Encrypts one message, which opens only with the same {@code info} and associated data. Neither is sent. */
    public byte[] seal(AnyPublicKey recipient, byte[] info, byte[] associatedData, byte[] plaintext) {
        return sender(recipient, info).sealOnly(associatedData, plaintext);
    }

    /**
     * Encrypts each plaintext to the recipient at its index as {@link #seal(AnyPublicKey, byte[])} would, each under a
     * key of its own. They share an inversion and the {@link org.tercet.curve.Lanes}. A key on another curve fails its
     * own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> sealAll(List<? extends AnyPublicKey> recipients, List<byte[]> plaintexts) {
        return sealEach(Bulk.of(recipients, plaintexts, (key, text) -> sealing(key, Bytes.EMPTY, Bytes.EMPTY, text)));
    }

    /**
     * As {@link #sealAll(List, List)}, with info and associated data for each message.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> sealAll(
            List<? extends AnyPublicKey> recipients,
            List<byte[]> infos,
            List<byte[]> associatedData,
            List<byte[]> plaintexts) {
        return sealEach(Bulk.of(recipients, infos, associatedData, plaintexts, this::sealing));
    }

    /** One message of a batch, and the two keys of its agreement. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Item(AnyPrivateKey own, AnyPublicKey peer, byte[] info, byte[] associatedData, byte[] text) {}

    private Item sealing(AnyPublicKey recipient, byte[] info, byte[] associatedData, byte[] plaintext) {
        AnyPublicKey to = kem.checked(recipient);
        return new Item(kem.generate(), to, info, associatedData, plaintext);
    }

    private List<Outcome<byte[]>> sealEach(Bulk<Item> items) {
        return items.outcomes(
                this::encapsulateAll, (item, sender) -> sender.get().sealOnly(item.associatedData(), item.text()));
    }

    private List<Outcome<Sender>> encapsulateAll(List<Item> items) {
        Iterator<byte[]> encapsulations =
                kem.encapsulations(items.stream().map(Item::own).toList()).iterator();
        Iterator<Outcome<byte[]>> agreements = agreeAll(items).iterator();
        List<Outcome<Sender>> senders = new ArrayList<>(items.size());
        for (Item item : items) {
            byte[] encapsulation = encapsulations.next();
            Outcome<byte[]> agreed = agreements.next();
            senders.add(Outcome.of(() ->
                    new Sender(encapsulation, context(agreed.get(), encapsulation, item.peer(), null, item.info()))));
        }
        return senders;
    }

    private List<Outcome<byte[]>> agreeAll(List<Item> items) {
        return kem.agreeAll(
                items.stream().map(Item::own).toList(),
                items.stream().map(Item::peer).toList());
    }

    /**
     * Decrypts what {@link #seal(AnyPublicKey, byte[])} made. Anyone with the public key could have made it.
     *
     * @throws DecryptionException if the message was changed or cut off, or is for another key
     */
    public byte[] open(AnyPrivateKey key, byte[] sealed) {
        return open(key, Bytes.EMPTY, Bytes.EMPTY, sealed);
    }

    /**
     * Decrypts a message that was sealed with {@code info} and associated data.
     *
     * @throws DecryptionException if the message was changed or cut off, or any other argument differs
     */
    public byte[] open(AnyPrivateKey key, byte[] info, byte[] associatedData, byte[] sealed) {
        Item item = opening(key, info, associatedData, sealed);
        return open(item, Outcome.of(() -> kem.agree(item.own(), item.peer())));
    }

    /**
     * Decrypts each message with the key at its index, as {@link #open(AnyPrivateKey, byte[])} would. They share an
     * inversion and the {@link org.tercet.curve.Lanes}. A message that does not open fails its own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> openAll(List<? extends AnyPrivateKey> keys, List<byte[]> sealed) {
        return openEach(Bulk.of(keys, sealed, (key, message) -> opening(key, Bytes.EMPTY, Bytes.EMPTY, message)));
    }

    /**
     * As {@link #openAll(List, List)}, with the info and associated data that each message was sealed with.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public List<Outcome<byte[]>> openAll(
            List<? extends AnyPrivateKey> keys, List<byte[]> infos, List<byte[]> associatedData, List<byte[]> sealed) {
        return openEach(Bulk.of(keys, infos, associatedData, sealed, this::opening));
    }

    private Item opening(AnyPrivateKey key, byte[] info, byte[] associatedData, byte[] sealed) {
        AnyPublicKey ephemeral = kem.ephemeralKey(sealed);
        return new Item(kem.checked(key), ephemeral, info, associatedData, sealed);
    }

    private List<Outcome<byte[]>> openEach(Bulk<Item> items) {
        return items.outcomes(this::agreeAll, this::open);
    }

    private byte[] open(Item item, Outcome<byte[]> agreed) {
        if (!agreed.isSuccess()) {
            throw new DecryptionException("The message was changed: it starts with a point of small order.");
        }
        return context(agreed.get(), item.peer().encode(), item.own().publicKey(), null, item.info())
                .open(item.associatedData(), item.text(), encapsulationLength());
    }

    /** Starts a series of messages in base mode, which says nothing of who sent them. */
    public Sender sender(AnyPublicKey recipient, byte[] info) {
        return encapsulate(kem.generate(), recipient, info, null);
    }

    /**
     * Starts a series of messages in auth mode, which shows the recipient that they come from the owner of {@code
     * senderKey}. It is no signature: whoever has the recipient's private key can forge them.
     */
    public Sender sender(AnyPublicKey recipient, byte[] info, AnyPrivateKey senderKey) {
        return encapsulate(kem.generate(), recipient, info, Objects.requireNonNull(senderKey, "senderKey"));
    }

    /**
     * Returns the receiving end of a series in base mode. A wrong key shows only when a message is opened.
     *
     * @throws InvalidInputException if the encapsulation is not a valid public key of the full length
     */
    public Receiver receiver(AnyPrivateKey key, byte[] encapsulation, byte[] info) {
        return new Receiver(decapsulate(key, kem.decode(encapsulation), info, null));
    }

    /**
     * Returns the receiving end of a series in auth mode, which opens only messages from the owner of {@code sender}.
     *
     * @throws InvalidInputException if the encapsulation is not a valid public key of the full length
     */
    public Receiver receiver(AnyPrivateKey key, byte[] encapsulation, byte[] info, AnyPublicKey sender) {
        return new Receiver(decapsulate(key, kem.decode(encapsulation), info, kem.checked(sender)));
    }

    Sender encapsulate(
            AnyPrivateKey ephemeral, AnyPublicKey recipient, byte[] info, @Nullable AnyPrivateKey senderKey) {
        AnyPublicKey to = kem.checked(recipient);
        byte[] encapsulation = kem.encapsulation(ephemeral);
        byte[] agreed = kem.agree(ephemeral, to);
        AnyPublicKey from = null;
        if (senderKey != null) {
            agreed = Bytes.concat(agreed, kem.agree(senderKey, to));
            from = senderKey.publicKey();
        }
        return new Sender(encapsulation, context(agreed, encapsulation, to, from, info));
    }

    private HpkeContext decapsulate(
            AnyPrivateKey key, AnyPublicKey ephemeral, byte[] info, @Nullable AnyPublicKey from) {
        byte[] agreed = kem.agree(key, ephemeral);
        if (from != null) {
            agreed = Bytes.concat(agreed, kem.agree(key, from));
        }
        return context(agreed, ephemeral.encode(), key.publicKey(), from, info);
    }

    private HpkeContext context(
            byte[] agreed, byte[] encapsulation, AnyPublicKey to, @Nullable AnyPublicKey from, byte[] info) {
        byte[] publicKeys = Bytes.concat(encapsulation, to.encode(), from == null ? Bytes.EMPTY : from.encode());
        return new HpkeContext(kem.id(), hash, aead, from != null, kem.sharedSecret(agreed, publicKeys), info);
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

    private Object writeReplace() throws NotSerializableException {
        return kem.serialForm(hash, aead);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
