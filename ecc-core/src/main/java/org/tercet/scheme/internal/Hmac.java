package org.tercet.scheme.internal;

import java.security.DigestException;
import java.security.MessageDigest;

/**
 * HMAC (RFC 2104) over SHA-1 or SHA-2, for one thread.
 *
 * <p>RFC 6979 and HKDF change the key every few blocks. {@code javax.crypto.Mac} would look up a provider and copy each
 * key; this class changes keys without allocating.
 */
public final class Hmac {
    private static final int INNER = 0x36;
    private static final int OUTER = 0x5c;

    private final MessageDigest digest;
    private final int length;
    private final byte[] innerPad;
    /** The outer pad, followed by room for the inner hash. */
    private final byte[] outerInput;

    private boolean started;

    /** Takes over {@code digest}. Call {@link #init} before anything else. */
    public Hmac(MessageDigest digest) {
        this.digest = digest;
        this.length = digest.getDigestLength();
        int blockLength = length > 32 ? 128 : 64;
        this.innerPad = new byte[blockLength];
        this.outerInput = new byte[blockLength + length];
    }

    /** Returns the length of a tag in bytes. */
    public int length() {
        return length;
    }

    /** Sets the key, which may be empty, for the messages that follow. */
    public Hmac init(byte[] key) {
        digest.reset();
        started = false;
        byte[] shortKey = key.length > innerPad.length ? digest.digest(key) : key;
        for (int i = 0; i < shortKey.length; i++) {
            innerPad[i] = (byte) (shortKey[i] ^ INNER);
            outerInput[i] = (byte) (shortKey[i] ^ OUTER);
        }
        for (int i = shortKey.length; i < innerPad.length; i++) {
            innerPad[i] = INNER;
            outerInput[i] = OUTER;
        }
        return this;
    }

    /** Appends bytes to the message. */
    public Hmac update(byte[] bytes) {
        return update(bytes, 0, bytes.length);
    }

    /** Appends part of an array to the message. */
    public Hmac update(byte[] bytes, int offset, int count) {
        start();
        digest.update(bytes, offset, count);
        return this;
    }

    /** Appends one byte to the message. */
    public Hmac update(byte value) {
        start();
        digest.update(value);
        return this;
    }

    /** Ends the message and returns its tag. The key stays. */
    public byte[] finish() {
        byte[] tag = new byte[length];
        finish(tag);
        return tag;
    }

    /** Ends the message and writes its tag to {@code tag}, which may be an array just given as key or message. */
    public void finish(byte[] tag) {
        start();
        started = false;
        try {
            digest.digest(outerInput, innerPad.length, length);
            digest.update(outerInput);
            digest.digest(tag, 0, length);
        } catch (DigestException e) {
            throw new IllegalStateException("The digest does not have the length that it reported.", e);
        }
    }

    private void start() {
        if (!started) {
            digest.update(innerPad);
            started = true;
        }
    }
}
