package org.tercet.app.ui.widget;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.tercet.app.io.FileNames;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;

/** Names files, in the place of a box of text. */
public final class FileCard extends JPanel {
    private static final int SHOWN_FILES = 100;

    private final Page rows = new Page("insets 0, wrap, gapy 4, align center center", "", "");

    public FileCard(String name) {
        super(Widgets.layout("insets 8 12 8 12", "[grow,fill]", "[grow,fill]"));
        Style.apply(Widgets.named(this, name), Style.CARD);
        add(rows.scroller(), "w 0:0:, h 0:0:");
    }

    /** The remark stands above the files, unless it is empty. */
    public void show(Collection<Path> files, String remark) {
        show(files, Map.of(), remark);
    }

    /** Those that failed come first, each with its cause. */
    public void show(Collection<Path> files, Map<Path, String> failed, String remark) {
        rows.removeAll();
        failed.entrySet().stream().limit(SHOWN_FILES).forEach(failure -> {
            addRow(failure.getKey(), Glyph.ALERT, Palette.DANGER);
            rows.add(new Paragraph(Wording.sentence(failure.getValue()), Style.MUTED), "wmin 0, gapleft 24");
        });
        addRest(failed.size(), "that failed");
        if (!remark.isEmpty()) {
            rows.add(new Paragraph(remark, Style.MUTED), failed.isEmpty() ? "wmin 0" : "wmin 0, gaptop 8");
        }
        files.stream().limit(SHOWN_FILES).forEach(file -> addRow(file, Glyph.FILE, Palette.ACCENT));
        addRest(files.size(), "files");
        rows.revalidate();
        rows.repaint();
    }

    private void addRow(Path file, Glyph glyph, Palette color) {
        JLabel row = Widgets.label(Wording.oneLine(FileNames.name(file)), Style.STRONG);
        row.setIcon(glyph.icon(20, color));
        rows.add(row, "wmin 0");
    }

    private void addRest(int count, String what) {
        if (count > SHOWN_FILES) {
            rows.add(Widgets.label("and " + (count - SHOWN_FILES) + " more " + what, Style.MUTED), "wmin 0");
        }
    }
}
