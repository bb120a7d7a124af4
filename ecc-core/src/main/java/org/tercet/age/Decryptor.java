package org.tercet.age;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.TercetException;
import org.tercet.WrongKeyException;
import org.tercet.text.ArmorReader;
import org.tercet.text.Text;

/**
 * Decrypts, and tells binary from armored input by itself. Immutable and thread-safe.
 *
 * <p>Input that was changed or cut off gives a {@link DecryptionException}, and input for another key its subclass
 * {@link WrongKeyException}. Input that is not in the format, or is past a limit, gives an {@link
 * InvalidInputException}. A wrong passphrase gives a {@link PassphraseException}.
 */
public final class Decryptor {
    /** Enough for the first word of the header in UTF-32. */
    private static final int SNIFFED_BYTES = 96;

    private final IdentitySource identities;
    private final @Nullable Executor helpers;

    Decryptor(IdentitySource identities, @Nullable Executor helpers) {
        this.identities = identities;
        this.helpers = helpers;
    }

    /** Returns a decryptor that shares the chunks of a large input with this executor: see {@link Encryptor#parallel}. */
    public Decryptor parallel(Executor executor) {
        return new Decryptor(identities, executor);
    }

    /** Decrypts bytes that are in memory, and returns nothing unless all of them are authentic. */
    public byte[] decrypt(byte[] message) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            decrypt(new ByteArrayInputStream(message), out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /**
     * Decrypts a stream of any length in bounded memory. Flushes {@code out}, and closes neither stream.
     *
     * <p>Each chunk of 64 KiB is authenticated before it is written. If this throws, {@code out} may thus hold a true
     * first part of the content, which must not be taken for the whole.
     */
    public void decrypt(InputStream in, OutputStream out) throws IOException {
        PushbackInputStream source = new PushbackInputStream(in, SNIFFED_BYTES) {
            /** Buffering asks this, and JDK 17 answers for a file by seeking, which fails on a pipe. */
            @Override
            public int available() {
                return 0;
            }
        };
        byte[] start = source.readNBytes(SNIFFED_BYTES);
        source.unread(start);
        if (Header.begins(start)) {
            decryptBinary(source, out);
        } else {
            ArmorReader armor = new ArmorReader(source);
            if (!armor.find(ArmorWriter.LABEL)) {
                throw notAge(start, armor.isPastLimit());
            }
            decryptBinary(armor.body(), out);
            if (armor.find(ArmorWriter.LABEL)) {
                throw new InvalidInputException("The input holds more than one message: decrypt each by itself.");
            }
            if (armor.isPastLimit()) {
                throw new InvalidInputException("The input has more than the limit of 1 MiB of text around the message,"
                        + " and may hold another. Save the message by itself.");
            }
        }
        out.flush();
    }

    private void decryptBinary(InputStream binary, OutputStream out) throws IOException {
        InputStream in = new BufferedInputStream(binary);
        Header header = HeaderParser.parse(in);
        byte[] fileKey = unwrap(header.stanzas());
        header.authenticate(fileKey);
        Payload.open(fileKey, in, out, helpers);
    }

    private byte[] unwrap(List<Stanza> stanzas) throws IOException {
        if (stanzas.stream().anyMatch(stanza -> stanza.type().equals(PassphraseRecipient.TYPE))) {
            // Otherwise another recipient could write a message that seems to come from one who knows the passphrase.
            if (stanzas.size() > 1) {
                throw Header.damaged("it has a passphrase beside other recipients");
            }
            return unwrapWithPassphrase(stanzas.get(0));
        }
        List<Identity> keys = identities.identities(false);
        for (Identity identity : keys) {
            for (Stanza stanza : stanzas) {
                Optional<byte[]> fileKey = identity.unwrap(stanza);
                if (fileKey.isPresent()) {
                    return fileKey.get();
                }
            }
        }
        String kinds = stanzas.stream().map(Decryptor::kindOfKey).distinct().collect(Collectors.joining(", "));
        if (keys.stream().allMatch(PassphraseIdentity.class::isInstance)) {
            throw new DecryptionException("The message was encrypted to a key (" + kinds + "), not with a passphrase.");
        }
        throw new WrongKeyException("Wrong key: the message was encrypted to another key (" + kinds
                + "), or its header was changed. Try the key that the sender used.");
    }

    private byte[] unwrapWithPassphrase(Stanza stanza) throws IOException {
        PassphraseIdentity.workFactor(stanza);
        TercetException failure = new DecryptionException("The message was encrypted with a passphrase, not to a key.");
        for (Identity identity : identities.identities(true)) {
            try {
                Optional<byte[]> fileKey = identity.unwrap(stanza);
                if (fileKey.isPresent()) {
                    return fileKey.get();
                }
            } catch (PassphraseException wrong) {
                failure = wrong;
            }
        }
        throw failure;
    }

    private static String kindOfKey(Stanza stanza) {
        return switch (stanza.type()) {
            case X25519Recipient.TYPE -> "age X25519";
            case HybridRecipient.TYPE -> "age post-quantum";
            case SshEd25519Recipient.TYPE, SshRsaRecipient.TYPE -> stanza.type();
            case "p256tag", "mlkem768p256tag", "piv-p256" -> "a hardware key, which is not supported here";
            default -> HpkeRecipient.curveName(stanza).orElse("of a kind unknown here");
        };
    }

    private static InvalidInputException notAge(byte[] start, boolean pastLimit) {
        if (start.length == 0) {
            return new InvalidInputException("The input is empty: there is nothing to decrypt.");
        }
        if (Text.scan(start).stripLeading().startsWith(Header.FORMAT)) {
            return Header.savedAsText();
        }
        if (pastLimit) {
            return new InvalidInputException("This is not an encrypted message, or more than the limit of 1 MiB of text"
                    + " stands before its BEGIN line. If so, save the message by itself.");
        }
        return new InvalidInputException("This is not an encrypted message, or its start is damaged: it has neither"
                + " an age header nor a BEGIN " + ArmorWriter.LABEL + " line between hyphens.");
    }
}
