package org.tercet.scheme;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import org.tercet.DecryptionException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.internal.Hmac;
import org.tercet.serial.SerialForm;

/**
 * ECIES (IEEE 1363a) as BouncyCastle does it: {@code ECIESwithSHA256}, {@code ECIESwithSHA256andAES-CBC} and their
 * SHA-384 and SHA-512 forms. Prefer {@link Hpke} unless a peer requires one of these.
 *
 * <p>A ciphertext is the sender's ephemeral point, the encrypted message and an HMAC tag. It does not record the
 * settings, so both sides must use the same ones.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Ecies implements Serializable {
    private static final int MIN_MAC_KEY_BITS = 128;
    private static final int MAX_MAC_KEY_BITS = 1024;
    private static final byte UNCOMPRESSED = 4;

    private final Setting setting;
    private final Hash hash;
    private final EciesCipher cipher;
    private final Parameters parameters;
    private final boolean compressed;

    private Ecies(Setting setting, Hash hash, EciesCipher cipher, Parameters parameters, boolean compressed) {
        this.setting = setting;
        this.hash = hash;
        this.cipher = cipher;
        this.parameters = parameters;
        this.compressed = compressed;
    }

    /**
     * Returns ECIES with {@link Hash#forCurve the curve's hash}, a key stream from the KDF, a 128-bit MAC key and no
     * vectors. That is what BouncyCastle does when given no parameters.
     */
    public static Ecies on(Curve curve) {
        Parameters none = new Parameters(Bytes.EMPTY, Bytes.EMPTY, MIN_MAC_KEY_BITS / 8);
        return new Ecies(Setting.on(curve), Hash.forCurve(curve), new EciesCipher.Xor(), none, false);
    }

    /**
     * Returns a copy that uses {@code other} in its KDF and its HMAC.
     *
     * @throws IllegalArgumentException unless it is SHA-256, SHA-384 or SHA-512
     */
    public Ecies withHash(Hash other) {
        if (other.length() < Hash.SHA_256.length()) {
            throw new IllegalArgumentException("ECIES takes SHA-256, SHA-384 or SHA-512, not " + other + ".");
        }
        return new Ecies(setting, other, cipher, parameters, compressed);
    }

    /**
     * Returns a copy that encrypts with AES-CBC. The IV, which BouncyCastle calls the nonce, is neither sent nor
     * authenticated: agree on it beforehand, since whoever can change it can change the first 16 bytes of the message.
     *
     * @throws IllegalArgumentException unless the key has 128, 192 or 256 bits and the IV has 16 bytes
     */
    public Ecies withAesCbc(int keyBits, byte[] iv) {
        return new Ecies(setting, hash, new EciesCipher.AesCbc(keyBits, iv), parameters, compressed);
    }

    /**
     * Returns a copy with the values of BouncyCastle's {@code IESParameterSpec}.
     *
     * @param derivation bound into the KDF; empty for none
     * @param encoding bound into the tag; empty for none
     * @param macKeyBits a multiple of 8 from 128 to 1024
     */
    public Ecies withParameters(byte[] derivation, byte[] encoding, int macKeyBits) {
        if (macKeyBits < MIN_MAC_KEY_BITS || macKeyBits > MAX_MAC_KEY_BITS || macKeyBits % 8 != 0) {
            throw new IllegalArgumentException(
                    "A MAC key has 128 to 1024 bits in whole bytes, not " + macKeyBits + ".");
        }
        Parameters other = new Parameters(derivation.clone(), encoding.clone(), macKeyBits / 8);
        return new Ecies(setting, hash, cipher, other, compressed);
    }

    /** Returns a copy that writes the ephemeral point compressed. Decryption takes both forms in any case. */
    public Ecies withCompressedPoint() {
        return new Ecies(setting, hash, cipher, parameters, true);
    }

    /** Returns a copy that runs on the given engine. */
    public Ecies withMultiplier(Multiplier multiplier) {
        return new Ecies(setting.with(multiplier), hash, cipher, parameters, compressed);
    }

    /** Returns a copy that draws its ephemeral keys from {@code random}. */
    public Ecies withRandom(SecureRandom random) {
        return new Ecies(setting.with(random), hash, cipher, parameters, compressed);
    }

    /** Encrypts a message. */
    public byte[] encrypt(EcPublicKey recipient, byte[] plaintext) {
        Point to = setting.cached(setting.pointOf(recipient));
        Scalar k = setting.randomScalar();
        Point ephemeral = setting.timesGenerator(k);
        byte[] header = compressed ? ephemeral.encodeCompressed() : ephemeral.encode();
        Keys keys = new Keys(header, setting.agree(k, to), plaintext.length);
        byte[] body = cipher.encrypt(keys.cipherKey, plaintext);
        return Bytes.concat(header, body, keys.tag(body));
    }

    /**
     * Decrypts a message. Anyone with the public key could have made it.
     *
     * @throws DecryptionException if the message was changed or cut off, or is for another key or other settings
     */
    public byte[] decrypt(EcPrivateKey key, byte[] ciphertext) {
        Scalar d = setting.scalarOf(key);
        int coordinates = ciphertext.length > 0 && ciphertext[0] == UNCOMPRESSED ? 2 : 1;
        int bodyStart = 1 + coordinates * setting.curve().fieldBytes();
        int tagStart = ciphertext.length - hash.length();
        if (tagStart < bodyStart) {
            throw new DecryptionException(
                    "The message has " + ciphertext.length + " bytes, and a point and a tag alone take "
                            + (bodyStart + hash.length())
                            + " here. It is incomplete, or of another ECIES variant, such as one with AES-GCM or a shorter tag.");
        }
        byte[] header = Arrays.copyOf(ciphertext, bodyStart);
        byte[] agreed = setting.agree(d, setting.ephemeralPoint(header, bodyStart));
        byte[] body = Arrays.copyOfRange(ciphertext, bodyStart, tagStart);
        Keys keys = new Keys(header, agreed, body.length);
        if (!MessageDigest.isEqual(keys.tag(body), Arrays.copyOfRange(ciphertext, tagStart, ciphertext.length))) {
            throw new DecryptionException(
                    "The message was changed, or was encrypted for another key or with other settings.");
        }
        return cipher.decrypt(keys.cipherKey, body);
    }

    private static final class Parameters {
        final byte[] derivation;
        final byte[] encoding;
        final int macKeyBytes;

        Parameters(byte[] derivation, byte[] encoding, int macKeyBytes) {
            this.derivation = derivation;
            this.encoding = encoding;
            this.macKeyBytes = macKeyBytes;
        }
    }

    /** The keys of one message. */
    private final class Keys {
        final byte[] cipherKey;
        final byte[] macKey;

        Keys(byte[] header, byte[] agreed, int inputLength) {
            cipherKey = new byte[cipher.keyLength(inputLength)];
            macKey = new byte[parameters.macKeyBytes];
            int length = Math.addExact(cipherKey.length, macKey.length);
            ByteBuffer material =
                    ByteBuffer.wrap(X963Kdf.derive(hash, Bytes.concat(header, agreed), parameters.derivation, length));
            if (cipher.macKeyFirst()) {
                material.get(macKey).get(cipherKey);
            } else {
                material.get(cipherKey).get(macKey);
            }
        }

        byte[] tag(byte[] body) {
            byte[] encodingBits = ByteBuffer.allocate(Long.BYTES)
                    .putLong(8L * parameters.encoding.length)
                    .array();
            return new Hmac(hash.newDigest())
                    .init(macKey)
                    .update(body)
                    .update(parameters.encoding)
                    .update(encodingBits)
                    .finish();
        }
    }

    private Object writeReplace() throws NotSerializableException {
        EciesCipher.AesCbc aes = cipher instanceof EciesCipher.AesCbc chosen ? chosen : null;
        return new SchemeForm(
                "Ecies",
                SchemeForm.curveOf(setting),
                hash,
                parameters.derivation,
                parameters.encoding,
                8 * parameters.macKeyBytes,
                compressed,
                aes == null ? 0 : 8 * aes.keyLength(0),
                aes == null ? Bytes.EMPTY : aes.iv());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}
