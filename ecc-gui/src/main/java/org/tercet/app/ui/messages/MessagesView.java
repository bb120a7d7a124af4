package org.tercet.app.ui.messages;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Image;
import java.awt.event.HierarchyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.Peer;
import org.tercet.app.ui.keys.ContactSheets;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.DropHighlight;
import org.tercet.app.ui.widget.FileDrop;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;

/** The list of conversations on the left; whatever the chosen one needs on the right. */
public final class MessagesView extends JPanel {
    private static final int SEARCH_DELAY_MILLIS = 400;

    private final Workspace workspace;
    private final Conversations conversations;
    private final Network network;
    private final Selection selection;
    private final Runnable openLab;
    private final Notice notice = new Notice();
    private final StatusLine statusLine;
    private final JButton add = Widgets.iconButton("Add a machine", Glyph.PLUS, this::addMachine);
    private final ConversationActions actions;
    private final ConversationList list;
    private final JPanel detail = new JPanel(new BorderLayout());
    private final JTextField search = Widgets.field("Search", "Search");
    private String sought = "";
    private @Nullable Shown shown;
    /** The conversation that would get what is being dragged. */
    private @Nullable Conversation dropTarget;

    private enum Kind {
        WELCOME,
        ADD,
        SEARCH,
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
        default @Nullable JComponent initialFocus() {
            return null;
        }
    }

    public MessagesView(Workspace workspace, Conversations conversations, Selection selection, Runnable openLab) {
        super(Widgets.layout("insets 0, gap 0", "[276!,fill][grow,fill]", "[grow,fill]"));
        this.workspace = workspace;
        this.network = conversations.network();
        this.selection = selection;
        this.openLab = openLab;
        this.conversations = conversations;
        this.statusLine = new StatusLine(workspace, conversations, selection.repaint(), notice);
        this.actions = new ConversationActions(workspace, conversations, this, notice);
        this.list = new ConversationList(conversations, selection, actions);

        setUpSearch();

        JPanel side = Style.apply(
                new JPanel(Widgets.layout("insets 14 12 12 12, flowy, gapy 8", "[grow,fill]", "")), Style.SIDE);
        JPanel heading = Widgets.panel("", "[grow,fill][]", "[center]");
        heading.add(Widgets.label("Messages", Style.TITLE), "gapleft 2");
        heading.add(add);
        side.add(heading);
        side.add(search, "wmin 0");
        side.add(list.scroller(), "wmin 0, h 0:0:, growy, pushy");
        side.add(statusLine, "wmin 0");
        JPanel right = Widgets.panel("flowy, gap 0", "[grow,fill]", "");
        right.add(notice, "wmin 0, gap 16 16 12 0");
        right.add(detail, "wmin 0, h 0:0:, growy, pushy");
        add(side, "hmin 0");
        add(right, "wmin 0, hmin 0");

        List.of(this, list, search).forEach(target -> takeDropsOn(target, () -> {}));
        selection.onNamesake(new ContactSheets(workspace, this)::offerToReplace);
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
        JComponent initialFocus = shown == null ? null : shown.detail().initialFocus();
        if (initialFocus != null) {
            initialFocus.requestFocusInWindow();
        }
        return initialFocus != null;
    }

    /** What is dropped or pasted on the component goes to a composer, after {@code reveal} has run. */
    public void takeDropsOn(JComponent component, Runnable reveal) {
        FileDrop.install(component, new FileDrop.Receiver() {
            @Override
            public void files(List<Path> paths) {
                reveal.run();
                openComposer().ifPresent(composer -> composer.attach(paths));
            }

            @Override
            public boolean takesPictures() {
                return true;
            }

            @Override
            public void picture(Image picture) {
                reveal.run();
                openComposer().ifPresent(composer -> composer.attach(picture));
            }

            @Override
            public void pictureLost() {
                reveal.run();
                notice.error(
                        "The picture could not be fetched from the program that holds it. Save it as a file, and attach that.");
            }

            @Override
            public void hovering(boolean over) {
                Conversation next =
                        over ? list.dropRow().or(selection::selected).orElse(null) : null;
                if (!Objects.equals(next, dropTarget)) {
                    dropTarget = next;
                    repaint();
                }
            }
        });
    }

