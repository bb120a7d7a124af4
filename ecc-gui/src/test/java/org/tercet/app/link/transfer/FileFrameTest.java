package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;

class FileFrameTest {
    private static final String ID_HEX = "000102030405060708090a0b0c0d0e0f";
    private static final UUID ID = UUID.fromString("00010203-0405-0607-0809-0a0b0c0d0e0f");
    private static final byte[] HI = "hi".getBytes(StandardCharsets.UTF_8);
    private static final Map<String, FileFrame> FRAMES = new LinkedHashMap<>();

    static {
        FRAMES.put("17" + ID_HEX, FileFrame.of(FileFrame.Type.FILE_ACCEPT, ID));
        FRAMES.put(
                "18" + ID_HEX + "6869",
                FileFrame.of(FileFrame.Type.FILE_CHUNK, ID).withBody(HI));
        FRAMES.put("19" + ID_HEX, FileFrame.of(FileFrame.Type.FILE_END, ID));
        FRAMES.put("1a" + ID_HEX, FileFrame.of(FileFrame.Type.FILE_RECEIPT, ID));
        FRAMES.put("1b" + ID_HEX + "01", StopReason.CANCELLED.frame(ID));
        FRAMES.put(
                "1f" + ID_HEX + "0000000000000009" + "00000002" + "00000003" + "02" + "fffffffffffffffe"
                        + "0000000000000005" + "00026869",
                new Offer(9, 2, 3, new Entry(Entry.Kind.EXECUTABLE, -2, 5, "hi")).frame(ID));
        FRAMES.put(
                "20" + ID_HEX + "0000000000000007" + "00".repeat(32),
                FileFrame.of(FileFrame.Type.FILE_RESUME, ID).withNumber(7).withBody(new byte[32]));
        FRAMES.put(
                "21" + ID_HEX + "0000000000000007",
                FileFrame.of(FileFrame.Type.FILE_FROM, ID).withNumber(7));
        var renames = new Renames();
        renames.add("a", "b");
        FRAMES.put("22" + ID_HEX + "00000001" + "61006200", renames.frame(ID));
    }

    @Test
    void theBytesAreThoseOfVersionOne() {
        assertThat(FRAMES.values().stream().map(FileFrame::type)).containsExactly(FileFrame.Type.values());
        FRAMES.forEach((hex, frame) -> {
            assertThat(HexFormat.of().formatHex(frame.encode())).isEqualTo(hex);
            assertThat(FileFrame.decode(HexFormat.of().parseHex(hex)))
                    .usingRecursiveComparison()
                    .isEqualTo(frame);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "0d", "13", "ff", "0000", "011c", "15" + ID_HEX + "00", "16" + ID_HEX + "8000000000000000"})
    void malformedFramesAreRefused(String hex) {
        assertThatThrownBy(() -> FileFrame.decode(HexFormat.of().parseHex(hex)))
                .isInstanceOf(InvalidInputException.class);
    }

    @Test
    void aBodyMayReachItsLimitButNotPassIt() {
        byte[] full = FileFrame.of(FileFrame.Type.FILE_CHUNK, ID)
                .withBody(new byte[FileFrame.MAX_BODY_BYTES])
                .encode();

        assertThat(checkFrame(full)).isTrue();
        assertThat(checkFrame(Arrays.copyOf(full, full.length + 1))).isFalse();
    }

    @Test
    void anOfferMayReachItsLimitsButNotPassThem() {
        var folder = new Entry(Entry.Kind.FOLDER, 0, 0, "x".repeat(FileFrame.MAX_NAME_BYTES));
        var full = new Offer(0, Offer.MAX_ITEMS, Offer.MAX_ENTRIES, folder);
        assertThat(Offer.of(full.frame(ID))).isEqualTo(full);

        for (Offer offer : List.of(new Offer(0, 10_001, 10_001, folder), new Offer(0, 1, 1_000_001, folder))) {
            assertThatThrownBy(() -> Offer.of(offer.frame(ID))).hasMessageContaining("too many files");
        }
    }

    @Test
    void changedNamesAreCountedPastWhatAFrameHoldsAndShownHarmlessly() {
        var renames = new Renames();
        for (int i = 0; i < 500; i++) {
            renames.add("\33[2J" + "a".repeat(1000), "b\n");
        }
        List<String> sentences = Renames.of(renames.frame(ID)).sentences();

        assertThat(sentences).hasSize(33).endsWith("Other names that were changed: 468.");
        assertThat(String.join("", sentences)).doesNotContain("\33", "\n");
    }

    @Test
    void anUnknownReasonCountsAsAFailure() {
        assertThat(StopReason.of(FileFrame.of(FileFrame.Type.FILE_STOP, ID).withNumber(200)))
                .isEqualTo(StopReason.FAILED);
    }

    @Test
    void mutatedBytesAreRefusedOrCanonical() throws IOException {
        var random = new Random(7339);
        FileFrame[] frames = FRAMES.values().toArray(FileFrame[]::new);
        int rounds = 20_000;
        int validFrames = 0;
        for (int i = 0; i < rounds; i++) {
            validFrames += checkFrame(mutate(frames[i % frames.length].encode(), random)) ? 1 : 0;
        }
        assertThat(validFrames).isBetween(rounds / 20, rounds - rounds / 20);
    }

    private static byte[] mutate(byte[] original, Random random) {
        byte[] bytes = Arrays.copyOf(original, random.nextBoolean() ? original.length : random.nextInt(40));
        for (int changes = random.nextInt(3); changes > 0 && bytes.length > 0; changes--) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(random.nextBoolean() ? 16 : 256);
        }
        return bytes;
    }

    static boolean checkFrame(byte[] bytes) {
        FileFrame frame;
        try {
            frame = FileFrame.decode(bytes);
        } catch (InvalidInputException e) {
            return false;
        }
        assertThat(frame.encode()).isEqualTo(bytes);
        assertThat(frame.number()).isNotNegative();
        assertThat(frame.body().length).isLessThanOrEqualTo(FileFrame.MAX_BODY_BYTES);
        try {
            checkBody(frame);
        } catch (InvalidInputException e) {
            return false;
        }
        return true;
    }

    private static void checkBody(FileFrame frame) {
        if (frame.type() == FileFrame.Type.OFFER) {
            Offer offer = Offer.of(frame);
            assertThat(offer.frame(frame.id()).encode()).isEqualTo(frame.encode());
            assertThat(offer.items()).isBetween(1, Math.min(offer.entries(), Offer.MAX_ITEMS));
            assertThat(offer.first().size()).isBetween(0L, offer.size());
        } else if (frame.type() == FileFrame.Type.FILE_RENAMED) {
            assertThat(Renames.of(frame).sentences())
                    .noneMatch(line -> line.chars().anyMatch(Character::isISOControl));
        }
    }
}
