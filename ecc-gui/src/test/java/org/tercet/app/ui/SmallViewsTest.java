package org.tercet.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.app.ui.crypt.CryptViews;
import org.tercet.app.ui.keys.KeysView;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** At a scale of 2 the text is larger for the room it has than at 1, so these views are narrower than any window. */
class SmallViewsTest {
    private static final int WIDTH = 820;
    private static final int HEIGHT = 520;

    @TempDir
    Path folder;

    private final Contact contact = new Contact(
            "the workstation in the second lab",
            EcPrivateKey.generate(Curve.defaultCurve()).publicKey(),
            null);

    @Test
    void aContactsFingerprintIsWhole() {
        Offscreen<JComponent> screen = withContact(KeysView::new);
        List<JLabel> labels = screen.ask(() -> {
            @SuppressWarnings("unchecked")
            JList<Contact> list = screen.showing(JList.class).get(0);
            Component row = list.getCellRenderer().getListCellRendererComponent(list, contact, 0, false, false);
            row.setSize(list.getParent().getWidth(), row.getPreferredSize().height);
            row.doLayout();
            return Offscreen.descendants(row)
                    .filter(JLabel.class::isInstance)
                    .map(JLabel.class::cast)
                    .toList();
        });

        assertThat(labels).allMatch(SmallViewsTest::isWhole);
        assertThat(labels.stream().map(JLabel::getText).collect(Collectors.joining(" ")))
                .contains(Wording.grouped(contact.key().fingerprint()));
    }

    @Test
    void theChoiceOfReadersIsWhole() {
        Offscreen<JComponent> screen = withContact(CryptViews::encryption);

        assertThat(screen.ask(() -> screen.showing(JCheckBox.class))).hasSize(3).allMatch(SmallViewsTest::isWhole);
    }

    private Offscreen<JComponent> withContact(Function<Workspace, JComponent> view) {
        Workspace workspace = new Workspace(Home.at(folder), Background.WORKERS);
        Offscreen<JComponent> screen = new Offscreen<>(WIDTH, HEIGHT, () -> view.apply(workspace));
        screen.act(() -> workspace.setContacts(List.of(contact)));
        return screen;
    }

    private static boolean isWhole(Component component) {
        return component.getWidth() >= component.getPreferredSize().width;
    }
}
