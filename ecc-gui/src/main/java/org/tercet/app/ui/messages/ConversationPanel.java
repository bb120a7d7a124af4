package org.tercet.app.ui.messages;

import java.time.InstantSource;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.KeyStroke;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.link.Address;
import org.tercet.app.link.Ending;
import org.tercet.app.peer.Peer;
import org.tercet.app.peer.Peer.Status;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;

/** A conversation with a trusted key: its state, its transcript and the box to write in. */
final class ConversationPanel implements MessagesView.Detail {
    private final Workspace workspace;
    private final Conversation conversation;
    private final Peer peer;
    private final ConversationActions actions;
    private final JPanel panel = Widgets.panel("flowy, gap 0", "[grow,fill]", "");
    private final JLabel title = Widgets.label("", Style.HEADING);
    private final JLabel status = Widgets.label("", Style.MUTED, Style.SMALL);
    private final JButton connect;
    private final JButton dismiss;
    private final JButton openLab;

    private final Notice situation = new Notice();
    private final Notice errors = new Notice();
    private final Transcript transcript;
    private final Composer composer;

    ConversationPanel(Workspace workspace, Conversation conversation, ConversationActions actions, Runnable showLab) {
        this.workspace = workspace;
        this.conversation = conversation;
        this.peer = conversation.peer();
        this.actions = actions;
        connect = vanishing("T&ry again", () -> actions.connect(conversation));
        dismiss = vanishing("Dismiss", () -> actions.dismissKeyChange(conversation));
        openLab = Widgets.button("O&pen the Lab", showLab);

        composer = new Composer(conversation, errors, this::sent);
        transcript = new Transcript(
                conversation,
                InstantSource.system(),
                entry -> actions.bubble(conversation, entry, errors, composer.box()::requestFocusInWindow));
        Widgets.onKey(
                composer.box(),
                JComponent.WHEN_FOCUSED,
                KeyStroke.getKeyStroke("PAGE_UP"),
                () -> transcript.turnPage(-1));
        Widgets.onKey(
                composer.box(),
                JComponent.WHEN_FOCUSED,
                KeyStroke.getKeyStroke("PAGE_DOWN"),
                () -> transcript.turnPage(1));

        String column = "w 0:" + Transcript.MAX_WIDTH + ":" + Transcript.MAX_WIDTH + ", alignx center, ";
        panel.add(header(), "wmin 0, gap 16 12 8 8");
        panel.add(new JSeparator());
        panel.add(situation, column + "gap 16 16 10 4");
        panel.add(transcript.component(), "wmin 0, h 0:0:, growy, pushy");
        panel.add(errors, column + "gap 16 16 4 4");
        panel.add(composer, column + "hmin pref, gap 16 16 4 12");
    }

    /** A button that is soon gone once pressed, and would let the focus fall to whatever is next. */
    private JButton vanishing(String caption, Runnable action, Style... styles) {
        return Widgets.button(
                caption,
                () -> {
                    composer.box().requestFocusInWindow();
                    action.run();
                },
                styles);
    }

    private JPanel header() {
        JPanel names = Widgets.panel("wrap, gapy 1", "[grow,fill]", "");
        names.add(title, "wmin 0");
        names.add(status, "wmin 0");
        JPanel header = Widgets.panel("", "[grow,fill][]", "[center]");
        header.add(names, "wmin 0");

        Menu menu = new Menu(opening -> actions.fill(opening, conversation));
        JButton more = Widgets.named(Style.apply(new JButton(Glyph.MORE.icon(22, Palette.TEXT)), Style.LINK), "More");
        more.setToolTipText("Rename, always accept files, or delete the conversation");
        more.addActionListener(event -> menu.showBelow(more));
        header.add(more, "growy");
        return header;
    }

    Composer composer() {
        return composer;
    }

    private void sent() {
        transcript.showLatest();
        // The queue goes by itself, but not while the identity is locked.
        actions.connect(conversation);
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public JComponent initialFocus() {
        return composer.box();
    }

    @Override
    public void refresh() {
        Status state = peer.status();
        title.setText(conversation.title());
        status.setText(describeStatus());
        status.setToolTipText(peer.ending().map(Ending::message).orElse(null));
        composer.refresh();
        describeSituation(state);
        transcript.refresh();
    }

    private String describeStatus() {
        return switch (peer.status()) {
            case ONLINE ->
                "Online · encrypted · " + peer.address().map(Address::host).orElse("");
            case OFFLINE, DIALLING ->
                "Offline"
                        + (peer.contact().isEmpty() || peer.isStopped()
                                ? ""
                                : " · what you send goes when they are back");
            default -> Presence.of(conversation).words();
        };
    }

    /** Only what needs the person. A contact who is merely away does not. */
    private void describeSituation(Status state) {
        Optional<Ending> failure = peer.ending().filter(Ending::isFailure).filter(ending -> peer.isStopped());
        if (peer.contact().isEmpty() && state == Status.OFFLINE) {
            situation.info("This key is no longer a contact's. Add the machine again to go on.");
        } else if (peer.keyChange().isPresent()) {
            Peer.KeyChange change = peer.keyChange().get();
            situation.error(
                    "Another key answered at " + change.address()
                            + ", and nothing was sent to it. If they have a new identity, add their machine again. If not, somebody else has that address.\n"
                            + Wording.grouped(change.answered().fingerprint()),
                    dismiss);
        } else if (failure.isPresent()) {
            situation.error(failure.get().message(), connect);
        } else if (state == Status.WAITING_FOR_PEER) {
            situation.info("Waiting for them to confirm your fingerprint:\n"
                    + workspace
                            .identity()
                            .map(identity ->
                                    Wording.grouped(identity.publicKey().fingerprint()))
                            .orElse(""));
        } else if (conversation.invitation().isPresent()) {
            situation.info("They invite you to an exchange in the Lab.", openLab);
        } else {
            situation.clear();
        }
    }
}
