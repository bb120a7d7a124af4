package org.tercet.app.ui.messages;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewTest {
    private static final Dimension ROOM = new Dimension(300, 200);

    @TempDir
    Path folder;

    @Test
    void aPictureIsFittedAndOnePastALimitIsNotDecoded() throws IOException {
        byte[] png = Preview.toPng(new BufferedImage(1200, 400, BufferedImage.TYPE_INT_RGB));
        Path file = Files.write(folder.resolve("a.png"), png);
        Preview preview = Preview.read(file, ROOM).orElseThrow();
        assertThat(new Dimension(preview.getIconWidth(), preview.getIconHeight()))
                .isEqualTo(UIScale.scale(new Dimension(300, 100)));

        // Decoding either would throw, since the data is that of the small picture.
        assertThat(Preview.read(claiming(png, 8000, Preview.MAX_PIXELS / 8000 + 1), ROOM))
                .isEmpty();
        assertThat(Preview.read(claiming(png, 1_000_000, 1), ROOM)).isEmpty();
        try (var longer = new RandomAccessFile(file.toFile(), "rw")) {
            longer.setLength(Preview.MAX_BYTES + 1);
        }
        assertThat(Preview.read(file, ROOM)).isEmpty();
        assertThat(Preview.read(Files.writeString(folder.resolve("text.png"), "no picture"), ROOM))
                .isEmpty();
    }

    private Path claiming(byte[] png, int width, int height) throws IOException {
        ByteBuffer forged = ByteBuffer.wrap(png.clone()).putInt(16, width).putInt(20, height);
        var check = new CRC32();
        check.update(forged.array(), 12, 17);
        return Files.write(
                folder.resolve("forged.png"),
                forged.putInt(29, (int) check.getValue()).array());
    }
}
