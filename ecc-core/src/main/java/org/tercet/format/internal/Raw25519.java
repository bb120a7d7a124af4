package org.tercet.format.internal;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.text.BareBytes;

/**
 * The 32 bytes of an Ed25519 or X25519 key, as WireGuard and web hooks give them, or libsodium's 64 of a secret and its
 * public key. Only their use tells whether 32 bytes are a secret.
 */
final class Raw25519 implements KeyForm {
    private final Algorithm25519 type;
    private final byte[] bytes;

    private Raw25519(Algorithm25519 type, byte[] bytes) {
        this.type = type;
        this.bytes = bytes;
    }

    static Optional<KeyForm> find(byte[] content, Algorithm25519 type) {
        Predicate<byte[]> fits =
                bytes -> bytes.length == Algorithm25519.KEY_BYTES || bytes.length == 2 * Algorithm25519.KEY_BYTES;
        return BareBytes.decode(content, fits).filter(fits).map(bytes -> new Raw25519(type, bytes));
    }

    @Override
    public AnyPrivateKey privateKey(char @Nullable [] passphrase) {
        AnyPrivateKey key = type.privateKey(Arrays.copyOf(bytes, Algorithm25519.KEY_BYTES));
        byte[] stated = Arrays.copyOfRange(bytes, Algorithm25519.KEY_BYTES, bytes.length);
        if (stated.length > 0 && !Arrays.equals(stated, key.publicKey().encode())) {
            throw new InvalidInputException("These 64 bytes are not an " + type + " secret and then its public key.");
        }
        return key;
    }

    @Override
    public AnyPublicKey publicKey(char @Nullable [] passphrase) {
        return isBareNumber() ? type.publicKey(bytes) : privateKey(null).publicKey();
    }

    @Override
    public boolean isBareNumber() {
        return bytes.length == Algorithm25519.KEY_BYTES;
    }

    @Override
    public boolean mayBeEitherHalf() {
        return isBareNumber();
    }
}
