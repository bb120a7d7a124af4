package org.tercet.age;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;

/** Encrypts to a fixed set of recipients, with a fresh file key each time. Immutable and thread-safe. */
public final class Encryptor {
    private final List<Recipient> recipients;
    private final boolean armored;
    private final @Nullable Executor helpers;

    Encryptor(List<Recipient> recipients, boolean armored, @Nullable Executor helpers) {
        this.recipients = recipients;
        this.armored = armored;
        this.helpers = helpers;
    }

    /** Returns an encryptor that writes ASCII text in place of binary, about a third longer. */
    public Encryptor armored() {
        return new Encryptor(recipients, true, helpers);
    }

    /**
     * Returns an encryptor that shares the chunks of a large input with this executor. The calling thread works too
     * and does all the reading and writing, so one thread fewer than there are cores is enough, and a busy executor
     * holds nothing up.
     */
    public Encryptor parallel(Executor executor) {
        return new Encryptor(recipients, armored, executor);
    }

    /** Encrypts bytes that are in memory. */
    public byte[] encrypt(byte[] plaintext) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            encrypt(new ByteArrayInputStream(plaintext), out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** Encrypts a stream of any length in bounded memory. Flushes {@code out}, and closes neither stream. */
    public void encrypt(InputStream in, OutputStream out) throws IOException {
        if (armored) {
            ArmorWriter armor = ArmorWriter.begin(out);
            encryptBinary(in, armor);
            armor.end();
        } else {
            encryptBinary(in, out);
        }
        out.flush();
    }

    private void encryptBinary(InputStream in, OutputStream out) throws IOException {
        byte[] fileKey = Primitives.random(Header.FILE_KEY_BYTES);
        List<Stanza> stanzas = new ArrayList<>();
        for (Recipient recipient : recipients) {
            stanzas.add(recipient.wrap(fileKey));
        }
        byte[] header = Header.encode(stanzas, fileKey);
        if (header.length > Header.MAX_BYTES) {
            throw new InvalidInputException("These recipients need a header of more than 2 MiB, which is the limit.");
        }
        out.write(header);
        Payload.seal(fileKey, in, out, helpers);
    }
}
