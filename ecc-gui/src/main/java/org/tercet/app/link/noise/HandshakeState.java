package org.tercet.app.link.noise;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.List;
import org.tercet.InvalidInputException;

/** One side of the XXhfs handshake (section 5.3). After any exception it is spent. */
public final class HandshakeState {
    enum Token {
        E,
        S,
        EE,
        ES,
        SE,
        E1,
        EKEM1
    }

    /** A protocol's name, and the tokens of each message. */
    record Protocol(String name, List<List<Token>> messages) {}

    static final List<List<Token>> XX_HFS = List.of(
            List.of(Token.E, Token.E1),
            List.of(Token.E, Token.EE, Token.EKEM1, Token.S, Token.ES),
            List.of(Token.S, Token.SE));

    private static final int SPENT = -1;

    private final List<List<Token>> pattern;
    private final boolean initiator;
    private final DhKey staticKey;
    private final DhKey ephemeralKey;
    private final MlKem768 kem;
    private final SymmetricState symmetric;
    private byte[] peerStatic = new byte[0];
    private byte[] peerEphemeral = new byte[0];
    private byte[] peerKemKey = new byte[0];
    private int nextMessage;

    /** The ciphers of the transport phase, as one side sees them. */
    public record Ciphers(CipherState sending, CipherState receiving) {}

    HandshakeState(
            Protocol protocol,
            boolean initiator,
            byte[] prologue,
            DhKey staticKey,
            DhKey ephemeralKey,
            SecureRandom random) {
        this.pattern = protocol.messages();
        this.initiator = initiator;
        this.staticKey = staticKey;
        this.ephemeralKey = ephemeralKey;
        kem = new MlKem768(random);
        symmetric = new SymmetricState(protocol.name());
        symmetric.mixHash(prologue);
    }

    /** The side that writes first. The ephemeral key must be fresh. */
    public static HandshakeState initiator(byte[] prologue, DhKey staticKey, DhKey ephemeralKey) {
        return new HandshakeState(hybrid(staticKey), true, prologue, staticKey, ephemeralKey, new SecureRandom());
    }

    /** The side that reads first. The ephemeral key must be fresh. */
    public static HandshakeState responder(byte[] prologue, DhKey staticKey, DhKey ephemeralKey) {
        return new HandshakeState(hybrid(staticKey), false, prologue, staticKey, ephemeralKey, new SecureRandom());
    }

    public static String protocolName(DhKey key) {
        return "Noise_XXhfs_" + key.functionName() + "+MLKEM768_ChaChaPoly_SHA256";
    }

    public byte[] writeMessage(byte[] payload) {
        int index = takeTurn(true);
        var message = new ByteArrayOutputStream();
        for (Token token : pattern.get(index)) {
            switch (token) {
                case E -> {
                    symmetric.mixHash(ephemeralKey.publicKey());
                    message.writeBytes(ephemeralKey.publicKey());
                }
                case E1 -> message.writeBytes(symmetric.encryptAndHash(kem.generateKey()));
                case EKEM1 -> {
                    var result = kem.encapsulate(peerKemKey);
                    message.writeBytes(symmetric.encryptAndHash(result.getEncapsulation()));
                    symmetric.mixKey(result.getSecret());
                }
                case S -> message.writeBytes(symmetric.encryptAndHash(staticKey.publicKey()));
                default -> symmetric.mixKey(agree(token));
            }
        }
        message.writeBytes(symmetric.encryptAndHash(payload));
        nextMessage = index + 1;
        return message.toByteArray();
    }

    /**
     * Reads the peer's next message and returns its payload.
     *
     * @throws org.tercet.TercetException if it is cut short, holds an invalid key or fails authentication
     */
    public byte[] readMessage(byte[] bytes) {
        int index = takeTurn(false);
        int keyBytes = staticKey.publicKey().length;
        ByteBuffer message = ByteBuffer.wrap(bytes);
        for (Token token : pattern.get(index)) {
            switch (token) {
                case E -> {
                    peerEphemeral = take(message, keyBytes);
                    symmetric.mixHash(peerEphemeral);
                }
                case E1 -> peerKemKey = open(message, MlKem768.PUBLIC_KEY_BYTES);
                case EKEM1 -> symmetric.mixKey(kem.decapsulate(open(message, MlKem768.CIPHERTEXT_BYTES)));
                case S -> peerStatic = open(message, keyBytes);
                default -> symmetric.mixKey(agree(token));
            }
        }
        byte[] payload = symmetric.decryptAndHash(take(message, message.remaining()));
        nextMessage = index + 1;
        return payload;
    }

    /** The key that the peer has proved it holds: known to the initiator after message 2, the responder after 3. */
    public byte[] peerStaticKey() {
        if (nextMessage < (initiator ? 2 : 3)) {
            throw new IllegalStateException("the peer has not proved its key");
        }
        return peerStatic.clone();
    }

    public byte[] handshakeHash() {
        return symmetric.hash();
    }

    /** Ends the handshake. Only once, since a second pair of ciphers would repeat nonces. */
    public Ciphers split() {
        if (nextMessage != pattern.size()) {
            throw new IllegalStateException("the handshake is unfinished or spent");
        }
        nextMessage = SPENT;
        CipherState[] ciphers = symmetric.split();
        return initiator ? new Ciphers(ciphers[0], ciphers[1]) : new Ciphers(ciphers[1], ciphers[0]);
    }

    private int takeTurn(boolean writing) {
        int index = nextMessage;
        boolean ours = (index % 2 == 0) == initiator;
        if (index == SPENT || index == pattern.size() || ours != writing) {
            throw new IllegalStateException("a handshake message is out of turn");
        }
        nextMessage = SPENT;
        return index;
    }

    private byte[] agree(Token token) {
        if (token == Token.EE) {
            return ephemeralKey.agree(peerEphemeral);
        }
        // The first letter of a token is the initiator's key.
        boolean usesOurEphemeral = (token == Token.ES) == initiator;
        return usesOurEphemeral ? ephemeralKey.agree(peerStatic) : staticKey.agree(peerEphemeral);
    }

    private static Protocol hybrid(DhKey key) {
        return new Protocol(protocolName(key), XX_HFS);
    }

    private byte[] open(ByteBuffer message, int plainLength) {
        return symmetric.decryptAndHash(take(message, plainLength + symmetric.tagBytes()));
    }

    private static byte[] take(ByteBuffer message, int length) {
        if (message.remaining() < length) {
            throw new InvalidInputException("a handshake message is cut short");
        }
        byte[] bytes = new byte[length];
        message.get(bytes);
        return bytes;
    }
}
