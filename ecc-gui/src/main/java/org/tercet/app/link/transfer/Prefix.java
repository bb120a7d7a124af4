package org.tercet.app.link.transfer;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.tercet.scheme.Hash;

/** The first bytes of a file, by their number and their SHA-256. It is how the two sides compare a draft. */
record Prefix(long length, String hash) {
    /** The most files that one query asks about. */
    static final int MAX_QUERIED = 256;

    private static final int HASH_BYTES = 32;

    static final Prefix NONE = new Prefix(0, "00".repeat(HASH_BYTES));

    /** Reads up to {@code limit} bytes. {@code check} runs between reads, and may throw to stop. */
    static Prefix of(InputStream in, long limit, Runnable check) throws IOException {
        MessageDigest digest = Hash.SHA_256.newDigest();
        byte[] buffer = new byte[(int) Math.min(limit, 1 << 16)];
        long length = 0;
        while (length < limit) {
            check.run();
            int count = in.read(buffer, 0, (int) Math.min(buffer.length, limit - length));
            if (count < 0) {
                break;
            }
            digest.update(buffer, 0, count);
            length += count;
        }
        return new Prefix(length, HexFormat.of().formatHex(digest.digest()));
    }

    static Prefix read(DataInputStream in) throws IOException {
        long length = FileFrame.readSize(in);
        byte[] hash = new byte[HASH_BYTES];
        in.readFully(hash);
        return new Prefix(length, HexFormat.of().formatHex(hash));
    }

    void write(DataOutputStream out) throws IOException {
        out.writeLong(length);
        out.write(HexFormat.of().parseHex(hash));
    }
}
