package org.tercet.app.ui.keys;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.io.SmallFiles;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.ui.widget.InputPanel;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** Asks for a key, which may be pasted or come as a file, and then for its passphrase if it has one. */
public final class KeySheet {
    /** A line of PEM fits. */
    private static final int WIDTH = 580;

    private KeySheet() {}

    /** A file is named as such, so that one named like a contact cannot pass for that contact. */
    public static String describe(Optional<String> fileName) {
        return fileName.map(name -> "the key in " + name).orElse("the pasted key");
    }

    /** The action gets the name of the file, if it came as one, and what {@code reading} took from it. */
    public static <K> void open(
            JComponent owner,
            String title,
            String text,
            Unlocker.Reading<KeyFile, K> reading,
            BiConsumer<Optional<String>, K> action) {
        InputPanel input = new InputPanel("Key", "Paste it, or drop its file.", () -> {}).monospaced();
        new Sheet(owner, title, "Next", sheet -> {
                    if (input.isEmpty()) {
                        sheet.refuse("Paste a key or choose its file first.");
                        return;
                    }
                    Optional<Path> file = input.file();
                    byte[] pasted = input.textBytes();
                    Optional<String> name = file.map(FileNames::name).map(Wording::oneLine);
                    Unlocker.withForeignKey(
                            passphrases -> reading.from(
                                    file.isPresent()
                                            ? read(file.get(), passphrases)
                                            : KeyFile.of(pasted, null, passphrases)),
                            sheet,
                            owner,
                            key -> action.accept(name, key));
                })
                .widened(WIDTH)
                .text(text)
                .row(withHeight(input))
                .open();
        input.leadForm();
    }

    private static KeyFile read(Path file, Passphrases passphrases) throws IOException {
        byte[] content = SmallFiles.read(file, "a key file", KeyFile.MAX_LIST_BYTES);
        return KeyFile.ofList(FileNames.name(file), content, null, passphrases);
    }

    private static JPanel withHeight(InputPanel input) {
        JPanel holder = Widgets.panel("", "[grow,fill]", "[grow,fill]");
        holder.add(input, "wmin 0, h 120:180:");
        return holder;
    }
}
