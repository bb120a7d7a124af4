package org.tercet.app.ui.crypt;

import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.tercet.app.files.FileBatch;
import org.tercet.app.io.FileNames;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.FileCard;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Saving;
import org.tercet.app.ui.widget.TextBox;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** Shows what an operation gave, to be copied or saved. */
final class ResultPanel extends JPanel {
    private static final int SHOWN_CHARACTERS = 50_000;
    private static final Result NONE = new Result("", new byte[0], Path.of(""), List.of());

    private final Notice notice;
    private final TextBox box;
    private final JButton copy = Widgets.copyButton("&Copy", this::text);
    private final JButton save = Widgets.button("S&ave…", this::save);
    private final JPanel buttons = Widgets.row(copy, save);
    private final FileCard fileCard = new FileCard("Saved files");
    private final JLabel label;
    private final String name;
    private Result result = NONE;
    private boolean secret;

    /**
     * What an operation gave.
     *
     * @param text what is shown and copied
     * @param content what is saved
     * @param inputs files that saving must not replace
     */
    @SuppressWarnings("ArrayRecordComponent") // Handed on once, and never compared.
    record Result(String text, byte[] content, Path suggestedFile, List<Path> inputs) {}

    ResultPanel(String caption, String hint, Notice notice) {
        super(Widgets.layout("insets 0, wrap, gapy 6", "[grow,fill]", ""));
        this.notice = notice;
        setOpaque(false);
        name = caption.replace("&", "");
        box = new TextBox(name, hint, 2);
        box.setEditable(false);
        label = Widgets.caption(caption, box);
        fileCard.setVisible(false);
        add(label);
        add(box.scroller(), "wmin 0, h 0:0:, growy, pushy");
        add(fileCard, "wmin 0, h 0:0:, growy, pushy");
        add(buttons);
        show(NONE);
    }

    ResultPanel monospaced() {
        Style.apply(box, Style.CODE);
        return this;
    }

    /** For plaintext, which is saved for its owner alone. */
    ResultPanel secret() {
        secret = true;
        return this;
    }

    /** For text whose lines are short already, and would look broken if they wrapped. */
    ResultPanel unwrapped() {
        box.setLineWrap(false);
        box.scroller().setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_AS_NEEDED);
        return this;
    }

    /** Says so if the outcome goes straight to this many files, and will not be shown here. */
    void goesToFiles(int count) {
        label.setText(count == 0 ? name : name.replaceFirst("text$", count == 1 ? "file" : "files"));
        fileCard.show(List.of(), "You will be asked where to save " + (count == 1 ? "it." : "them."));
        fileCard.setVisible(count > 0);
        box.scroller().setVisible(count == 0);
        buttons.setVisible(count == 0);
    }

    /** Reports which files were saved in the folder, and which were not. */
    void saved(String done, Path folder, FileBatch.Report report) {
        int saved = report.saved().size();
        int failed = report.failed().size();
        fileCard.show(
                report.saved().values(),
                report.failed(),
                saved == 0 ? "" : "Saved in " + Wording.oneLine(FileNames.display(folder)));
        if (failed == 0) {
            notice.success(
                    (saved == 1 ? "The file was " : saved == 2 ? "Both files were " : "All " + saved + " files were ")
                            + done + ".");
        } else {
            notice.error(failed + " of " + (saved + failed) + " files failed"
                    + (saved == 0 ? "." : ", and " + saved + (saved == 1 ? " was " : " were ") + done + "."));
        }
    }

    void clear() {
        show(NONE);
    }

    void show(Result next) {
        result = next;
        box.setText(Wording.abridged(next.text(), SHOWN_CHARACTERS));
        box.setCaretPosition(0);
        copy.setEnabled(!next.text().isEmpty());
        save.setEnabled(next.content().length > 0);
    }

    private String text() {
        return result.text();
    }

    private void save() {
        Saving.save(this, result.suggestedFile(), result.content(), result.inputs(), notice, secret);
    }
}
