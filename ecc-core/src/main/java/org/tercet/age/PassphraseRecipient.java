package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.bouncy.Scrypt;
import org.tercet.format.internal.Spellings;

/** A passphrase: "The scrypt recipient type" in the specification. Work factor w takes 2^w KiB of heap. */
@DefaultSerializer(JavaSerializer.class)
final class PassphraseRecipient extends Recipient {
    static final String TYPE = "scrypt";
    static final int SALT_BYTES = 16;

    // Both are as in the age tool.
    static final int DEFAULT_WORK_FACTOR = 18;
    static final int MAX_WORK_FACTOR = 22;

    private static final String LABEL = "age-encryption.org/v1/scrypt";
    private static final int BLOCK_SIZE = 8;

    private final char[] passphrase;
    private final int workFactor;

    PassphraseRecipient(char[] passphrase, int workFactor) {
        if (workFactor < 1 || workFactor > MAX_WORK_FACTOR) {
            throw new InvalidInputException(
                    "A passphrase's work factor is from 1 to " + MAX_WORK_FACTOR + ", not " + workFactor + ".");
        }
        if (passphrase.length == 0) {
            throw new InvalidInputException("The passphrase is empty, and would protect nothing.");
        }
        Spellings.requireEncodable(passphrase);
        this.passphrase = passphrase.clone();
        this.workFactor = workFactor;
    }

    @Override
    Stanza wrap(byte[] fileKey) {
        byte[] salt = Primitives.random(SALT_BYTES);
        return new Stanza(
                TYPE,
                List.of(RawBase64.encode(salt), Integer.toString(workFactor)),
                wrapKey(passphrase, salt, workFactor).seal(fileKey));
    }

    static WrapKey wrapKey(char[] passphrase, byte[] salt, int workFactor) {
        // Filling the heap to find out would make other threads fail too.
        if (1024L << workFactor >= Runtime.getRuntime().maxMemory()) {
            throw heapTooSmall(workFactor);
        }
        byte[] secret = Spellings.utf8(passphrase);
        byte[] labeledSalt = Primitives.concat(LABEL.getBytes(StandardCharsets.US_ASCII), salt);
        try {
            return new WrapKey(
                    Scrypt.derive(secret, labeledSalt, 1 << workFactor, BLOCK_SIZE, 1, Primitives.KEY_BYTES));
        } catch (OutOfMemoryError e) {
            throw heapTooSmall(workFactor);
        } finally {
            Arrays.fill(secret, (byte) 0);
        }
    }

    private static TercetException heapTooSmall(int workFactor) {
        long mebibytes = Math.max(1, (1L << workFactor) >> 10);
        return new TercetException(
                "The passphrase takes " + mebibytes + " MiB of memory to work out, and Java's heap is"
                        + " too small for that. Give Java the option -Xmx" + (mebibytes * 3 / 2 + 128) + "m or more.");
    }

    @Override
    public String toString() {
        return "a passphrase";
    }

    @Override
    Object writeReplace() {
        return new AgeForm("PassphraseRecipient", passphrase, workFactor);
    }
}
