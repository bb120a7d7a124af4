package org.tercet.app.ui.widget;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.event.ActionEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.TransferHandler;
import org.tercet.app.files.Source;
import org.tercet.app.ui.theme.Style;

/** Takes either text, typed or pasted, or files, chosen, dropped or pasted. */
public final class InputPanel extends JPanel {
    private final TextBox text;
    private final FileCard card;
    private final JButton useText = Widgets.button("Use text instead", () -> setFiles(List.of()), Style.LINK);
    private final JButton choose = Widgets.button("Choose a file…", this::choose);
    private final Notice refusal = new Notice();
    private final JLabel label;
    private final String name;
    private final Runnable onChange;
    private List<Path> files = List.of();
    private boolean several;

    /** {@code onChange} takes away whatever was worked out from the earlier input. */
    public InputPanel(String caption, String hint, Runnable onChange) {
        super(Widgets.layout("insets 0, wrap, gapy 6", "[grow,fill]", ""));
        this.onChange = onChange;
        setOpaque(false);
        name = caption.replace("&", "");
        text = new TextBox(name, hint, 2);
        Widgets.onEdit(text, this::changed);
        card = new FileCard("Chosen: " + name);
        card.setVisible(false);
        useText.setVisible(false);
        label = Widgets.caption(caption, text);
        add(label);
        add(text.scroller(), "wmin 0, h 0:0:, growy, pushy");
        add(card, "wmin 0, h 0:0:, growy, pushy");
        add(refusal, "w 0:0:");
        add(Widgets.named(choose, "Choose a file: " + name), "split 2, growx 0");
        add(useText, "growx 0");
        onFiles(this::setFiles);
    }

    public InputPanel monospaced() {
        Style.apply(text, Style.CODE);
        return this;
    }

    /** Takes any number of files, where it would otherwise refuse more than one. */
    public InputPanel several() {
        several = true;
        choose.setText("Choose files…");
        Widgets.named(choose, "Choose files: " + name);
        return this;
    }

    /** For a box in a form: it takes the focus, and leaves Enter to the form. */
    public void leadForm() {
        text.getInputMap().put(KeyStroke.getKeyStroke("ENTER"), "none");
        text.requestFocusInWindow();
    }

    /** Hands what is dropped or pasted here to this receiver, which may call {@link #setFiles}. */
    public void onFiles(FileDrop.Receiver receiver) {
        FileDrop.install(text, receiver);
        takeFiles(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, receiver);
    }

    /** Lets a view take files that are dropped anywhere on it, or pasted while it shows. */
    public static void takeFiles(JComponent view, FileDrop.Receiver receiver) {
        takeFiles(view, WHEN_IN_FOCUSED_WINDOW, receiver);
    }

    private static void takeFiles(JComponent panel, int condition, FileDrop.Receiver receiver) {
        FileDrop.install(panel, receiver);
        Widgets.onKey(
                panel,
                condition,
                Widgets.shortcut("V"),
                () -> TransferHandler.getPasteAction()
                        .actionPerformed(new ActionEvent(panel, ActionEvent.ACTION_PERFORMED, "paste")));
    }

    public boolean isEmpty() {
        return files.isEmpty() && text.getDocument().getLength() == 0;
    }

    /** Empty while it takes text. */
    public List<Path> files() {
        return files;
    }

    /** The first file. */
    public Optional<Path> file() {
        return files.stream().findFirst();
    }

    public byte[] textBytes() {
        return text.getText().getBytes(UTF_8);
    }

    /** The first file, or else the text. */
    public Source source() {
        return file().map(Source::of).orElseGet(() -> Source.of(textBytes()));
    }

    /** With none, it takes text again. */
    public void setFiles(List<Path> chosen) {
        List<Path> distinct = chosen.stream().distinct().toList();
        boolean refused = !several && distinct.size() > 1;
        files = refused ? List.of() : distinct;
        boolean isText = files.isEmpty();
        card.show(files, "");
        card.setVisible(!isText);
        useText.setVisible(!isText);
        text.scroller().setVisible(isText);
        label.setText(isText ? name : name.replaceFirst("^Text", files.size() == 1 ? "File" : files.size() + " files"));
        (isText ? text : card).requestFocusInWindow();
        changed();
        if (refused) {
            refusal.error("That was " + distinct.size() + " files. Give one at a time.");
        }
    }

    private void changed() {
        refusal.clear();
        onChange.run();
    }

    private void choose() {
        List<Path> chosen = several
                ? FilePicker.openSeveral(this, name.replaceFirst("^Text", "Files"), "Choose")
                : FilePicker.open(this, name.replaceFirst("^Text", "File")).stream()
                        .toList();
        if (!chosen.isEmpty()) {
            setFiles(chosen);
        }
    }
}
