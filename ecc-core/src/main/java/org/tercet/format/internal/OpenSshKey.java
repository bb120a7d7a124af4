package org.tercet.format.internal;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPublicKey;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PublicKey;

/**
 * An ECDSA (RFC 5656), Ed25519 (RFC 8709) or RSA (RFC 4253) key as OpenSSH's private file (PROTOCOL.key), its public
 * line, or an RFC 4716 block. Only the methods that name RSA take such a key.
 */
public final class OpenSshKey implements ClearKeyForm {
    static final String RSA = "ssh-rsa";
    private static final String TYPE_PREFIX = "ecdsa-sha2-";
    static final String ED25519 = "ssh-ed25519";
    private static final byte[] MAGIC = "openssh-key-v1\0".getBytes(StandardCharsets.US_ASCII);

    private final byte[] blob;
    private final byte @Nullable [] privateFile;

    OpenSshKey(byte[] blob, byte @Nullable [] privateFile) {
        this.blob = blob;
        this.privateFile = privateFile;
    }

    static OpenSshKey inBlock(KeyScanner.Armored block) {
        byte[] body = block.bytes();
        return block.label().contains("PRIVATE")
                ? new OpenSshKey(new PrivateFile(body).publicBlob, body)
                : new OpenSshKey(body, null);
    }

    /** The one ECDSA key of a list; failing that, its one Ed25519 key. */
    static KeyForm among(List<SshPublicLine> lines) {
        List<SshPublicLine> best = lines.stream().filter(SshPublicLine::isEcdsa).toList();
        if (best.isEmpty()) {
            best = lines.stream().filter(SshPublicLine::isEd25519).toList();
        }
        if (best.stream().map(SshPublicLine::digits).distinct().count() > 1) {
            throw ClearKeyForm.several();
        }
        return new OpenSshKey((best.isEmpty() ? lines : best).get(0).blob(), null);
    }

    public static OpenSshKey of(AnyPublicKey key) {
        String kind = key instanceof EcPublicKey ec ? ec.curve().name() : key.algorithm();
        String curve = kind.replace("P-", "nistp");
        return switch (kind) {
            case "P-256", "P-384", "P-521" ->
                of(TYPE_PREFIX + curve, curve.getBytes(StandardCharsets.US_ASCII), key.encode());
            case "Ed25519" -> of(ED25519, key.encode());
            default ->
                throw new InvalidInputException(
                        "OpenSSH has no " + kind + " keys, only Ed25519, P-256, P-384 and P-521.");
        };
    }

    public static OpenSshKey of(RSAPublicKey key) {
        return of(RSA, key.getPublicExponent().toByteArray(), key.getModulus().toByteArray());
    }

    private static OpenSshKey of(String type, byte[]... values) {
        ByteArrayOutputStream blob = new ByteArrayOutputStream();
        Stream.concat(Stream.of(type.getBytes(StandardCharsets.US_ASCII)), Arrays.stream(values))
                .forEach(string -> {
                    blob.writeBytes(ByteBuffer.allocate(Integer.BYTES)
                            .putInt(string.length)
                            .array());
                    blob.writeBytes(string);
                });
        return new OpenSshKey(blob.toByteArray(), null);
    }

    static boolean endsWith(byte[] bytes, byte[] end) {
        return bytes.length >= end.length
                && Arrays.equals(bytes, bytes.length - end.length, bytes.length, end, 0, end.length);
    }

    /** The public key in SSH's wire format. */
    public byte[] blob() {
        return blob.clone();
    }

    /** The key as a line of {@code authorized_keys}. */
    public String line() {
        return new SshBuffer(blob).name() + " " + Base64.getEncoder().encodeToString(blob);
    }

    public boolean isRsa() {
        return new SshBuffer(blob).name().equals(RSA);
    }

    public RSAPublicKey rsaPublicKey() {
        SshBuffer numbers = new SshBuffer(blob);
        numbers.name();
        BigInteger exponent = numbers.number();
        return RsaKeys.publicKey(numbers.number(), exponent);
    }

    @Override
    public AnyPublicKey publicKey() {
        return readPublicPart(new SshBuffer(blob));
    }

