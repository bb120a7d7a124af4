package org.tercet.app.ui.messages;

import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.FileEntry;
import org.tercet.app.conversation.FileEntry.Stage;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.Legible;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.TaskBar;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Preferences;

/** One offer of files: the question to its receiver, its progress, and how it ended. */
final class FileBubble implements Transcript.Bubble {
    private static final Dimension PREVIEW = new Dimension(376, 220);
    private static final int SHOWN_NAMES = 5;

    private final Preferences preferences;
    private final Conversation conversation;
    private final FileEntry entry;
    private final Notice errors;
    private final Runnable focusComposer;
    private final JPanel panel =
            new JPanel(Widgets.layout("insets 8 12 8 12, wrap, gapy 4", "[0:400:400,grow,fill]", ""));
    private final JLabel title = Widgets.label("", Style.STRONG);
    private final Paragraph words = new Paragraph("");
    private final Paragraph contents = Widgets.named(new Paragraph("", Style.SMALL), "What the offer holds");
    private final JButton listAll = Widgets.button("List more", this::listAll, Style.LINK);
    private final JLabel preview = Widgets.named(new JLabel(), "Preview");
    private final JProgressBar progress = Widgets.named(new JProgressBar(0, TaskBar.STEPS), "Progress");
    private final JCheckBox always = Widgets.checkBox("Always accept from this contact", false);
    private final JPanel answers;
    private final JPanel links;
    private final JButton cancel;
    private final JButton retry;
    private final JButton open;
    private final JButton reveal;
    private FileEntry.@Nullable Status settledAs;
    private @Nullable Stage shownStage;
    private boolean previewAsked;

    FileBubble(
            Preferences preferences,
            Conversation conversation,
            FileEntry entry,
            Notice errors,
            Runnable reconnect,
            Runnable focusComposer) {
        this.preferences = preferences;
        this.conversation = conversation;
        this.entry = entry;
        this.errors = errors;
        this.focusComposer = focusComposer;
        answers = Widgets.row(
                vanishing("Save", () -> accept(preferences.saveFolder()), Style.PRIMARY),
                vanishing("Save in…", this::acceptElsewhere),
                vanishing("Decline", () -> conversation.offers().stop(entry)));
        cancel = vanishing("Cancel", () -> conversation.offers().stop(entry), Style.LINK);
        retry = vanishing(
                "Try again",
                () -> {
                    conversation.offers().retry(entry, entry.wasUnsendable());
                    reconnect.run();
                },
                Style.LINK);
        open = Widgets.button("Open", this::open, Style.LINK);
        reveal = Widgets.button("Show in folder", this::reveal, Style.LINK);
        links = Widgets.row(cancel, retry, open, reveal);

        Style.apply(panel, entry.isOutgoing() ? Style.OUTGOING : Style.INCOMING);
        panel.add(title, "split 2, w 0:0:, growx");
        panel.add(links, "growx 0");
        panel.add(preview, "growx 0");
        panel.add(contents, "wmin 0, gapleft 24");
        panel.add(listAll, "growx 0, gapleft 20");
        panel.add(progress);
        preview.setVisible(false);
        panel.add(words, "wmin 0");
        panel.add(always, "wmin 0");
        panel.add(answers);
        Menu.attach(panel, this::fill);
    }

    /** A button that is gone once pressed, and would let the focus fall to whatever is next. */
    private JButton vanishing(String caption, Runnable action, Style... styles) {
        return Widgets.button(
                caption,
                () -> {
                    action.run();
                    focusComposer.run();
                },
                styles);
    }

    private void fill(Menu menu) {
        List<Path> paths = entry.status().paths();
        if (open.isVisible()) {
            menu.item("Open", this::open);
        }
        if (!paths.isEmpty()) {
            menu.item("Show in folder", this::reveal);
            menu.item(
                    paths.size() == 1 ? "Copy the path" : "Copy the paths",
                    () -> Widgets.copy(paths.stream().map(FileNames::display).collect(Collectors.joining("\n"))));
        }
    }

    private void open() {
        Opener.open(entry.status().paths().get(0), errors);
    }

    private void reveal() {
        Opener.showInFolder(entry.status().paths().get(0), errors);
    }

    private void acceptElsewhere() {
        FilePicker.folder(panel, "Save received files in", preferences.saveFolder())
                .ifPresent(folder -> {
                    preferences.setSaveFolder(folder);
                    accept(folder);
                });
    }

