package org.tercet.scheme;

import java.io.NotSerializableException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.DecryptionException;
import org.tercet.curve.Multiplier;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;

/** DHKEM(X25519, HKDF-SHA256). An agreement refuses a key of small order, as RFC 9180 asks in section 7.1.4. */
final class X25519Dhkem extends Dhkem {
    private static final String NAME = "X25519";
    private static final int ID = 0x0020;
    private static final int KEY_BYTES = 32;

    private final @Nullable SecureRandom chosenRandom;

    X25519Dhkem(@Nullable SecureRandom chosenRandom) {
        super(ID, Hash.SHA_256);
        this.chosenRandom = chosenRandom;
    }

    @Override
    Dhkem with(Multiplier multiplier) {
        throw new IllegalArgumentException("X25519 has one engine, so HPKE on it takes no multiplier.");
    }

    @Override
    Dhkem with(SecureRandom random) {
        return new X25519Dhkem(random);
    }

    @Override
    int encapsulationLength() {
        return KEY_BYTES;
    }

    @Override
    AnyPrivateKey generate() {
        return chosenRandom == null ? X25519PrivateKey.generate() : X25519PrivateKey.generate(chosenRandom);
    }

    @Override
    AnyPrivateKey deriveKey(byte[] seed) {
        return X25519PrivateKey.fromBytes(
                kdf().expand(extractSeed(seed, KEY_BYTES, NAME), "sk", Bytes.EMPTY, KEY_BYTES));
    }

    @Override
    X25519PrivateKey checked(AnyPrivateKey key) {
        if (key instanceof X25519PrivateKey x25519) {
            return x25519;
        }
        throw wrongType(key.algorithm(), NAME);
    }

    @Override
    X25519PublicKey checked(AnyPublicKey key) {
        if (key instanceof X25519PublicKey x25519) {
            return x25519;
        }
        throw wrongType(key.algorithm(), NAME);
    }

    @Override
    AnyPublicKey decode(byte[] encapsulation) {
        return X25519PublicKey.decode(encapsulation);
    }

    @Override
    AnyPublicKey ephemeralKey(byte[] sealed) {
        if (sealed.length < KEY_BYTES) {
            throw new DecryptionException("The message is cut off: it is shorter than the point that starts it.");
        }
        return decode(Arrays.copyOf(sealed, KEY_BYTES));
    }

    @Override
    byte[] encapsulation(AnyPrivateKey ephemeral) {
        return ephemeral.publicKey().encode();
    }

    @Override
    List<byte[]> encapsulations(List<AnyPrivateKey> ephemerals) {
        return ephemerals.stream().map(this::encapsulation).toList();
    }

    @Override
    byte[] agree(AnyPrivateKey own, AnyPublicKey peer) {
        return checked(own).agree(checked(peer));
    }

    @Override
    List<Outcome<byte[]>> agreeAll(List<AnyPrivateKey> own, List<AnyPublicKey> peers) {
        return X25519.agreeAll(
                own.stream().map(this::checked).toList(),
                peers.stream().map(this::checked).toList());
    }

    @Override
    SchemeForm serialForm(Hash kdf, Hpke.Aead aead) throws NotSerializableException {
        SchemeForm.requireNone(chosenRandom);
        return new SchemeForm("HpkeX25519", kdf, aead);
    }
}
