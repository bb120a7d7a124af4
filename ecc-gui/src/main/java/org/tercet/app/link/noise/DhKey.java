package org.tercet.app.link.noise;

/** A key pair, together with the Diffie-Hellman function that it belongs to. */
public interface DhKey {
    /** The function's part of the protocol name, such as {@code P256}. */
    String functionName();

    /** The public key as it travels; all keys of one function are equally long. */
    byte[] publicKey();

    /**
     * The shared secret.
     *
     * @throws org.tercet.InvalidInputException if the peer's key is not valid
     */
    byte[] agree(byte[] peerKey);
}
