package org.tercet.app.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.ui.crypt.CryptViews;
import org.tercet.app.ui.keys.KeysView;
import org.tercet.app.ui.lab.LabView;
import org.tercet.app.ui.messages.MessagesView;
import org.tercet.app.ui.messages.Selection;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;

/** The frame: a navigation rail, and one view at a time. Each view is built when it is first shown. */
final class MainWindow extends JFrame {
    static final String TITLE = "Tercet";

    private static final Dimension USUAL_SIZE = new Dimension(1180, 760);
    /** Leaves room for a title bar and a task bar on a screen of 1024 by 600. */
    private static final Dimension SMALLEST_SIZE = new Dimension(960, 520);

    private final Workspace workspace;
    private final Conversations conversations;
    private final Selection selection;
    private final Runnable onClosed;
    private final NavigationRail rail;
    private final MessagesView messages;
    private final Attention attention = new Attention(this);
    private @Nullable Sheet closingWarning;
    private final CardLayout cards = new CardLayout();
    private final JPanel content = new JPanel(cards);
    private final Map<Section, JComponent> views = new EnumMap<>(Section.class);

    MainWindow(Workspace workspace, Runnable onClosed) {
        super(TITLE);
        this.workspace = workspace;
        this.onClosed = onClosed;
        conversations = new Conversations(workspace);
        selection = new Selection(workspace, conversations);
        messages = new MessagesView(workspace, conversations, selection, () -> show(Section.LAB));
        rail = new NavigationRail(workspace.preferences(), this::show);
        add(rail, BorderLayout.LINE_START);
        add(body());
        messages.takeDropsOn(rail, () -> show(Section.MESSAGES));
        show(Section.MESSAGES);
        selection.repaint().follow(this::flagWhatWaits);
        fitScreen();
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                workspace.reload();
                focusView(Section.MESSAGES);
                messages.startUp();
            }

            @Override
            public void windowActivated(WindowEvent event) {
                workspace.reload();
            }

            @Override
            public void windowDeactivated(WindowEvent event) {
                flagWhatWaits();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                askToClose();
            }
        });
    }

    /** Trouble with the stored files concerns every view, so it is said above them all. */
    private JPanel body() {
        Notice problem = new Notice();
        workspace
                .changes()
                .follow(() ->
                        workspace.problem().map(Wording::sentence).ifPresentOrElse(problem::error, problem::clear));
        JPanel body = Widgets.panel("flowy, gap 0", "[grow,fill]", "");
        body.add(problem, "wmin 0, gap 12 12 8 8");
        body.add(content, "wmin 0, h 0:0:, growy, pushy");
        return body;
    }

    private void show(Section section) {
        if (!views.containsKey(section)) {
            JComponent view = build(section);
            view.setFocusTraversalPolicyProvider(true);
            view.setFocusTraversalPolicy(getFocusTraversalPolicy());
            views.put(section, view);
            content.add(view, section.name());
        }
        cards.show(content, section.name());
        rail.select(section);
        focusView(section);
    }

    private void focusView(Section section) {
        if (section == Section.MESSAGES && messages.focusDetail()) {
            return;
        }
        JComponent view = views.get(section);
        var first = view == null ? null : getFocusTraversalPolicy().getFirstComponent(view);
        if (first != null) {
            first.requestFocusInWindow();
        }
    }

    private JComponent build(Section section) {
        return switch (section) {
            case MESSAGES -> messages;
            case ENCRYPT -> CryptViews.encryption(workspace);
            case SIGN -> CryptViews.signatures(workspace);
            case KEYS -> new KeysView(workspace);
            case LAB -> new LabView(conversations, selection.repaint());
        };
    }

    private void flagWhatWaits() {
        List<Conversation> all = conversations.list();
        rail.flag(Section.MESSAGES, all.stream().anyMatch(Conversation::needsAttention));
        rail.flag(Section.LAB, all.stream().anyMatch(peer -> peer.invitation().isPresent()));
        attention.follow(all);
    }

    private void fitScreen() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Rectangle usual = new Rectangle(UIScale.scale(USUAL_SIZE)).intersection(new Rectangle(screen.getSize()));
        setMinimumSize(
                new Rectangle(UIScale.scale(SMALLEST_SIZE)).intersection(usual).getSize());
        setSize(usual.getSize());
        setLocationRelativeTo(null);
    }

    private void askToClose() {
        Optional<String> loss = lossOnClosing();
        if (loss.isEmpty()) {
            close();
        } else if (closingWarning == null || closingWarning.isClosed()) {
            closingWarning = new Sheet(content, "Close Tercet?", "Close anyway", sheet -> close()).text(loss.get());
            closingWarning.open();
        }
    }

    private Optional<String> lossOnClosing() {
        List<Conversation> all = conversations.list();
        if (!conversations.history().isOn() && all.stream().anyMatch(conversation -> !conversation.isEmpty())) {
            int unread = all.stream().mapToInt(Conversation::unread).sum();
            return Optional.of("Conversations are not kept, so closing erases them, with all that has not been sent. "
                    + (unread > 0 ? "That includes " + Wording.count(unread, "unread message") + ". " : "")
                    + "To keep them, tick Keep conversations under Options.");
        }
        if (all.stream().anyMatch(conversation -> !conversation.attachments().isEmpty())) {
            return Optional.of("You have attached something, and not sent it. Closing takes it out of the message.");
        }
        return Optional.of("Some text or file has not been delivered or stored yet. "
                        + (conversations.history().isKeeping()
                                ? "Yours are stored, and go when you open Tercet again."
                                : "Closing gives it up."))
                .filter(warning -> conversations.hasUnfinishedWork());
    }

    void close() {
        conversations.close();
        dispose();
        onClosed.run();
    }
}
