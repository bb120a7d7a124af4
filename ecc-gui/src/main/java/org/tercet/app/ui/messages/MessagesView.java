package org.tercet.app.ui.messages;

import java.awt.BorderLayout;
import java.awt.event.HierarchyEvent;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;

/** Calling, listening and the list of conversations on the left; whatever the chosen one needs on the right. */
public final class MessagesView extends JPanel {
    private final Workspace workspace;
    private final Conversations switchboard;
    private final Runnable openLab;
    private final Notice notice = new Notice();
    private final DialPanel dialPanel;
    private final ListenPanel listenPanel;
    private final ConversationActions actions;
    private final ConversationList list;
    private final JPanel detail = new JPanel(new BorderLayout());
    private @Nullable Shown shown;

    private enum Face {
        WELCOME,
        SHOW_CODE,
        ENTER_CODE,
        KEY_CHANGED,
        CONFIRM,
        CALLING,
        CONVERSATION
    }

    private record Shown(Face face, @Nullable Conversation conversation, Detail detail) {}

    /** One face of the right-hand side. */
    interface Detail {
        JComponent component();

        /** Something has changed, but not so much that another face is due. */
        default void refresh() {}

        /** Where the keyboard's focus goes when this face appears. */
        default @Nullable JComponent firstStop() {
            return null;
        }
    }

    public MessagesView(Workspace workspace, Conversations switchboard, Runnable openLab) {
        super(Widgets.layout("insets 0, gap 0", "[276!,fill][grow,fill]", "[grow,fill]"));
        this.workspace = workspace;
        this.switchboard = switchboard;
        this.openLab = openLab;
        this.dialPanel = new DialPanel(workspace, switchboard, notice);
        this.listenPanel = new ListenPanel(workspace, switchboard, notice);
        this.actions = new ConversationActions(workspace, switchboard, this, notice);
        this.list = new ConversationList(switchboard, actions);

        JPanel side = Style.apply(
                new JPanel(Widgets.layout("insets 14 12 12 12, flowy, gapy 8", "[grow,fill]", "")), Style.SIDE);
        side.add(Widgets.label("Messages", Style.TITLE), "gapleft 2");
        JPanel codes = Widgets.panel("gap 4", "[grow,fill,sg][grow,fill,sg]", "");
        codes.add(Widgets.button("Sho&w a code", this::showCode), "wmin 0");
        codes.add(Widgets.button("&Enter a code", this::enterCode), "wmin 0");
        // A focus that has nowhere else to go lands on the first control, where a stray key must start nothing.
        side.add(dialPanel, "wmin 0");
        side.add(codes, "wmin 0");
        side.add(list.scroller(), "wmin 0, h 0:0:, growy, pushy");
        side.add(listenPanel, "wmin 0");
        JPanel right = Widgets.panel("flowy, gap 0", "[grow,fill]", "");
        right.add(notice, "wmin 0, gap 16 16 12 0");
        right.add(detail, "wmin 0, h 0:0:, growy, pushy");
        add(side, "hmin 0");
        add(right, "wmin 0, hmin 0");

        switchboard.changes().follow(this::refresh);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                refresh();
            }
        });
    }

    /** Once the window is open: listens, and unlocks the stored conversations, if the person has asked for that. */
    public void startUp() {
        listenPanel.startUp();
    }

    /** Puts the focus where the person would type next, if the right-hand side has such a place. */
    public boolean focusDetail() {
        JComponent firstStop = shown == null ? null : shown.detail().firstStop();
        if (firstStop != null) {
            firstStop.requestFocusInWindow();
        }
        return firstStop != null;
    }

    private void showCode() {
        notice.clear();
        Unlocker.withKey(workspace, this, notice, switchboard.pairing()::show);
    }

    private void enterCode() {
        notice.clear();
        Unlocker.withKey(workspace, this, notice, switchboard.pairing()::search);
    }

    private void refresh() {
        switchboard
                .takeNews()
                .ifPresent(news -> notice.warning(news, Widgets.button("Dismiss", notice::clear, Style.LINK)));
        Conversation conversation = switchboard.selected().orElse(null);
        Face face = faceOf(conversation);
        if (shown == null || shown.face() != face || !Objects.equals(shown.conversation(), conversation)) {
            shown = new Shown(face, conversation, create(face, conversation));
            show(shown.detail());
        }
        shown.detail().refresh();
    }

    /** The new face takes the focus, unless the person is walking down the list or typing an address. */
    private void show(Detail next) {
        boolean occupied = (list.isFocusOwner() && !list.getValueIsAdjusting()) || dialPanel.isTyping();
        Widgets.showOnly(detail, next.component());
        JComponent firstStop = next.firstStop();
        if (firstStop != null && !occupied && !Sheet.isOpenOver(this)) {
            firstStop.requestFocusInWindow();
        }
    }

    private Face faceOf(@Nullable Conversation conversation) {
        if (conversation == null) {
            return switch (switchboard.pairing().role()) {
                case NONE -> Face.WELCOME;
                case SHOWING -> Face.SHOW_CODE;
                case TYPING -> Face.ENTER_CODE;
            };
        }
        if (conversation.keyChange().isPresent()) {
            return Face.KEY_CHANGED;
        }
        if (conversation.state() == Conversation.State.CONFIRMING) {
            return Face.CONFIRM;
        }
        return conversation.key().isEmpty() ? Face.CALLING : Face.CONVERSATION;
    }

    private Detail create(Face face, @Nullable Conversation conversation) {
        if (conversation == null) {
            return switch (face) {
                case SHOW_CODE -> new ShowCodePanel(switchboard, this::showCode);
                case ENTER_CODE -> new EnterCodePanel(workspace, switchboard);
                default -> new WelcomePanel(workspace, this::showCode, this::enterCode);
            };
        }
        return switch (face) {
            case KEY_CHANGED -> new KeyChangedPanel(workspace, conversation);
            case CONFIRM -> new ConfirmPanel(workspace, conversation);
            case CALLING ->
                new CallingPanel(
                        conversation,
                        () -> dialPanel.dial(conversation.address()),
                        () -> switchboard.forget(conversation));
            default -> new ConversationPanel(workspace, conversation, actions, openLab);
        };
    }
}
