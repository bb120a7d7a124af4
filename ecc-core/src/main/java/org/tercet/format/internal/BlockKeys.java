package org.tercet.format.internal;

import java.security.interfaces.RSAPrivateCrtKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.format.internal.KeyBlock.Kind;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.BareBytes;

/** The forms that {@link KeyScanner} finds: PEM, DER, certificates, PKCS#12 and raw EC keys. */
final class BlockKeys implements KeyForm {
    private final Supplier<List<KeyBlock>> scanner;
    private final String text;
    private final @Nullable Curve curve;

    /** The scan may refuse the file, so it waits until a key is asked for. */
    BlockKeys(Supplier<List<KeyBlock>> scanner, String mended, @Nullable Curve curve) {
        this.scanner = scanner;
        this.text = mended;
        this.curve = curve;
    }

    @Override
    public AnyPrivateKey privateKey(char @Nullable [] passphrase) {
        return unlocking(passphrase, this::privateKey);
    }

    @Override
    public <T> T privateKey(
            char @Nullable [] passphrase, Function<AnyPrivateKey, T> own, Function<RSAPrivateCrtKey, T> rsa) {
        KeyBlock key = unlocking(passphrase, BlockKeys::privateBlock);
        if (key.kind() == Kind.RSA) {
            return rsa.apply(RsaKeys.fromPkcs1(key.bytes()));
        }
        return key.kind() == Kind.PKCS8 && RsaKeys.isInPkcs8(key.der())
                ? rsa.apply(RsaKeys.fromPkcs8(key.bytes()))
                : own.apply(decode(key));
    }

    @Override
    public AnyPublicKey publicKey(char @Nullable [] passphrase) {
        return unlocking(passphrase, this::publicKey);
    }

    /** A compressed point is a byte longer than a scalar, unless that has a sign byte, and starts with 02 or 03. */
    @Override
    public boolean isBareNumber() {
        if (curve == null) {
            return false;
        }
        String digits = hexDigits();
        boolean signByte = digits.startsWith("00") && digits.length() <= 2 * (curve.scalarBytes() + 1);
        return signByte || (!digits.isEmpty() && digits.length() <= 2 * curve.fieldBytes());
    }

    /** BIP 340 writes a public key as its x coordinate alone. */
    @Override
    public boolean mayBeEitherHalf() {
        return curve != null && curve.name().equals("secp256k1") && hexDigits().length() == 2 * curve.fieldBytes();
    }

    /** An x coordinate stands for the point with an even y. */
    @Override
    public AnyPublicKey barePublicKey() {
        if (curve == null || !mayBeEitherHalf()) {
            return publicKey(null);
        }
        BareBytes.refuseBase58(text, bytes -> bytes.length == curve.fieldBytes());
        return EcPublicKey.decode(curve, HexFormat.of().parseHex("02" + hexDigits()));
    }

    private String hexDigits() {
        return BareBytes.hexDigits(text)
                .or(() -> BareBytes.base64(text).map(HexFormat.of()::formatHex))
                .orElse("");
    }

    static InvalidInputException publicOnly() {
        return new InvalidInputException("This is a public key or a certificate, and a private key is needed.");
    }

    private <K> K unlocking(char @Nullable [] passphrase, BiFunction<List<KeyBlock>, KeyDerivations, K> read) {
        List<KeyBlock> blocks = scanner.get();
        Function<KeyDerivations, K> attempt = unlocker -> read.apply(withStoresOpened(blocks, unlocker), unlocker);
        return passphrase == null
                ? attempt.apply(new KeyDerivations(null))
                : Spellings.unlock(passphrase, spelling -> attempt.apply(new KeyDerivations(spelling)));
    }

    private AnyPublicKey publicKey(List<KeyBlock> blocks, KeyDerivations unlocker) {
        List<KeyBlock> keys = ofKinds(blocks, Kind.SPKI, Kind.RAW);
        if (keys.isEmpty() && ofKinds(blocks, Kind.PKCS8, Kind.SEC1).isEmpty()) {
            keys = Certificates.leafKeys(ofKinds(blocks, Kind.CERTIFICATE));
        }
        if (keys.isEmpty()) {
            return privateKey(blocks, unlocker).publicKey();
        }
        KeyBlock key = theOnly(keys, "public");
        if (key.kind() == Kind.RAW) {
            return RawKeys.publicKey(key.bytes(), curve);
        }
        Der spki = key.der();
        return Structures25519.readSpki(spki).orElseGet(() -> KeyStructures.readSpki(spki, curve));
    }

    private AnyPrivateKey privateKey(List<KeyBlock> blocks, KeyDerivations unlocker) {
        if (!ofKinds(blocks, Kind.RSA).isEmpty()) {
            throw KeyStructures.foreignKey("RSA");
        }
        return decode(privateBlock(blocks, unlocker));
    }

    /** The one private key, decrypted. */
    private static KeyBlock privateBlock(List<KeyBlock> blocks, KeyDerivations unlocker) {
        List<KeyBlock> keys =
                ofKinds(blocks, Kind.PKCS8, Kind.SEC1, Kind.ENCRYPTED_PKCS8, Kind.ENCRYPTED_PEM, Kind.RAW, Kind.RSA);
        if (keys.isEmpty()) {
            throw publicOnly();
        }
        KeyBlock key = theOnly(keys, "private");
        if (key.kind() == Kind.ENCRYPTED_PKCS8) {
            return KeyBlock.ofDer(PasswordEncryption.decryptPkcs8(key.der(), unlocker));
        } else if (key.encryptionHeader().isEmpty()) {
            return key;
        }
        byte[] der = PasswordEncryption.decryptPem(key.encryptionHeader(), key.bytes(), unlocker);
        return key.kind() == Kind.RSA ? new KeyBlock(Kind.RSA, der) : KeyBlock.ofDer(der);
    }

    private AnyPrivateKey decode(KeyBlock key) {
        return switch (key.kind()) {
            case RAW -> RawKeys.privateKey(key.bytes(), curve);
            case SEC1 -> KeyStructures.readSec1(key.der(), curve);
            default -> {
                Der pkcs8 = key.der();
                yield Structures25519.readPkcs8(pkcs8).orElseGet(() -> KeyStructures.readPkcs8(pkcs8, curve));
            }
        };
    }

    private static List<KeyBlock> withStoresOpened(List<KeyBlock> blocks, KeyDerivations unlocker) {
        List<KeyBlock> opened = new ArrayList<>();
        for (KeyBlock block : blocks) {
            opened.addAll(block.kind() == Kind.PKCS12 ? Pkcs12.open(block.der(), unlocker) : List.of(block));
        }
        return opened;
    }

    private static List<KeyBlock> ofKinds(List<KeyBlock> blocks, Kind... kinds) {
        List<KeyBlock> found = new ArrayList<>();
        for (KeyBlock block : blocks) {
            if (Arrays.asList(kinds).contains(block.kind())) {
                found.add(block);
            }
        }
        return found;
    }

    /** A reply often quotes the same key again. Among different keys, any choice would be a guess. */
    private static KeyBlock theOnly(List<KeyBlock> keys, String sort) {
        for (KeyBlock key : keys) {
            if (!Arrays.equals(key.bytes(), keys.get(0).bytes())) {
                throw new InvalidInputException("This holds " + keys.size() + " " + sort
                        + " keys. Put the one that you mean in a file of its own.");
            }
        }
        return keys.get(0);
    }
}