    private Optional<Composer> openComposer() {
        list.dropRow().ifPresent(selection::select);
        endSearch();
        if (shown != null && shown.detail() instanceof ConversationPanel open) {
            return Optional.of(open.composer());
        }
        notice.info(
                "Nothing was attached. Add the other machine first.",
                Widgets.button("Dismiss", notice::clear, Style.LINK));
        return Optional.empty();
    }

    @Override
    protected boolean isPaintingOrigin() {
        return dropTarget != null;
    }

    @Override
    public void paint(Graphics graphics) {
        super.paint(graphics);
        if (dropTarget != null) {
            DropHighlight.paint(
                    this,
                    graphics,
                    SwingUtilities.convertRectangle(detail.getParent(), detail.getBounds(), this),
                    "Attach to your message to " + dropTarget.title());
        }
    }

    private void setUpSearch() {
        Timer typed = new Timer(SEARCH_DELAY_MILLIS, event -> {
            if (!sought.equals(search.getText().strip())) {
                sought = search.getText().strip();
                shown = null;
                refresh();
            }
        });
        typed.setRepeats(false);
        Widgets.onEdit(search, typed::restart);
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Glyph.SEARCH.icon(16, Palette.MUTED));
        JButton end = Widgets.iconButton("End the search", Glyph.CROSS, this::endSearch);
        end.setVisible(false);
        Widgets.onEdit(search, () -> end.setVisible(search.getDocument().getLength() > 0));
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, end);
        Widgets.onKey(this, WHEN_IN_FOCUSED_WINDOW, Widgets.shortcut("F"), search::requestFocusInWindow);
        Widgets.onKey(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, KeyStroke.getKeyStroke("ESCAPE"), () -> {
            endSearch();
            focusDetail();
        });
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                endSearch();
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event)) {
                    focusDetail();
                }
            }
        });
    }

    private void endSearch() {
        sought = "";
        search.setText("");
        refresh();
    }

    private void addMachine() {
        notice.clear();
        endSearch();
        Unlocker.withKey(workspace, this, notice, key -> network.pairing().show());
    }

    private void showNotice(String message) {
        JButton dismiss = Widgets.button("Dismiss", notice::clear, Style.LINK);
        if (conversations.history().needsOldIdentity()) {
            notice.warning(message, Widgets.button("Unlock old messages…", actions::unlockOldMessages), dismiss);
        } else {
            notice.warning(message, dismiss);
        }
    }

    private void refresh() {
        selection.takeNotice().ifPresent(this::showNotice);
        Conversation conversation =
                selection.selected().filter(chosen -> sought.isEmpty()).orElse(null);
        Kind kind = kindOf(conversation);
        if (shown == null || shown.kind() != kind || !Objects.equals(shown.conversation(), conversation)) {
            shown = new Shown(kind, conversation, create(kind, conversation));
            show(shown.detail());
        }
        List.of(add, search).forEach(tool -> tool.setVisible(kind != Kind.WELCOME && kind != Kind.ADD));

        shown.detail().refresh();
    }

    /** The new panel takes the focus, unless the person is walking down the list or typing a search. */
    private void show(Detail next) {
        boolean occupied = (list.isFocusOwner() && !list.getValueIsAdjusting()) || search.isFocusOwner();
        Widgets.showOnly(detail, next.component());
        JComponent initialFocus = next.initialFocus();
        if (initialFocus != null && !occupied && !Sheet.isOpenOver(this)) {
            initialFocus.requestFocusInWindow();
        }
    }

    private Kind kindOf(@Nullable Conversation conversation) {
        if (conversation == null) {
            return network.pairing().isOpen() ? Kind.ADD : sought.isEmpty() ? Kind.WELCOME : Kind.SEARCH;
        }
        return conversation.peer().status() == Peer.Status.CONFIRMING ? Kind.CONFIRM : Kind.CONVERSATION;
    }

    private Detail create(Kind kind, @Nullable Conversation conversation) {
        if (conversation == null) {
            return switch (kind) {
                case ADD -> new AddMachinePanel(workspace, conversations, selection);
                case SEARCH -> new SearchPanel(conversations, actions, sought);
                default -> new WelcomePanel(this::addMachine);
            };
        }
        if (kind == Kind.CONFIRM) {
            return new ConfirmPanel(workspace, network, conversation.peer());
        }
        var panel = new ConversationPanel(workspace, conversation, actions, openLab);
        takeDropsOn(panel.composer().box(), () -> {});
        return panel;
    }
}
