package org.tercet.app.ui.crypt;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.ui.keys.KeySheet;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** Says which keys an operation uses: the usual ones, or one that the person gives until the window closes. */
final class KeyChoice<K> extends JPanel {
    private final String prefix;
    private final String usual;
    private final Runnable onChange;
    private final Paragraph current = new Paragraph("", Style.MUTED);
    private final JButton reset = Widgets.button("Forget this key", this::reset, Style.LINK);
    private @Nullable Named<K> given;

    record Named<K>(String name, K key) {}

    /** The line reads {@code prefix}, and then {@code usual} or the name of the key that was given. */
    KeyChoice(
            String prefix,
            String usual,
            String help,
            Unlocker.Reading<KeyFile, K> reading,
            Notice notice,
            Runnable onChange) {
        super(Widgets.layout("insets 0", "[grow,fill][]", ""));
        this.prefix = prefix;
        this.usual = usual;
        this.onChange = onChange;
        setOpaque(false);
        add(current, "w 0:0:");
        add(reset, "split");
        add(Widgets.button("Another &key…", () -> ask(help, reading, notice), Style.LINK));
        show(null);
    }

    Optional<Named<K>> given() {
        return Optional.ofNullable(given);
    }

    private void ask(String help, Unlocker.Reading<KeyFile, K> reading, Notice notice) {
        List<String> notes = new CopyOnWriteArrayList<>();
        Unlocker.Reading<KeyFile, K> noting = file -> {
            notes.clear();
            return reading.from(file.notingTo(notes::add));
        };
        KeySheet.open(this, prefix + " another key", help + " It is not stored.", noting, (name, key) -> {
            show(new Named<>(KeySheet.describe(name), key));
            onChange.run();
            notes.stream().findFirst().map(Wording::oneLine).ifPresent(notice::warning);
        });
    }

    private void reset() {
        show(null);
        onChange.run();
    }

    private void show(@Nullable Named<K> key) {
        given = key;
        current.update(prefix + " " + (key == null ? usual : key.name()));
        reset.setVisible(key != null);
    }
}