    private void accept(Path folder) {
        conversation.offers().accept(entry, folder);
        if (always.isSelected()) {
            conversation.offers().setAlwaysAccepting(true);
        }
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        FileEntry.Status status = entry.status();
        if (status.equals(settledAs)) {
            return;
        }
        settledAs = entry.isSettled() ? status : null;
        Stage stage = status.stage();
        boolean asking = entry.isAsking();
        boolean saved =
                stage == Stage.DONE && !entry.isOutgoing() && !status.paths().isEmpty();
        if (stage != shownStage || asking != answers.isVisible()) {
            shownStage = stage;
            releaseFocus();
        }
        title.setText(Legible.spelled(status.title()));
        title.setToolTipText(status.title());
        title.setIcon((status.isOneFile() ? Glyph.FILE : Glyph.FOLDER).icon(20, Palette.ACCENT));
        answers.setVisible(asking);
        always.setVisible(asking);
        cancel.setVisible(!entry.isSettled() && !asking);
        retry.setVisible(entry.canRetry());
        boolean several = asking && entry.transfer().orElseThrow().items() > 1;
        contents.update(several ? names(SHOWN_NAMES) : "");
        contents.setVisible(several);
        listAll.setVisible(several && entry.transfer().orElseThrow().items() > SHOWN_NAMES);
        if (!previewAsked && status.isOneFile() && (saved || entry.isOutgoing())) {
            previewAsked = true;
            status.paths().forEach(file -> Preview.load(file, PREVIEW, this::show));
            entry.pictures().values().forEach(png -> Preview.load(png, PREVIEW, this::show));
        }
        retry.setText(entry.wasUnsendable() ? "Send the rest" : "Try again");
        open.setVisible(
                saved && status.isOneFile() && Opener.isDocument(status.paths().get(0)));
        reveal.setVisible(saved);
        progress.setVisible(stage == Stage.RUNNING);
        entry.transfer()
                .ifPresent(transfer -> progress.setValue(
                        (int) ((double) TaskBar.STEPS * transfer.transferred() / Math.max(1, transfer.size()))));
        words.update(Stream.concat(
                        Stream.of(describe(status)), status.remarks().stream().map(Wording::sentence))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n")));
        panel.getAccessibleContext()
                .setAccessibleName(
                        (entry.isOutgoing() ? "You offer " : "They offer ") + status.title() + ": " + words.getText());
        Style.apply(
                words,
                Style.SMALL,
                stage == Stage.FAILED ? Style.DANGER : entry.isQueued() ? Style.WARNING : Style.MUTED);
    }

    private void show(Preview picture) {
        preview.setIcon(picture);
        preview.setVisible(true);
    }

    private String names(int limit) {
        Transfer offer = entry.transfer().orElseThrow();
        List<String> names = offer.names().stream().limit(limit).toList();
        int rest = offer.items() - names.size();
        return Legible.spelled(String.join("\n", names)) + (rest > 0 ? "\nand " + rest + " more" : "");
    }

    private void listAll() {
        TextReader.open(panel, "What the offer holds", names(Integer.MAX_VALUE), new Style[0], errors);
    }

    /** The buttons are about to change, and a focus left on one that goes would fall to whatever is next. */
    private void releaseFocus() {
        if (panel.isAncestorOf(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner())) {
            focusComposer.run();
        }
    }

    private String describe(FileEntry.Status status) {
        String size = (status.isOneFile() || status.items() == 0 ? "" : Wording.count(status.items(), "item") + ", ")
                + Wording.size(status.size());
        return switch (status.stage()) {
            case QUEUED -> "Waiting until they are online";
            case OFFERED ->
                entry.isOutgoing()
                        ? size + " · Waiting for them to accept"
                        : size + " · Save in " + brief(preferences.saveFolder()) + "?";
            case RUNNING -> entry.transfer().map(FileBubble::pace).orElse(size);
            case PAUSED -> size + " · Paused until they are back";
            case DONE -> size + " · " + (entry.isOutgoing() ? "Delivered" : whereSaved(status.paths()));
            case STOPPED, FAILED -> "";
        };
    }

    private static String pace(Transfer transfer) {
        long speed = transfer.bytesPerSecond();
        return Wording.size(transfer.transferred()) + " of " + Wording.size(transfer.size())
                + (speed == 0 ? "" : " · " + Wording.size(speed) + "/s")
                + transfer.timeLeft()
                        .map(left -> " · " + Wording.roughly(left) + " left")
                        .orElse("");
    }

    private static String whereSaved(List<Path> paths) {
        if (paths.isEmpty()) {
            return "Already saved";
        }
        Path first = paths.get(0);
        return paths.size() == 1
                ? "Saved as " + brief(first)
                : "Saved in " + brief(Objects.requireNonNullElse(first.getParent(), first));
    }

    /** From the person's own folder on, if it lies there. */
    private static String brief(Path path) {
        Path own = Path.of(System.getProperty("user.home"));
        return FileNames.display(path.startsWith(own) && !path.equals(own) ? own.relativize(path) : path);
    }
}
