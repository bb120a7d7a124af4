package org.tercet.scheme;

import java.io.NotSerializableException;
import java.security.SecureRandom;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.curve.Multiplier;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;

/**
 * DHKEM (RFC 9180, section 4.1): the hashing, over a group that a subclass gives. Every method that takes a key throws
 * {@link InvalidInputException} for one of another type or curve.
 */
abstract sealed class Dhkem permits CurveDhkem, X25519Dhkem {
    private final int id;
    private final Hash hash;

    Dhkem(int id, Hash hash) {
        this.id = id;
        this.hash = hash;
    }

    abstract Dhkem with(Multiplier multiplier);

    abstract Dhkem with(SecureRandom random);

    abstract int encapsulationLength();

    abstract AnyPrivateKey generate();

    /** DeriveKeyPair, section 7.1.3. */
    abstract AnyPrivateKey deriveKey(byte[] seed);

    abstract AnyPrivateKey checked(AnyPrivateKey key);

    /** Returns a long-term key for one use, with a table if it comes often. */
    abstract AnyPublicKey checked(AnyPublicKey key);

    /** Decodes an encapsulation that was sent by itself. */
    abstract AnyPublicKey decode(byte[] encapsulation);

    /** Decodes the encapsulation that starts a message, or throws a {@link org.tercet.DecryptionException}. */
    abstract AnyPublicKey ephemeralKey(byte[] sealed);

    abstract byte[] encapsulation(AnyPrivateKey ephemeral);

    abstract List<byte[]> encapsulations(List<AnyPrivateKey> ephemerals);

    abstract byte[] agree(AnyPrivateKey own, AnyPublicKey peer);

    abstract List<Outcome<byte[]>> agreeAll(List<AnyPrivateKey> own, List<AnyPublicKey> peers);

    final int id() {
        return id;
    }

    final Hash hash() {
        return hash;
    }

    /** ExtractAndExpand: turns the Diffie-Hellman results and the public keys into the shared secret. */
    final byte[] sharedSecret(byte[] agreed, byte[] publicKeys) {
        LabeledKdf kdf = kdf();
        byte[] key = kdf.extract(Bytes.EMPTY, "eae_prk", agreed);
        return kdf.expand(key, "shared_secret", publicKeys, hash.length());
    }

    /** The first step of DeriveKeyPair, for a private key of {@code length} bytes. */
    final byte[] extractSeed(byte[] seed, int length, String group) {
        if (seed.length < length) {
            throw new InvalidInputException("A seed for a key on " + group + " needs at least " + length
                    + " bytes, but this has " + seed.length + ".");
        }
        return kdf().extract(Bytes.EMPTY, "dkp_prk", seed);
    }

    final LabeledKdf kdf() {
        return new LabeledKdf(hash, Bytes.concat(Bytes.ascii("KEM"), Bytes.uint16(id)));
    }

    static InvalidInputException wrongType(String algorithm, String group) {
        return new InvalidInputException("This key's type is " + algorithm + ", and this HPKE is on " + group + ".");
    }

    /** Returns the form of HPKE with this KEM. */
    abstract SchemeForm serialForm(Hash kdf, Hpke.Aead aead) throws NotSerializableException;
}
