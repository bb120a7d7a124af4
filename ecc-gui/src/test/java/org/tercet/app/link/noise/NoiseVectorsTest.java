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
import java.security.spec.NamedParameterSpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import javax.crypto.KeyAgreement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.link.noise.HandshakeState.Ciphers;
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

    private static void replay(JsonObject vector, Function<byte[], DhKey> keys) {
        DhKey initiatorKey = keys.apply(hex(vector, "init_static"));
        DhKey responderKey = keys.apply(hex(vector, "resp_static"));
        List<HandshakeState> sides = List.of(
                HandshakeState.initiator(
                        hex(vector, "init_prologue"), initiatorKey, keys.apply(hex(vector, "init_ephemeral"))),
                HandshakeState.responder(
                        hex(vector, "resp_prologue"), responderKey, keys.apply(hex(vector, "resp_ephemeral"))));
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
