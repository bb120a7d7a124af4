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
import java.util.function.Consumer;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.WrongKeyException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileAccess;
import org.tercet.app.io.FileNames;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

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

    private final Path folder;
    private final EcPublicKey owner;
    private final Map<Long, SecretKey> keys;
    private final StoredKey current;
    private final int locked;
    private final int damaged;

    /** The fingerprint is that of the identity for which the key was made. */
    private record StoredKey(String format, int version, String id, String key, String fingerprint) {
        long number() {
            return HexFormat.fromHexDigitsToLong(id);
        }

        SecretKey secret() {
            return new SecretKeySpec(HexFormat.of().parseHex(key), "ChaCha20");
        }
    }

    private Keyring(
            Path folder, EcPublicKey owner, Map<Long, SecretKey> keys, StoredKey current, int locked, int damaged) {
        this.folder = folder;
        this.owner = owner;
        this.keys = Map.copyOf(keys);
        this.current = current;
        this.locked = locked;
        this.damaged = damaged;
    }

    static Keyring open(Path folder, EcPrivateKey identity, List<EcPrivateKey> earlier, Consumer<String> onProblem)
            throws IOException {
        String fingerprint = identity.publicKey().fingerprint();
        Map<Long, SecretKey> keys = new HashMap<>();
        StoredKey own = null;
        int locked = 0;
        int damaged = 0;
        for (Path file : ConversationStore.list(folder, "*.age")) {
            byte[] sealed = Files.readAllBytes(file);
            Optional<byte[]> direct;
            byte[] json;
            try {
                direct = decryptOrThrow(sealed, List.of(identity));
                json = direct.or(() -> decryptOrThrow(sealed, earlier)).orElse(null);
            } catch (TercetException e) {
                damaged++;
                onProblem.accept("The key " + FileNames.display(file)
                        + " is damaged. The messages stored under it stay hidden until you put back a copy.");
                continue;
            }
            if (json == null) {
                locked++;
                continue;
            }
            StoredKey found = JSON.fromJson(new String(json, UTF_8), StoredKey.class);
            if (!FORMAT.equals(found.format) || found.version != VERSION) {
                throw new IOException(FileNames.display(file) + " was written by a newer version of Tercet.");
            }
            if (direct.isEmpty()) {
                write(file, found, identity.publicKey());
            }
            keys.put(found.number(), found.secret());
            own = found.fingerprint.equals(fingerprint) ? found : own;
        }
        if (own == null) {
            own = new StoredKey(FORMAT, VERSION, randomHex(Long.BYTES), randomHex(KEY_BYTES), fingerprint);
            keys.put(own.number(), own.secret());
        }
        var keyring = new Keyring(folder, identity.publicKey(), keys, own, locked, damaged);
        keyring.storeCurrent();
        return keyring;
    }

    /** Writes the key that seals new records, unless its file is there. */
    void storeCurrent() throws IOException {
        Path file = folder.resolve(current.id + ".age");
        if (!Files.exists(file)) {
            FileAccess.createPrivateFolders(folder);
            write(file, current, owner);
        }
    }

    /** Empty if the age file is for none of these identities, or is damaged. */
    static Optional<byte[]> decrypt(byte[] sealed, List<EcPrivateKey> identities) {
        try {
            return decryptOrThrow(sealed, identities);
        } catch (TercetException damage) {
            return Optional.empty();
        }
    }

    private static Optional<byte[]> decryptOrThrow(byte[] sealed, List<EcPrivateKey> identities) {
        try {
            return identities.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Age.decryptor(identities.stream()
                                    .<Identity>map(Identity::of)
                                    .toList())
                            .decrypt(sealed));
        } catch (WrongKeyException notForThem) {
            return Optional.empty();
        }
    }

    /** False if a key file is for an identity that was not given. */
    boolean isComplete() {
        return locked == 0;
    }

    /** A record as one line of base64, without its line feed. The context ties it to one peer and one use. */
    byte[] seal(Record value, String context) {
        byte[] nonce = new byte[NONCE_BYTES];
        RANDOM.nextBytes(nonce);
        try {
            byte[] sealed = cipher(Cipher.ENCRYPT_MODE, current.number(), nonce, context)
                    .doFinal(JSON.toJson(value).getBytes(UTF_8));
            return Base64.getEncoder()
                    .encode(ByteBuffer.allocate(HEADER_BYTES + sealed.length)
                            .putLong(current.number())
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
            if (locked + damaged > 0 && !keys.containsKey(key)) {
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

    private static void write(Path file, StoredKey key, EcPublicKey owner) throws IOException {
        byte[] json = JSON.toJson(key).getBytes(UTF_8);
        AtomicOutput.writePrivate(
                file, Age.encryptor(List.of(Recipient.of(owner))).encrypt(json), true);
    }

    private static String randomHex(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
