package org.tercet.app.ui.crypt;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import org.tercet.age.Identity;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;

/** Says which key opens messages: the identity, or the keys of a file. */
final class KeyChooser extends JPanel {
    private final Workspace workspace;
    private final Notice notice;
    private final Runnable onChange;
    private final JLabel current = Widgets.label("", Style.MUTED);
    private final JButton useIdentity = Widgets.button("Use my identity", this::useIdentity, Style.LINK);
    private List<Identity> fromFile = List.of();

    KeyChooser(Workspace workspace, Notice notice, Runnable onChange) {
        super(Widgets.layout("insets 0", "[grow,fill][]", ""));
        this.workspace = workspace;
        this.notice = notice;
        this.onChange = onChange;
        setOpaque(false);
        add(current, "wmin 0");
        add(useIdentity, "split");
        add(Widgets.button("Another &key…", this::offerFile, Style.LINK));
        show("your identity", List.of());
    }

    /** Runs the action with the chosen keys, unless the person declines to unlock the identity. */
    void withKeys(Consumer<List<Identity>> action) {
        if (fromFile.isEmpty()) {
            Unlocker.withKey(workspace, this, notice, key -> action.accept(List.of(Identity.of(key))));
        } else {
            action.accept(fromFile);
        }
    }

    private void useIdentity() {
        show("your identity", List.of());
        onChange.run();
    }

    private void show(String name, List<Identity> keys) {
        fromFile = keys;
        current.setText("Key: " + name);
        useIdentity.setVisible(!keys.isEmpty());
    }

    private void offerFile() {
        Background.run(
                () -> workspace.home().identity().old(),
                old -> askForFile(
                        old.isEmpty()
                                ? ""
                                : FileNames.display(old.get(old.size() - 1).path())),
                notice::error);
    }

    private void askForFile(String earlierIdentity) {
        JTextField path = Widgets.field("Key file", "The path of a private key or an age identity file");
        path.setText(earlierIdentity);
        JPasswordField secret = Widgets.named(new JPasswordField(), "Its passphrase");
        new Sheet(this, "Decrypt with another key", "Use this key", sheet -> {
                    if (path.getText().isBlank()) {
                        sheet.refuse("Choose the key file first.");
                    } else {
                        load(sheet, path.getText().strip(), secret.getPassword());
                    }
                })
                .text(
                        earlierIdentity.isEmpty()
                                ? "The key is used until you close the window, and is not stored."
                                : "Your previous identity, which opens older messages, is filled in.")
                .field("Key file", FilePicker.withBrowseButton(path, "Key file"))
                .field("Its passphrase, if it has one", secret)
                .open();
    }

    private void load(Sheet sheet, String name, char[] passphrase) {
        sheet.attempt(
                () -> {
                    try {
                        Path file = FileNames.parse(name);
                        Passphrases source = passphrase.length == 0 ? Passphrases.NONE : Passphrases.of(passphrase);
                        return KeyFile.read(file, null, source).identities();
                    } finally {
                        Arrays.fill(passphrase, '\0');
                    }
                },
                keys -> {
                    show(Wording.oneLine(FileNames.name(FileNames.parse(name))), keys);
                    onChange.run();
                });
    }
}