    @Override
    public boolean hasOpenPrivateKey() {
        return privateFile != null && new PrivateFile(privateFile).isPlain();
    }

    @Override
    public AnyPrivateKey privateKey(char @Nullable [] passphrase) {
        AnyPublicKey publicKey = publicKey();
        SshBuffer secret = privateSection(passphrase);
        if (!readPublicPart(secret).equals(publicKey)) {
            throw new InvalidInputException("The OpenSSH key is damaged: its two public points do not match.");
        }
        // An Ed25519 secret has the public key behind it once more.
        byte[] bytes = secret.string();
        return matching(publicKey instanceof EcPublicKey ? bytes : Arrays.copyOf(bytes, Algorithm25519.KEY_BYTES));
    }

    @Override
    public <T> T privateKey(
            char @Nullable [] passphrase, Function<AnyPrivateKey, T> own, Function<RSAPrivateCrtKey, T> rsa) {
        if (!isRsa()) {
            return own.apply(privateKey(passphrase));
        }
        RSAPublicKey key = rsaPublicKey();
        SshBuffer secret = privateSection(passphrase);
        if (!secret.name().equals(RSA)
                || !secret.number().equals(key.getModulus())
                || !secret.number().equals(key.getPublicExponent())) {
            throw RsaKeys.damaged();
        }
        return rsa.apply(RsaKeys.privateKey(key, secret.number(), secret.number(), secret.number(), secret.number()));
    }

    private SshBuffer privateSection(char @Nullable [] passphrase) {
        byte[] file = privateFile;
        if (file == null) {
            throw ClearKeyForm.publicOnly();
        }
        return passphrase == null
                ? new PrivateFile(file).open(null)
                : Spellings.unlock(passphrase, spelling -> new PrivateFile(file).open(spelling));
    }

    private static AnyPublicKey readPublicPart(SshBuffer blob) {
        String type = blob.name();
        if (type.equals(ED25519)) {
            return Ed25519PublicKey.decode(blob.string());
        }
        Curve curve = switch (type) {
            case "ecdsa-sha2-nistp256" -> Curve.named("P-256");
            case "ecdsa-sha2-nistp384" -> Curve.named("P-384");
            case "ecdsa-sha2-nistp521" -> Curve.named("P-521");
            case RSA -> throw ClearKeyForm.unsupported("RSA");
            case "ssh-dss" -> throw ClearKeyForm.unsupported("DSA");
            default -> throw ClearKeyForm.unsupported(type);
        };
        if (!type.equals(TYPE_PREFIX + blob.name())) {
            throw new InvalidInputException("The OpenSSH key is damaged: it names two curves.");
        }
        return EcPublicKey.decode(curve, blob.string());
    }

    /** The header of a private file, read up to the private section. */
    private static final class PrivateFile {
        private final SshBuffer file;
        private final String cipher;
        private final String kdf;
        private final byte[] kdfOptions;
        private final byte[] publicBlob;

        PrivateFile(byte[] bytes) {
            file = new SshBuffer(bytes);
            if (!Arrays.equals(file.bytes(MAGIC.length), MAGIC)) {
                throw new InvalidInputException("The OpenSSH key is damaged, or of an unknown version.");
            }
            cipher = file.name();
            kdf = file.name();
            kdfOptions = file.string();
            if (file.uint32() != 1) {
                throw new InvalidInputException("The OpenSSH file does not hold exactly one key.");
            }
            publicBlob = file.string();
        }

        boolean isPlain() {
            return cipher.equals("none");
        }

        /** The private section starts with one number twice, which shows whether the passphrase was right. */
        SshBuffer open(char @Nullable [] passphrase) {
            boolean plain = isPlain();
            SshBuffer secret = new SshBuffer(
                    plain
                            ? file.string()
                            : new SshCipher(cipher, kdf, new SshBuffer(kdfOptions)).decrypt(file, passphrase));
            long check = secret.uint32();
            if (secret.uint32() != check) {
                throw plain
                        ? new InvalidInputException("The OpenSSH key is damaged: its check numbers differ.")
                        : KeyDerivations.wrongPassphrase();
            }
            return secret;
        }
    }
}
