package org.tercet.app.ui.messages;

import java.awt.BorderLayout;
import java.awt.event.HierarchyEvent;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.conversation.History;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.Peer;
import org.tercet.app.ui.keys.ContactSheets;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;

/** The list of conversations on the left; whatever the chosen one needs on the right. */
public final class MessagesView extends JPanel {
    private final Workspace workspace;
    private final Conversations conversations;
    private final Network network;
    private final History history;
    private final Selection selection;
    private final Runnable openLab;
    private final Notice notice = new Notice();
    private final StatusLine statusLine;
    private final JButton add = Widgets.iconButton("Add a machine", Glyph.PLUS, this::addMachine);
    private final ConversationActions actions;
    private final ConversationList list;
    private final JPanel detail = new JPanel(new BorderLayout());
    private @Nullable Shown shown;

    private enum Kind {
        WELCOME,
        ADD,
        CONFIRM,
        CONVERSATION
    }

    private record Shown(Kind kind, @Nullable Conversation conversation, Detail detail) {}

    /** What the right-hand side shows. */
    interface Detail {
        JComponent component();

        /** Something has changed, but not so much that another panel is due. */
        default void refresh() {}

        /** Where the keyboard's focus goes when this panel appears. */
        default @Nullable JComponent firstStop() {
            return null;
        }
    }

    public MessagesView(Workspace workspace, Conversations conversations, Selection selection, Runnable openLab) {
        super(Widgets.layout("insets 0, gap 0", "[276!,fill][grow,fill]", "[grow,fill]"));
        this.workspace = workspace;
        this.network = conversations.network();
        this.history = conversations.history();
        this.selection = selection;
        this.openLab = openLab;
        this.conversations = conversations;
        this.statusLine = new StatusLine(workspace, conversations, selection.repaint(), notice);
        this.actions = new ConversationActions(workspace, conversations, this, notice);
        this.list = new ConversationList(conversations, selection, actions);

        JPanel side = Style.apply(
                new JPanel(Widgets.layout("insets 14 12 12 12, flowy, gapy 8", "[grow,fill]", "")), Style.SIDE);
        side.add(Widgets.label("Messages", Style.TITLE), "split 2, flowx, gapleft 2, growx");
        side.add(add, "growx 0");
        side.add(list.scroller(), "wmin 0, h 0:0:, growy, pushy");
        side.add(statusLine, "wmin 0");
        JPanel right = Widgets.panel("flowy, gap 0", "[grow,fill]", "");
        right.add(notice, "wmin 0, gap 16 16 12 0");
        right.add(detail, "wmin 0, h 0:0:, growy, pushy");
        add(side, "hmin 0");
        add(right, "wmin 0, hmin 0");

        selection.onNamesake((former, newcomer) -> ContactSheets.offerToReplace(workspace, this, former, newcomer));
        selection.repaint().follow(this::refresh);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                refresh();
            }
        });
    }

    /** Once the window is open and has begun to read the home folder. */
    public void startUp() {
        statusLine.startUp();
    }

    /** Puts the focus where the person would type next, if the right-hand side has such a place. */
    public boolean focusDetail() {
        JComponent firstStop = shown == null ? null : shown.detail().firstStop();
        if (firstStop != null) {
            firstStop.requestFocusInWindow();
        }
        return firstStop != null;
    }

    private void addMachine() {
        notice.clear();
        Unlocker.withKey(workspace, this, notice, key -> network.pairing().show());
    }

    private void showNotice(String message) {
        JButton dismiss = Widgets.button("Dismiss", notice::clear, Style.LINK);
        if (history.needsOldIdentity()) {
            notice.warning(message, Widgets.button("Unlock old messages…", actions::unlockOldMessages), dismiss);
        } else {
            notice.warning(message, dismiss);
        }
    }

    private void refresh() {
        selection.takeNotice().ifPresent(this::showNotice);
        Conversation conversation = selection.selected().orElse(null);
        Kind kind = kindOf(conversation);
        if (shown == null || shown.kind() != kind || !Objects.equals(shown.conversation(), conversation)) {
            shown = new Shown(kind, conversation, create(kind, conversation));
            show(shown.detail());
        }
        add.setVisible(kind != Kind.WELCOME);
        add.setEnabled(kind != Kind.ADD);
        shown.detail().refresh();
    }

    /** The new panel takes the focus, unless the person is walking down the list. */
    private void show(Detail next) {
        boolean occupied = list.isFocusOwner() && !list.getValueIsAdjusting();
        Widgets.showOnly(detail, next.component());
        JComponent firstStop = next.firstStop();
        if (firstStop != null && !occupied && !Sheet.isOpenOver(this)) {
            firstStop.requestFocusInWindow();
        }
    }

    private Kind kindOf(@Nullable Conversation conversation) {
        if (conversation == null) {
            return network.pairing().isOpen() ? Kind.ADD : Kind.WELCOME;
        }
        return conversation.peer().status() == Peer.Status.CONFIRMING ? Kind.CONFIRM : Kind.CONVERSATION;
    }

    private Detail create(Kind kind, @Nullable Conversation conversation) {
        if (conversation == null) {
            return kind == Kind.ADD
                    ? new AddMachinePanel(workspace, conversations, selection)
                    : new WelcomePanel(this::addMachine);
        }
        return kind == Kind.CONFIRM
                ? new ConfirmPanel(workspace, network, conversation.peer())
                : new ConversationPanel(workspace, conversation, actions, openLab);
    }
}
