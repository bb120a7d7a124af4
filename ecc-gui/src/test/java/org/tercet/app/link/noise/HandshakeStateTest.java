package org.tercet.app.link.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

class HandshakeStateTest {
    private static final byte[] NONE = {};

    private final HandshakeState initiator = HandshakeState.initiator(NONE, key(), key());
    private final HandshakeState responder = HandshakeState.responder(NONE, key(), key());

    @Test
    void aChangedOrShortenedMessageNeverCompletes() {
        for (int seed = 0; seed < 60; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            int victim = seed % 3;
            UnaryOperator<byte[]> damage = seed % 2 == 0
                    ? message -> Arrays.copyOf(message, random.nextInt(message.length))
                    : message -> {
                        message[random.nextInt(message.length)] ^= (byte) (1 << random.nextInt(8));
                        return message;
                    };
            HandshakeState[] sides = {
                HandshakeState.initiator(NONE, key(), key()), HandshakeState.responder(NONE, key(), key())
            };
            assertThatThrownBy(
                            () -> {
                                for (int i = 0; i < 3; i++) {
                                    byte[] message = sides[i % 2].writeMessage(NONE);
                                    sides[1 - i % 2].readMessage(i == victim ? damage.apply(message) : message);
                                }
                            },
                            "seed %d",
                            seed)
                    .isInstanceOf(TercetException.class);
        }
    }

    @Test
    void anotherPrologueFailsAndSpendsTheHandshake() {
        var other = HandshakeState.responder(new byte[] {1}, key(), key());
        other.readMessage(initiator.writeMessage(NONE));
        byte[] second = other.writeMessage(NONE);

        assertThatThrownBy(() -> initiator.readMessage(second)).isInstanceOf(DecryptionException.class);
        assertThatIllegalStateException().isThrownBy(initiator::peerStaticKey);
        assertThatIllegalStateException().isThrownBy(() -> initiator.writeMessage(NONE));
        assertThatIllegalStateException().isThrownBy(() -> initiator.readMessage(second));
    }

    @Test
    void anEphemeralKeyOffTheCurveIsRefusedBeforeAnyAnswer() {
        byte[] first = initiator.writeMessage(NONE);
        first[64] ^= 1;
        responder.readMessage(first);

        assertThatThrownBy(() -> responder.writeMessage(NONE)).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void anMlKemKeyThatIsNotReducedIsRefusedBeforeAnyAnswer() {
        byte[] first = initiator.writeMessage(NONE);
        Arrays.fill(first, 65, 68, (byte) 0xff);
        responder.readMessage(first);

        assertThatThrownBy(() -> responder.writeMessage(NONE))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("ML-KEM");
    }

    @Test
    void stepsComeInOrderAndOnlyOnce() {
        assertThatIllegalStateException().isThrownBy(() -> responder.writeMessage(NONE));
        responder.readMessage(initiator.writeMessage(NONE));
        initiator.readMessage(responder.writeMessage(NONE));
        assertThatIllegalStateException().isThrownBy(responder::peerStaticKey);
        assertThatIllegalStateException().isThrownBy(initiator::split);
        responder.readMessage(initiator.writeMessage(NONE));
        initiator.split();
        assertThatIllegalStateException().isThrownBy(initiator::split);
    }

    @Test
    void transportMessagesCannotBeRepeatedReorderedOrReflected() {
        responder.readMessage(initiator.writeMessage(NONE));
        initiator.readMessage(responder.writeMessage(NONE));
        responder.readMessage(initiator.writeMessage(NONE));
        var ours = initiator.split();
        CipherState theirs = responder.split().receiving();
        byte[] first = ours.sending().encrypt(NONE, new byte[] {1});
        byte[] second = ours.sending().encrypt(NONE, new byte[] {2});

        assertThatThrownBy(() -> ours.receiving().decrypt(NONE, first)).isInstanceOf(DecryptionException.class);
        assertThatThrownBy(() -> theirs.decrypt(NONE, second)).isInstanceOf(DecryptionException.class);
        assertThat(theirs.decrypt(NONE, first)).containsExactly(1);
        assertThatThrownBy(() -> theirs.decrypt(NONE, first)).isInstanceOf(DecryptionException.class);
        assertThatThrownBy(() -> theirs.decrypt(NONE, new byte[15])).isInstanceOf(DecryptionException.class);
    }

    private static DhKey key() {
        return new CurveDhKey(EcPrivateKey.generate(Curve.defaultCurve()));
    }
}
