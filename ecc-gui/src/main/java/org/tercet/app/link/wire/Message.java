package org.tercet.app.link.wire;

/** The plaintext of one transport message. Its first byte is its type. */
public interface Message {
    byte[] encode();
}
