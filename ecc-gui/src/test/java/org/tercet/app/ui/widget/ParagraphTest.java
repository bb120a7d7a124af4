package org.tercet.app.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.swing.text.AbstractDocument;
import javax.swing.text.BadLocationException;
import javax.swing.text.PlainDocument;
import javax.swing.text.Segment;
import org.junit.jupiter.api.Test;
import org.tercet.app.ui.Offscreen;
import org.tercet.app.ui.theme.Palette;

class ParagraphTest {
    private static final String WORD = "http://a.b ";

    private final List<Integer> opened = new ArrayList<>();
    private final Offscreen<Paragraph> screen = new Offscreen<>(900, 600, () -> new Paragraph(""));

    @Test
    void aLinkIsUnderlinedInAnyThemeAndOnlyAClickOnItCounts() {
        fillWithLinks(1);
        screen.act(screen.view::updateUI);

        assertThat(Arrays.stream(paint())
                        .filter(pixel -> pixel == Palette.ACCENT.color().getRGB()))
                .hasSizeGreaterThan(20);
        click(800, 5);
        assertThat(opened).isEmpty();
        click(20, 5);
        assertThat(opened).containsExactly(0);
    }

    /** A peer chooses the text, and both happen on the event thread. */
    @Test
    void paintingAndPointingReadAFewPiecesOfTextForEachLink() {
        AtomicInteger reads = new AtomicInteger();
        AbstractDocument counting = new PlainDocument() {
            @Override
            public void getText(int offset, int length, Segment piece) throws BadLocationException {
                reads.incrementAndGet();
                super.getText(offset, length, piece);
            }
        };
        screen.act(() -> screen.view.setDocument(counting));
        fillWithLinks(1000);
        reads.set(0);

        paint();
        click(890, 590);

        assertThat(reads.get()).isBetween(1, 10 * 1000);
    }

    private void fillWithLinks(int count) {
        screen.act(() -> {
            screen.view.setText(WORD.repeat(count));
            screen.view.underline(IntStream.range(0, count)
                    .mapToObj(i ->
                            new Paragraph.Span(i * WORD.length(), (i + 1) * WORD.length() - 1, () -> opened.add(i)))
                    .toList());
        });
    }

    private int[] paint() {
        var picture = new BufferedImage(900, 600, BufferedImage.TYPE_INT_RGB);
        return screen.ask(() -> {
            screen.view.paint(picture.createGraphics());
            return picture.getRGB(0, 0, 900, 600, null, 0, 900);
        });
    }

    private void click(int x, int y) {
        screen.ask(() -> {
            screen.view.dispatchEvent(
                    new MouseEvent(screen.view, MouseEvent.MOUSE_CLICKED, 0, 0, x, y, 1, false, MouseEvent.BUTTON1));
            return opened;
        });
    }
}
