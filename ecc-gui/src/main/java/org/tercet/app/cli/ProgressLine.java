package org.tercet.app.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.tercet.app.io.Progress;
import org.tercet.app.io.TerminalText;

/** One line of progress that is redrawn in place and wiped at the end. Short work never shows it. */
final class ProgressLine implements Progress, AutoCloseable {
    private static final long FIRST_DELAY_NANOS = 700_000_000L;
    private static final long REDRAW_NANOS = 200_000_000L;
    private static final double MEGABYTE = 1e6;

    private final PrintWriter screen;
    private final String label;
    private final boolean visible;
    private final LongSupplier clock;
    private final long start;
    private long nextDraw = FIRST_DELAY_NANOS;
    private int width;

    ProgressLine(PrintWriter screen, String label, boolean visible, LongSupplier clock) {
        this.screen = screen;
        this.label = TerminalText.cleanLine(label);
        this.visible = visible;
        this.clock = clock;
        this.start = clock.getAsLong();
    }

    @Override
    public void update(long done, long total) {
        long elapsed = clock.getAsLong() - start;
        if (!visible || elapsed < nextDraw || done < MEGABYTE) {
            return;
        }
        nextDraw = elapsed + REDRAW_NANOS;
        String amount = total > 0
                ? String.format(Locale.ROOT, "%.0f%% of %.0f MB", 100.0 * done / total, total / MEGABYTE)
                : String.format(Locale.ROOT, "%.0f MB", done / MEGABYTE);
        draw(String.format(Locale.ROOT, "%s: %s, %.0f MB/s", label, amount, done / MEGABYTE / (elapsed / 1e9)));
    }

    @Override
    public void close() {
        if (width > 0) {
            draw("");
        }
    }

    private void draw(String line) {
        screen.print("\r" + line + " ".repeat(Math.max(0, width - line.length())) + "\r");
        screen.flush();
        width = line.length();
    }
}
