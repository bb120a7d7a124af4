package org.tercet.app.link.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.curve.Curve;

class WireFormatTest {
    private static final String ID_HEX = "000102030405060708090a0b0c0d0e0f";
    private static final UUID ID = UUID.fromString("00010203-0405-0607-0809-0a0b0c0d0e0f");
    private static final byte[] HI = "hi".getBytes(StandardCharsets.UTF_8);
    private static final byte[] HELLO = Hello.of(Curve.defaultCurve()).encode();
    private static final Map<String, Frame> FRAMES = new LinkedHashMap<>();

    static {
        FRAMES.put("00", Frame.of(Type.KEEP_ALIVE));
        FRAMES.put("011cab", Frame.of(Type.ACCEPT).withNumber(7339));
        FRAMES.put("0201", CloseReason.REFUSED.frame());
        FRAMES.put("036869", Frame.of(Type.PART).withBody(HI));
        FRAMES.put("04" + ID_HEX + "6869", Frame.of(Type.TEXT, ID).withBody(HI));
        FRAMES.put("05" + ID_HEX, Frame.of(Type.RECEIPT, ID));
        FRAMES.put("06" + ID_HEX + "01", Frame.of(Type.DELAYED, ID).withNumber(1));
        FRAMES.put("07" + ID_HEX + "6869", Frame.of(Type.LAB, ID).withBody(HI));
        FRAMES.put("08" + "00".repeat(65), Frame.of(Type.PAIR_SHARE).withBody(new byte[65]));
        FRAMES.put("09" + "00".repeat(32), Frame.of(Type.PAIR_PROOF).withBody(new byte[32]));
    }

    @Test
    void theBytesAreThoseOfVersionTwo() {
        assertThat(new String(HELLO, StandardCharsets.US_ASCII)).isEqualTo("TERCET\2\b3dik-255");
        assertThat(FRAMES.values().stream().map(Frame::type)).containsExactly(Type.values());
        FRAMES.forEach((hex, frame) -> {
            assertThat(HexFormat.of().formatHex(frame.encode())).isEqualTo(hex);
            assertThat(Frame.decode(HexFormat.of().parseHex(hex)))
                    .usingRecursiveComparison()
                    .isEqualTo(frame);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "08", "0a", "ff", "0000", "011c", "05" + ID_HEX + "00", "06" + ID_HEX + "8000000000000000"})
    void malformedFramesAreRefused(String hex) {
        assertThatThrownBy(() -> Frame.decode(HexFormat.of().parseHex(hex))).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void aBodyMayReachItsLimitButNotPassIt() {
        byte[] full =
                Frame.of(Type.LAB).withBody(new byte[Frame.MAX_BODY_BYTES]).encode();

        assertThat(WireProperties.checkFrame(full)).isTrue();
        assertThat(WireProperties.checkFrame(Arrays.copyOf(full, full.length + 1)))
                .isFalse();
    }

    @Test
    void anUnknownReasonCountsAsAFailure() {
        assertThat(CloseReason.of(Frame.of(Type.CLOSE).withNumber(200))).isEqualTo(CloseReason.FAILED);
    }

    @Test
    void mutatedBytesAreRefusedOrCanonical() throws IOException {
        var random = new Random(7339);
        Frame[] frames = FRAMES.values().toArray(Frame[]::new);
        int rounds = 20_000;
        int validFrames = 0;
        int validHellos = 0;
        for (int i = 0; i < rounds; i++) {
            validFrames += WireProperties.checkFrame(mutate(frames[i % frames.length].encode(), random)) ? 1 : 0;
            validHellos += WireProperties.checkHello(mutate(HELLO, random)) ? 1 : 0;
        }
        assertThat(validFrames).isBetween(rounds / 20, rounds - rounds / 20);
        assertThat(validHellos).isBetween(rounds / 20, rounds - rounds / 20);
    }

    private static byte[] mutate(byte[] original, Random random) {
        byte[] bytes = Arrays.copyOf(original, random.nextBoolean() ? original.length : random.nextInt(40));
        for (int changes = random.nextInt(3); changes > 0 && bytes.length > 0; changes--) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(random.nextBoolean() ? 16 : 256);
        }
        return bytes;
    }
}
