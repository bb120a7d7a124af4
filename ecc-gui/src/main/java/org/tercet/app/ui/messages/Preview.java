package org.tercet.app.ui.messages;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.SwingUtilities;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.workspace.Workers;

/** A picture made small. Pictures come from others, so what is past the limits is never decoded. */
final class Preview implements Icon {
    static final int MAX_BYTES = 25_000_000;
    static final int MAX_PIXELS = 40_000_000;
    private static final int MAX_SIDE = 16_384;
    private static final Pattern PICTURE = Pattern.compile("(?is).*\\.(png|jpe?g|gif)");
    private static final Set<String> FORMATS = Set.of("png", "jpeg", "gif");
    /** One picture is decoded at a time, and never in the queue of the home folder. */
    private static final Workers DECODER = new Workers(SwingUtilities::invokeLater);

    /** Pixels kept for each that the layout counts. */
    private static final int DENSITY = isScaled() ? 2 : 1;

    private final BufferedImage image;

    private Preview(BufferedImage image) {
        this.image = image;
    }

    private static boolean isScaled() {
        return UIScale.getUserScaleFactor() > 1
                || (!GraphicsEnvironment.isHeadless()
                        && UIScale.getSystemScaleFactor(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                        .getDefaultScreenDevice()
                                        .getDefaultConfiguration())
                                > 1);
    }

    /** Calls back on the event thread, and only if the file is a picture within the limits. */
    static void load(Path file, Dimension room, Consumer<Preview> onLoaded) {
        if (PICTURE.matcher(FileNames.name(file)).matches()) {
            DECODER.runInOrder(() -> read(file, room), found -> found.ifPresent(onLoaded), unreadable -> {});
        }
    }

    static void load(byte[] content, Dimension room, Consumer<Preview> onLoaded) {
        DECODER.runInOrder(() -> decode(content, room), found -> found.ifPresent(onLoaded), unreadable -> {});
    }

    static Optional<Preview> read(Path file, Dimension room) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return decode(in.readNBytes(MAX_BYTES), room);
        }
    }

    /** ImageIO's own choice of stream would leave a copy in a temporary file. */
    static byte[] toPng(Image picture) throws IOException {
        var icon = new ImageIcon(picture);
        if ((long) icon.getIconWidth() * icon.getIconHeight() > MAX_PIXELS) {
            throw new InvalidInputException(
                    "A pasted picture may have 40 million pixels. Save it as a file, and attach that.");
        }
        var png = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(scaled(picture, icon.getIconWidth(), icon.getIconHeight()), "png", out);
        }
        return png.toByteArray();
    }

    private static Optional<Preview> decode(byte[] content, Dimension room) throws IOException {
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return Optional.empty();
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                return FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))
                        ? shrink(reader, room)
                        : Optional.empty();
            } finally {
                reader.dispose();
            }
        }
    }

    private static Optional<Preview> shrink(ImageReader reader, Dimension room) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        if ((long) width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
            return Optional.empty();
        }
        double scale = DENSITY * Math.min(1, Math.min(room.getWidth() / width, room.getHeight() / height));
        // Half of the shrinking is left to the filter, which smooths it.
        int step = Math.max(1, (int) (0.5 / scale));
        ImageReadParam sparse = reader.getDefaultReadParam();
        sparse.setSourceSubsampling(step, step, 0, 0);
        return Optional.of(new Preview(scaled(
                reader.read(0, sparse), Math.max(2, (int) (width * scale)), Math.max(2, (int) (height * scale)))));
    }

    private static BufferedImage scaled(Image source, int width, int height) {
        var copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        draw(source, copy.createGraphics(), new Rectangle(width, height));
        return copy;
    }

    private static void draw(Image source, Graphics2D g, Rectangle place) {
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(source, place.x, place.y, place.width, place.height, null);
        g.dispose();
    }

    @Override
    public void paintIcon(Component owner, Graphics g, int x, int y) {
        draw(image, (Graphics2D) g.create(), new Rectangle(x, y, getIconWidth(), getIconHeight()));
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(image.getWidth() / DENSITY);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(image.getHeight() / DENSITY);
    }
}
