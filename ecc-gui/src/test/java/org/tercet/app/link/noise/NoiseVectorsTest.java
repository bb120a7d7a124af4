package org.tercet.app.link.noise;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import javax.crypto.KeyAgreement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.link.noise.HandshakeState.Ciphers;
import org.tercet.app.link.noise.HandshakeState.Protocol;
import org.tercet.app.link.noise.HandshakeState.Token;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.Outside;

class NoiseVectorsTest {
    @ParameterizedTest
    @ValueSource(strings = {"cacophony-XX-25519.json", "snow-XX-25519.json"})
    void matchesTheX25519Transcript(String file) throws IOException {
        replay(vector(file, "Noise_XX_25519_ChaChaPoly_SHA256"), X25519Key::new);
    }

    @Test
    void matchesSnowOnP256() throws IOException {
        replay(
                vector("snow-generated-XX-P256.json", "Noise_XX_P256_ChaChaPoly_SHA256"),
                secret -> new CurveDhKey(EcPrivateKey.fromBytes(Curve.named("P-256"), secret)));
    }

    /** The final hash covers every byte sent. It is that of the first vector of ChainSafe's js-libp2p-noise. */
    @Test
    void matchesLibp2pWithMlKem() {
        var protocol = new Protocol("Noise_XXhfs_25519+ML-KEM-768_ChaChaPoly_SHA256", HandshakeState.XX_HFS);
        List<HandshakeState> sides = List.of(side(protocol, true, 0x11), side(protocol, false, 0x12));
        for (int i = 0; i < 3; i++) {
            sides.get(1 - i % 2).readMessage(sides.get(i % 2).writeMessage(new byte[0]));
        }
        assertThat(sides)
                .extracting(side -> HexFormat.of().formatHex(side.handshakeHash()))
                .containsOnly("86b6140bdd5266658b0f25b5d3088153418f072068fb1564bf0502429d5ee862");
    }

    /** Each secret of that vector is one byte, repeated. */
    private static HandshakeState side(Protocol protocol, boolean initiator, int first) {
        var staticKey = new X25519Key(new byte[32]);
        var ephemeralKey = new X25519Key(new byte[32]);
        Arrays.fill(staticKey.secret(), (byte) first);
        Arrays.fill(ephemeralKey.secret(), (byte) (first + 2));
        return new HandshakeState(protocol, initiator, new byte[0], staticKey, ephemeralKey, new SecureRandom() {
            @Override
            public void nextBytes(byte[] bytes) {
                Arrays.fill(bytes, (byte) (first + 4));
            }
        });
    }

    private static void replay(JsonObject vector, Function<byte[], DhKey> keys) {
        DhKey initiatorKey = keys.apply(hex(vector, "init_static"));
        DhKey responderKey = keys.apply(hex(vector, "resp_static"));
        // The published transcripts are of plain XX, which has all of our tokens but the two of the KEM.
        var xx = new Protocol(
                vector.get("protocol_name").getAsString(),
                HandshakeState.XX_HFS.stream()
                        .map(tokens -> tokens.stream()
                                .filter(token -> token != Token.E1 && token != Token.EKEM1)
                                .toList())
                        .toList());
        assertThat(xx.name()).contains("_" + initiatorKey.functionName() + "_");
        List<HandshakeState> sides = List.of(
                new HandshakeState(
                        xx,
                        true,
                        hex(vector, "init_prologue"),
                        initiatorKey,
                        keys.apply(hex(vector, "init_ephemeral")),
                        null),
                new HandshakeState(
                        xx,
                        false,
                        hex(vector, "resp_prologue"),
                        responderKey,
                        keys.apply(hex(vector, "resp_ephemeral")),
                        null));
        JsonArray messages = vector.getAsJsonArray("messages");
        assertThat(messages.size()).isGreaterThanOrEqualTo(5);
        for (int i = 0; i < 3; i++) {
            byte[] payload = hex(messages.get(i), "payload");
            byte[] ciphertext = hex(messages.get(i), "ciphertext");
            assertThat(sides.get(i % 2).writeMessage(payload))
                    .as("message %d", i)
                    .isEqualTo(ciphertext);
            assertThat(sides.get(1 - i % 2).readMessage(ciphertext)).isEqualTo(payload);
        }
        assertThat(sides.get(0).peerStaticKey()).isEqualTo(responderKey.publicKey());
        assertThat(sides.get(1).peerStaticKey()).isEqualTo(initiatorKey.publicKey());
        if (vector.has("handshake_hash")) {
            sides.forEach(side -> assertThat(side.handshakeHash()).isEqualTo(hex(vector, "handshake_hash")));
        }
        List<Ciphers> ciphers = sides.stream().map(HandshakeState::split).toList();
        for (int i = 3; i < messages.size(); i++) {
            byte[] payload = hex(messages.get(i), "payload");
            byte[] ciphertext = hex(messages.get(i), "ciphertext");
            assertThat(ciphers.get(i % 2).sending().encrypt(new byte[0], payload))
                    .isEqualTo(ciphertext);
            assertThat(ciphers.get(1 - i % 2).receiving().decrypt(new byte[0], ciphertext))
                    .isEqualTo(payload);
        }
    }

    private static JsonObject vector(String file, String protocol) throws IOException {
        JsonElement all = JsonParser.parseString(Files.readString(Outside.file("vectors/noise/" + file)));
        return all.getAsJsonObject().getAsJsonArray("vectors").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(vector -> vector.get("protocol_name").getAsString().equals(protocol))
                .findFirst()
                .orElseThrow();
    }

    private static byte[] hex(JsonElement object, String field) {
        return HexFormat.of().parseHex(object.getAsJsonObject().get(field).getAsString());
    }

    /** The JDK's X25519: the link never uses it, but most published transcripts do. */
    private record X25519Key(byte[] secret) implements DhKey {
        @Override
        public String functionName() {
            return "25519";
        }

        @Override
        public byte[] publicKey() {
            return agree(new byte[] {9});
        }

        @Override
        public byte[] agree(byte[] littleEndian) {
            BigInteger u = BigInteger.ZERO;
            for (int i = littleEndian.length - 1; i >= 0; i--) {
                u = u.shiftLeft(8).add(BigInteger.valueOf(littleEndian[i] & 0xff));
            }
            try {
                KeyFactory factory = KeyFactory.getInstance("X25519");
                KeyAgreement agreement = KeyAgreement.getInstance("X25519");
                agreement.init(factory.generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, secret)));
                agreement.doPhase(factory.generatePublic(new XECPublicKeySpec(NamedParameterSpec.X25519, u)), true);
                return agreement.generateSecret();
            } catch (GeneralSecurityException e) {
                throw new AssertionError(e);
            }
        }
    }
}
