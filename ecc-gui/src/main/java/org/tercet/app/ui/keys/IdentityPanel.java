package org.tercet.app.ui.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import org.tercet.app.store.OldIdentity;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.FingerprintView;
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
    private final JLabel curve = Widgets.label("", Style.MUTED);
    private final FingerprintView fingerprint = new FingerprintView("Fingerprint");
    private final Paragraph protection = new Paragraph("", Style.MUTED);
    private final Paragraph oldUnlocked =
            new Paragraph("An old identity has no passphrase yet. It gets this one when you next unlock.", Style.MUTED);
    private final JButton passphrase;
    private final JButton old;
    private final List<JButton> needingIdentity;

    IdentityPanel(Workspace workspace, Notice notice) {
        this.workspace = workspace;
        this.notice = notice;
        IdentitySheets sheets = new IdentitySheets(workspace, page, notice);
        passphrase = Widgets.button("", sheets::changePassphrase);
        old = Widgets.button("&Old identities…", new OldIdentitySheets(workspace, page, notice)::open);
        showOld(List.of(), false);
        JButton copyFingerprint =
                Widgets.copyButton("Copy &fingerprint", () -> publicKey().fingerprint());
        JButton copyKey = Widgets.copyButton("&Copy public key", () -> KeyFiles.toPem(publicKey()));
        JButton saveKey = Widgets.button("&Save public key…", this::savePublicKey);
        JButton export = Widgets.button("E&xport…", sheets::export);
        needingIdentity = List.of(passphrase, copyFingerprint, copyKey, saveKey, export);

        JPanel card = Widgets.card("wrap, gapy 8", "[grow,fill]", "");
        card.add(Widgets.label("Your identity", Style.HEADING), "split 2, growx");
        card.add(curve, "growx 0");
        card.add(fingerprint);
        card.add(copyFingerprint, "growx 0");
        card.add(new JSeparator(), "gaptop 4");
        card.add(
                new Paragraph(
                        "Others need your public key to encrypt to you and to check your signatures.", Style.MUTED),
                "wmin 0");
        card.add(copyKey, "split 2, sg pair, growx");
        card.add(saveKey, "sg pair, growx");
        card.add(new JSeparator(), "gaptop 4");
        card.add(protection, "wmin 0");
        card.add(passphrase, "growx 0");
        card.add(export, "split 3, sg trio, growx");
        card.add(Widgets.button("&Import…", sheets::importKey), "sg trio, growx");
        card.add(Widgets.button("&New…", sheets::startAfresh), "sg trio, growx");
        card.add(old, "growx 0");
        card.add(oldUnlocked, "wmin 0");
        page.add(card, "wmin 0");
        workspace.changes().follow(this::refresh);
    }

    JComponent component() {
        return page.scroller();
    }

    private EcPublicKey publicKey() {
        return workspace.identity().orElseThrow().publicKey();
    }

    private void refresh() {
        Optional<Workspace.Identity> identity = workspace.identity();
        boolean locked = identity.filter(Workspace.Identity::isProtected).isPresent();
        needingIdentity.forEach(button -> button.setEnabled(identity.isPresent()));
        curve.setText(identity.map(known -> known.publicKey().curve().name()).orElse(""));
        fingerprint.show(identity.map(known -> known.publicKey().fingerprint()).orElse(""));
        protection.update(
                locked
                        ? "The private key is under a passphrase. Export a copy to keep it safe."
                        : "The private key has no passphrase: whoever can read your files can use it.");
        Widgets.setCaption(passphrase, locked ? "Change the &passphrase…" : "Set a &passphrase…");
        Background.runInOrder(
                workspace.home().identity()::old, all -> showOld(all, locked), failure -> showOld(List.of(), locked));
    }

    private void showOld(List<OldIdentity> all, boolean locked) {
        old.setVisible(!all.isEmpty());
        oldUnlocked.setVisible(locked && !all.stream().allMatch(OldIdentity::isLocked));
    }

    private void savePublicKey() {
        byte[] pem = KeyFiles.toPem(publicKey()).getBytes(US_ASCII);
        Path identityFile = workspace.home().identity().path();
        Saving.save(page, Path.of("identity.pub"), pem, List.of(identityFile), notice);
    }
}
