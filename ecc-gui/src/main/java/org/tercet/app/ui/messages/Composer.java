package org.tercet.app.ui.messages;

import java.awt.Dimension;
import java.awt.Image;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.tercet.InvalidInputException;
import org.tercet.app.conversation.Attachments;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.io.FileNames;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.TextBox;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** The message that is being written: a box that grows with its text, and the attachments that wait for Send. */
final class Composer extends JPanel {
    private static final Dimension THUMBNAIL = new Dimension(40, 26);
    private static final int SHOWN_ATTACHMENTS = 50;

    private final Conversation conversation;
    private final Attachments attachments;
    private final Notice errors;
    private final Runnable onSent;
    private final TextBox box = new TextBox("Message", "Write, paste or drop files here", 1);
    private final Page tray = new Page("insets 0, wrap 2, gap 4", "[0:0:,grow,fill][0:0:,grow,fill]", "");
    /** Pasted pictures that are still being encoded. A Send waits for them. */
    private int encoding;

    private boolean sendDue;

    Composer(Conversation conversation, Notice errors, Runnable onSent) {
        super(Widgets.layout("insets 0, gap 6", "[grow,fill][][]", "[bottom]"));
        this.conversation = conversation;
        this.attachments = conversation.attachments();
        this.errors = errors;
        this.onSent = onSent;
        setOpaque(false);
        box.setText(conversation.draft());
        Widgets.onEdit(box, () -> {
            conversation.setDraft(box.getText());
            revalidate();
        });
        // Wrapped text learns its height only when it is laid out, inside a scroll pane that does not pass that on.
        box.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                box.scroller().invalidate();
                revalidate();
            }
        });
        Widgets.onKey(box, WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), this::send);
        Widgets.onKey(box, WHEN_FOCUSED, KeyStroke.getKeyStroke("shift ENTER"), () -> box.replaceSelection("\n"));
        JButton attach = Widgets.button(
                "&Files…", () -> attach(FilePicker.openSeveral(this, "Attach files and folders", "Attach")));
        add(tray.scroller(), "span, wmin 0, hmin pref, hmax 116, wrap");
        add(box.scroller(), "wmin 0, hmin min(pref,160), hmax 160");
        add(attach, "gapbottom 2");
        add(Widgets.button("&Send", this::send, Style.PRIMARY), "gapbottom 2");
        listAttachments();
    }

    JComponent box() {
        return box;
    }

    void attach(List<Path> paths) {
        attachments.add(paths);
        edited();
    }

    void attach(Image picture) {
        encoding++;
        Background.run(
                () -> Preview.toPng(picture),
                png -> {
                    try {
                        attachments.addPicture(png);
                    } catch (InvalidInputException e) {
                        refuse(e);
                        return;
                    }
                    encoding--;
                    edited();
                    if (sendDue) {
                        send();
                    }
                },
                this::refuse);
    }

    /** Only a draft that was restored or deleted differs from what is shown. */
    void refresh() {
        if (conversation.draft().length() != box.getDocument().getLength()) {
            box.setText(conversation.draft());
        }
        if (attachments.isEmpty() == tray.scroller().isVisible()) {
            listAttachments();
        }
    }

    private void refuse(Throwable failure) {
        encoding--;
        sendDue = false;
        errors.error(failure);
    }

    private void edited() {
        errors.clear();
        box.requestFocusInWindow();
        listAttachments();
    }

    private void send() {
        sendDue = encoding > 0;
        if (!sendDue && !(box.getText().isBlank() && attachments.isEmpty())) {
            try {
                conversation.sendDraft();
            } catch (InvalidInputException e) {
                errors.error(e);
                return;
            }
            box.setText("");
            onSent.run();
        }
        edited();
    }

    private void listAttachments() {
        tray.removeAll();
        attachments
                .pictures()
                .forEach((name, png) ->
                        Preview.load(png, THUMBNAIL, addChip(name, () -> attachments.removePicture(name))::setIcon));
        List<Path> paths = attachments.paths();
        for (Path path : paths.subList(0, Math.min(paths.size(), SHOWN_ATTACHMENTS))) {
            JLabel label = addChip(Attachments.nameOf(path), () -> attachments.remove(path));
            label.setToolTipText(Wording.oneLine(FileNames.display(path)));
            Background.run(
                    () -> Files.isDirectory(path),
                    folder -> label.setIcon((folder ? Glyph.FOLDER : Glyph.FILE).icon(20, Palette.ACCENT)),
                    errors::error);
        }
        if (paths.size() > SHOWN_ATTACHMENTS) {
            addChip(
                    "and " + (paths.size() - SHOWN_ATTACHMENTS) + " more",
                    () -> paths.stream().skip(SHOWN_ATTACHMENTS).forEach(attachments::remove));
        }
        tray.scroller().setVisible(!attachments.isEmpty());
        tray.revalidate();
        revalidate();
        repaint();
    }

    private JLabel addChip(String name, Runnable remove) {
        JLabel label = Widgets.label(name, Style.SMALL);
        label.setIcon(Glyph.FILE.icon(20, Palette.ACCENT));
        JPanel chip =
                Style.apply(new JPanel(Widgets.layout("insets 2 8 2 2, gap 2", "[grow,fill][]", "[28!]")), Style.CARD);
        chip.add(label, "w 0:0:");
        chip.add(Widgets.iconButton("Remove " + name, Glyph.CROSS, () -> {
            remove.run();
            edited();
        }));
        tray.add(chip, "wmin 0");
        return label;
    }
}
