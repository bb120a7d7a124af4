package org.tercet.app.conversation.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileAccess;
import org.tercet.app.io.FileNames;
import org.tercet.key.EcPrivateKey;

/**
 * The keys that seal the records, each in an age file for the identity. A new identity gets a new key, and takes the
 * earlier ones over by encrypting those small files again. Immutable.
 */
final class Keyring {
    static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private static final String FORMAT = "tercet-conversation-key";
    private static final int VERSION = 1;
    private static final int KEY_BYTES = 32;
    private static final int NONCE_BYTES = 12;
    private static final int HEADER_BYTES = Long.BYTES + NONCE_BYTES;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Map<Long, SecretKey> keys;
    private final long current;
    private final boolean complete;

    /** The fingerprint is that of the identity for which the key was made. */
    private record KeyFile(String format, int version, String id, String key, String fingerprint) {
        long number() {
            return HexFormat.fromHexDigitsToLong(id);
        }

        SecretKey secret() {
            return new SecretKeySpec(HexFormat.of().parseHex(key), "ChaCha20");
        }
    }

    private Keyring(Map<Long, SecretKey> keys, long current, boolean complete) {
        this.keys = Map.copyOf(keys);
        this.current = current;
        this.complete = complete;
    }

    static Keyring open(Path folder, EcPrivateKey identity, List<EcPrivateKey> earlier) throws IOException {
        String fingerprint = identity.publicKey().fingerprint();
        Map<Long, SecretKey> keys = new HashMap<>();
        KeyFile own = null;
        boolean complete = true;
        for (Path file : ConversationStore.list(folder, "*.age")) {
            byte[] sealed = Files.readAllBytes(file);
            Optional<byte[]> direct = decrypt(sealed, List.of(identity));
            byte[] json = direct.or(() -> decrypt(sealed, earlier)).orElse(null);
            if (json == null) {
                complete = false;
                continue;
            }
            KeyFile found = JSON.fromJson(new String(json, UTF_8), KeyFile.class);
            if (!FORMAT.equals(found.format) || found.version != VERSION) {
                throw new IOException(FileNames.display(file) + " was written by a newer version of Tercet.");
            }
            if (direct.isEmpty()) {
                write(file, found, identity);
            }
            keys.put(found.number(), found.secret());
            own = found.fingerprint.equals(fingerprint) ? found : own;
        }
        if (own == null) {
            own = new KeyFile(FORMAT, VERSION, randomHex(Long.BYTES), randomHex(KEY_BYTES), fingerprint);
            FileAccess.createPrivateFolders(folder);
            write(folder.resolve(own.id + ".age"), own, identity);
            keys.put(own.number(), own.secret());
        }
        return new Keyring(keys, own.number(), complete);
    }

    /** Empty if the age file is for none of these identities, or is damaged. */
    static Optional<byte[]> decrypt(byte[] sealed, List<EcPrivateKey> identities) {
        try {
            return identities.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Age.decryptor(identities.stream()
                                    .<Identity>map(Identity::of)
                                    .toList())
                            .decrypt(sealed));
        } catch (TercetException notForThem) {
            return Optional.empty();
        }
    }

    /** Whether every key file has opened. */
    boolean isComplete() {
        return complete;
    }

    /** A record as one line of base64, without its line feed. The context ties it to one peer and one use. */
    byte[] seal(Record value, String context) {
        byte[] nonce = new byte[NONCE_BYTES];
        RANDOM.nextBytes(nonce);
        try {
            byte[] sealed = cipher(Cipher.ENCRYPT_MODE, current, nonce, context)
                    .doFinal(JSON.toJson(value).getBytes(UTF_8));
            return Base64.getEncoder()
                    .encode(ByteBuffer.allocate(HEADER_BYTES + sealed.length)
                            .putLong(current)
                            .put(nonce)
                            .put(sealed)
                            .array());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * Empty if its key may be one that has not opened.
     *
     * @throws InvalidInputException if the line is damaged
     */
    <T extends Record> Optional<T> open(byte[] line, String context, Class<T> type) {
        try {
            ByteBuffer record = ByteBuffer.wrap(Base64.getDecoder().decode(line));
            long key = record.getLong();
            if (!complete && !keys.containsKey(key)) {
                return Optional.empty();
            }
            byte[] nonce = new byte[NONCE_BYTES];
            record.get(nonce);
            byte[] json = cipher(Cipher.DECRYPT_MODE, key, nonce, context)
                    .doFinal(record.array(), HEADER_BYTES, record.remaining());
            return Optional.of(JSON.fromJson(new String(json, UTF_8), type));
        } catch (GeneralSecurityException | RuntimeException e) {
            throw new InvalidInputException("A stored record is damaged.", e);
        }
    }

    private Cipher cipher(int mode, long key, byte[] nonce, String context) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
        cipher.init(mode, keys.get(key), new IvParameterSpec(nonce));
        cipher.updateAAD(context.getBytes(US_ASCII));
        return cipher;
    }

    private static void write(Path file, KeyFile key, EcPrivateKey identity) throws IOException {
        byte[] json = JSON.toJson(key).getBytes(UTF_8);
        AtomicOutput.writePrivate(
                file, Age.encryptor(List.of(Recipient.of(identity.publicKey()))).encrypt(json), true);
    }

    private static String randomHex(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
