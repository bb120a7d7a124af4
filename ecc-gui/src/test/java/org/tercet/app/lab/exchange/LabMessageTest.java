package org.tercet.app.lab.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tercet.InvalidInputException;
import org.tercet.app.lab.LabScheme;
import org.tercet.app.lab.exchange.LabMessage.Type;
import org.tercet.app.link.Link;
import org.tercet.curve.Curve;

class LabMessageTest {
    private static final int CASES = 5000;

    @Test
    void versionOneKeepsItsBytes() {
        LabMessage message =
                new LabMessage(Type.PAYLOAD, 0x0102030405060708L, List.of(new byte[] {9, 10}, new byte[0]));

        assertThat(HexFormat.of().formatHex(message.encode())).isEqualTo("0103010203040506070800020002090a0000");
        assertThat(HexFormat.of().formatHex(Refusal.BUSY.message(1).encode()))
                .isEqualTo("010500000000000000010001000102");
    }

    @Test
    void everyNamedCurveSurvivesAProposal() throws Exception {
        for (Curve curve : Curve.all()) {
            Proposal read = Proposal.fromParts(
                    LabMessage.decode(proposal(curve).encode()).parts());

            assertThat(Curve.of(read.parameters())).isEqualTo(curve);
        }
    }

    @Test
    void whateverIsAcceptedHasOneEncodingAndAllElseIsRefusedByOurOwnExceptions() {
        int accepted = 0;
        for (long seed = 0; seed < CASES; seed++) {
            Random random = new Random(seed);
            byte[] bytes = damaged(random, random.nextBoolean() ? proposal(Curve.defaultCurve()) : arbitrary(random));
            try {
                LabMessage message = LabMessage.decode(bytes);
                assertThat(message.encode()).as("seed %d", seed).isEqualTo(bytes);
                accepted++;
                Proposal.fromParts(message.parts()).describe();
            } catch (InvalidInputException | LabMessage.OtherVersionException expected) {
                // Any other exception fails the test.
            }
        }
        assertThat(accepted).isBetween(CASES / 10, CASES * 9 / 10);
    }

    @Test
    void noPrefixOfAMessageIsAMessage() {
        byte[] whole = proposal(Curve.defaultCurve()).encode();
        for (int length = 0; length < whole.length; length++) {
            byte[] prefix = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> LabMessage.decode(prefix)).isInstanceOf(InvalidInputException.class);
        }
    }

    @Test
    void aChannelTakesAnyBytesAndAnswersOnlySoOften() {
        List<byte[]> answers = new ArrayList<>();
        LabChannel channel = new LabChannel(answers::add);
        for (long seed = 0; seed < CASES; seed++) {
            Random random = new Random(seed);
            channel.receive(damaged(random, random.nextBoolean() ? proposal(Curve.defaultCurve()) : arbitrary(random)));
        }

        assertThat(answers).hasSize(LabChannel.MAX_AUTOMATIC_REFUSALS);
    }

    @Test
    void partsAndNumbersAreBounded() throws Exception {
        byte[] most = new LabMessage(Type.PAYLOAD, 1, Collections.nCopies(LabMessage.MAX_PARTS, new byte[65])).encode();
        byte[] tooMany =
                new LabMessage(Type.PAYLOAD, 1, Collections.nCopies(LabMessage.MAX_PARTS + 1, new byte[0])).encode();
        List<byte[]> hugePrime = new ArrayList<>(proposal(Curve.defaultCurve()).parts());
        hugePrime.set(1, new byte[130]);

        assertThat(LabMessage.decode(most).parts()).hasSize(LabMessage.MAX_PARTS);
        assertThat(most.length).isLessThan(Link.MAX_LAB_BYTES);
        assertThatThrownBy(() -> LabMessage.decode(tooMany)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> Proposal.fromParts(hugePrime)).isInstanceOf(InvalidInputException.class);
    }

    private static LabMessage proposal(Curve curve) {
        return new LabMessage(Type.PROPOSAL, 7, new Proposal(LabScheme.ELGAMAL, curve.parameters()).toParts());
    }

    private static LabMessage arbitrary(Random random) {
        List<byte[]> parts = new ArrayList<>();
        for (int count = random.nextInt(10); count > 0; count--) {
            byte[] part = new byte[random.nextInt(4) == 0 ? random.nextInt(200) : random.nextInt(3)];
            random.nextBytes(part);
            parts.add(part);
        }
        return new LabMessage(Type.values()[random.nextInt(Type.values().length)], random.nextInt(9), parts);
    }

    private static byte[] damaged(Random random, LabMessage message) {
        byte[] bytes = message.encode();
        for (int changes = random.nextInt(3); changes > 0; changes--) {
            bytes[random.nextInt(random.nextBoolean() ? Math.min(16, bytes.length) : bytes.length)] =
                    (byte) random.nextInt(256);
        }
        return random.nextInt(5) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length + 4)) : bytes;
    }
}
