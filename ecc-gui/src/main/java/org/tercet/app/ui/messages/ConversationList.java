package org.tercet.app.ui.messages;

import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.DropMode;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Avatar;
import org.tercet.app.ui.widget.ListRow;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Widgets;

/** The contacts and the strangers who wait, each with its state and its count of unread messages. */
final class ConversationList extends JList<Conversation> {
    private final Conversations conversations;
    private final Selection selection;
    private List<Conversation> listed = List.of();
    private boolean refreshing;

    ConversationList(Conversations conversations, Selection selection, ConversationActions actions) {
        this.conversations = conversations;
        this.selection = selection;
        Style.apply(Widgets.named(this, "Conversations"), Style.SIDE);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer(new Row());
        setDropMode(DropMode.ON);
        addListSelectionListener(event -> {
            if (!refreshing) {
                selection.select(getSelectedValue());
            }
        });
        Menu.attach(this, menu -> selection.selected().ifPresent(conversation -> actions.fill(menu, conversation)));
        selection.repaint().follow(this::refresh);
    }

    /** The conversation over which something is being dragged. */
    Optional<Conversation> dropRow() {
        return Optional.ofNullable(getDropLocation())
                .map(DropLocation::getIndex)
                .filter(index -> index >= 0)
                .map(listed::get);
    }

    JScrollPane scroller() {
        JScrollPane scroller =
                new JScrollPane(this, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        scroller.setOpaque(false);
        return scroller;
    }

    /** Swing asks this before it opens the menu, which must be about the row under the pointer. */
    @Override
    public @Nullable Point getPopupLocation(@Nullable MouseEvent click) {
        if (click != null) {
            setSelectedIndex(locationToIndex(click.getPoint()));
        }
        return null;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    private void refresh() {
        refreshing = true;
        if (!listed.equals(conversations.list())) {
            listed = conversations.list();
            setListData(listed.toArray(Conversation[]::new));
        }
        setSelectedValue(selection.selected().orElse(null), true);
        setFocusable(!listed.isEmpty());
        refreshing = false;
        repaint();
    }

    private static final class Row extends ListRow<Conversation> {
        private final JLabel avatar = new JLabel();
        private final JLabel title = Widgets.label("", Style.STRONG);
        private final JLabel status = Widgets.label("", Style.SMALL);
        private final JLabel unread = Widgets.label("", Style.STRONG);

        Row() {
            super(Widgets.layout("insets 7 8 7 10, gap 10 0", "[][grow,fill][]", "[][]"));
            add(avatar, "spany");
            add(title, "wmin 0, w 0");
            add(unread, "spany, wrap");
            add(status, "cell 1 1, wmin 0, w 0");
        }

        @Override
        protected String describe(Conversation conversation) {
            Presence presence = Presence.of(conversation);
            avatar.setIcon(conversation.peer().contact().map(Avatar::of).orElseGet(Avatar::unknown));
            title.setText(conversation.title());
            status.setText(presence.words());
            status.setForeground(presence.color().color());
            unread.setText(conversation.unread() == 0 ? "" : Integer.toString(conversation.unread()));
            unread.setForeground(Palette.ACCENT.color());
            return conversation.title() + ", " + presence.words();
        }
    }
}
