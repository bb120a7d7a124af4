package org.tercet.app.ui.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import org.tercet.app.store.OldIdentity;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.FingerprintView;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Saving;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPublicKey;

/** The identity: what to give to others, and what to keep safe. */
final class IdentityPanel {
    private final Workspace workspace;
    private final Notice notice;
    private final Page page = new Page("insets 0", "[grow,fill]", "[grow,fill]");
    private final FingerprintView fingerprint = new FingerprintView("Fingerprint");
    private final Paragraph protection = new Paragraph("", Style.MUTED);
    private final Paragraph oldUnlocked =
            new Paragraph("An old identity has no passphrase yet. It gets this one when you next unlock.", Style.MUTED);
    private final IdentitySheets sheets;
    private final JButton passphrase;
    private final JButton more = Widgets.button("&More…", this::showMenu, Style.LINK);
    private final List<JButton> needingIdentity;
    private boolean hasOld;

    IdentityPanel(Workspace workspace, Notice notice) {
        this.workspace = workspace;
        this.notice = notice;
        sheets = new IdentitySheets(workspace, page, notice);
        BackupSheets backups = new BackupSheets(workspace, page, notice);
        passphrase = Widgets.button("", sheets::changePassphrase);
        showOld(List.of(), false);
        JButton copyKey = Widgets.copyButton("&Copy public key", () -> KeyFiles.toPem(publicKey()));
        JButton saveKey = Widgets.button("&Save public key…", this::savePublicKey);
        JButton backUp = Widgets.button("&Back up…", backups::backUp);
        needingIdentity = List.of(passphrase, copyKey, saveKey, backUp);

        JPanel card = Widgets.card("wrap, gapy 8", "[grow,fill]", "");
        card.add(Widgets.label("Your identity", Style.HEADING), "split 2, growx");
        card.add(more, "growx 0");
        card.add(fingerprint);
        card.add(new Paragraph("Others encrypt to your public key.", Style.MUTED), "wmin 0");
        card.add(copyKey, "split 2, sg pair, growx");
        card.add(saveKey, "sg pair, growx");
        card.add(new JSeparator(), "gaptop 4");
        card.add(new Paragraph("One backup holds your identity and your contacts.", Style.MUTED), "wmin 0");
        card.add(backUp, "split 2, sg pair, growx");
        card.add(Widgets.button("Res&tore…", backups::restore), "sg pair, growx");
        card.add(new JSeparator(), "gaptop 4");
        card.add(protection, "wmin 0");
        card.add(passphrase, "growx 0");
        card.add(oldUnlocked, "wmin 0");
        page.add(card, "wmin 0");
        workspace.changes().follow(this::refresh);
    }

    JComponent component() {
        return page.scroller();
    }

    private void showMenu() {
        boolean sound = workspace.identity().isPresent();
        new Menu(menu -> {
                    menu.item("Copy fingerprint", () -> Widgets.copy(publicKey().fingerprint()))
                            .setEnabled(sound);
                    menu.item("Export the private key…", sheets::export).setEnabled(sound);
                    menu.item("Import a private key…", sheets::importKey);
                    menu.item("New identity…", sheets::startAfresh);
                    menu.item("Old identities…", new OldIdentitySheets(workspace, page, notice)::open)
                            .setEnabled(hasOld);
                })
                .showBelow(more);
    }

    private EcPublicKey publicKey() {
        return workspace.identity().orElseThrow().publicKey();
    }

    private void refresh() {
        Optional<Workspace.Identity> identity = workspace.identity();
        boolean locked = workspace.isProtected();
        needingIdentity.forEach(button -> button.setEnabled(identity.isPresent()));
        fingerprint.show(identity.map(known -> known.publicKey().fingerprint()).orElse(""));
        protection.update(
                locked
                        ? "Your identity is under a passphrase."
                        : "With no passphrase, whoever can read your files can pose as you.");
        Widgets.setCaption(passphrase, locked ? "Change the &passphrase…" : "Set a &passphrase…");
        Background.runInOrder(
                workspace.home().identity()::old, all -> showOld(all, locked), failure -> showOld(List.of(), locked));
    }

    private void showOld(List<OldIdentity> all, boolean locked) {
        hasOld = !all.isEmpty();
        oldUnlocked.setVisible(locked && !all.stream().allMatch(OldIdentity::isLocked));
    }

    private void savePublicKey() {
        byte[] pem = KeyFiles.toPem(publicKey()).getBytes(US_ASCII);
        Path identityFile = workspace.home().identity().path();
        Saving.save(page, Path.of("identity.pub"), pem, List.of(identityFile), notice);
    }
}
