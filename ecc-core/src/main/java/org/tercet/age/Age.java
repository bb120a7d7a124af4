package org.tercet.age;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.ArmorReader;

/**
 * Encrypts to public keys or under a passphrase, in the age v1 format.
 *
 * <pre>{@code
 * String armored = Age.encrypt("hello", key.publicKey());
 * String text = Age.decrypt(armored, key);
 * }</pre>
 *
 * <p>For bytes, streams of any size, passphrases and age's own keys, take an {@link #encryptor} or a {@link #decryptor}.
 *
 * <p>Anyone who has a public key can encrypt to it, so decrypting never tells who the sender was: sign to prove that.
 * The file key has 128 bits on every curve.
 */
public final class Age {
    private Age() {}

    /**
     * Encrypts text, as UTF-8, so that each of the keys' owners can read it. The result is armored: plain ASCII.
     *
     * @throws InvalidInputException if there is no key, a key is not on a named curve, or the text has a lone surrogate
     */
    public static String encrypt(String text, EcPublicKey... recipients) {
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
            throw new InvalidInputException("The text holds half of a surrogate pair, which UTF-8 cannot carry.");
        }
        Encryptor encryptor =
                encryptor(Arrays.stream(recipients).map(Recipient::of).toList());
        byte[] armored = encryptor.armored().encrypt(text.getBytes(StandardCharsets.UTF_8));
        return new String(armored, StandardCharsets.US_ASCII);
    }

    /**
     * Decrypts armored text, even if mail or chat has quoted it, wrapped it anew or put other text around it.
     *
     * @throws DecryptionException if it is for another key, or has been changed or cut off
     * @throws InvalidInputException if it is not an age message, or its content is not UTF-8 text
     */
    public static String decrypt(String armored, EcPrivateKey key) {
        byte[] content = decryptor(List.of(Identity.of(key))).decrypt(armored.getBytes(StandardCharsets.UTF_8));
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(content))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new InvalidInputException("The message does not hold UTF-8 text: decrypt it as a file.", e);
        }
    }

    /**
     * Returns an encryptor whose output each of these recipients can open.
     *
     * @throws InvalidInputException unless there are 1 to 1024 recipients; if a passphrase is not the only one; or if
     *     some are post-quantum and others are not
     */
    public static Encryptor encryptor(List<Recipient> recipients) {
        if (recipients.isEmpty() || recipients.size() > Header.MAX_STANZAS) {
            throw new InvalidInputException(
                    "A message takes 1 to " + Header.MAX_STANZAS + " recipients, not " + recipients.size() + ".");
        }
        if (recipients.size() > 1 && recipients.stream().anyMatch(PassphraseRecipient.class::isInstance)) {
            throw new InvalidInputException("A message under a passphrase can have no other recipient.");
        }
        long postQuantum = recipients.stream().filter(Recipient::isPostQuantum).count();
        if (postQuantum != 0 && postQuantum != recipients.size()) {
            throw new InvalidInputException("Post-quantum recipients cannot be mixed with others, through whose keys a"
                    + " quantum computer could open the message. Encrypt to each kind separately.");
        }
        return new Encryptor(List.copyOf(recipients), false, null);
    }

    /**
     * Returns a decryptor for what was encrypted to any of these identities.
     *
     * @throws InvalidInputException if there is none
     */
    public static Decryptor decryptor(List<Identity> identities) {
        if (identities.isEmpty()) {
            throw new InvalidInputException("Decrypting takes at least one identity.");
        }
        List<Identity> fixed = List.copyOf(identities);
        return decryptor(needsPassphrase -> fixed);
    }

    /** Returns a decryptor that asks the source once for each message. It is as thread-safe as the source. */
    public static Decryptor decryptor(IdentitySource source) {
        return new Decryptor(source, null);
    }

    /** Tells whether a whole file holds an age message, binary or armored, as a locked identity file does. */
    public static boolean isEncrypted(byte[] file) {
        try {
            return Header.begins(file) || new ArmorReader(new ByteArrayInputStream(file)).find(ArmorWriter.LABEL);
        } catch (IOException | InvalidInputException notAMessage) {
            return false;
        }
    }
}
