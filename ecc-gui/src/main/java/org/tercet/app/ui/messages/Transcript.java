package org.tercet.app.ui.messages;

import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Entry;
import org.tercet.app.conversation.FileEntry;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.EmptyState;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** The bubbles of a conversation's latest entries. It stays at the end unless the reader has scrolled away. */
final class Transcript {
    /** On a wide screen, the two sides of a conversation still stand together. */
    static final int MAX_WIDTH = 860;

    private static final int ENTRIES_PER_PAGE = 60;
    /** How many bubbles are added while the reader has scrolled up. Further entries wait to be drawn. */
    private static final int MAX_ADDED = 4 * ENTRIES_PER_PAGE;

    private static final int REFRESH_MILLIS = 60;
    private static final int PROGRESS_MILLIS = 250;
    private static final int MINUTE_MILLIS = 60_000;

    private final Conversation conversation;
    private final InstantSource clock;
    private final Function<Entry, Bubble> factory;
    private final JLayeredPane layers = new JLayeredPane();
    private final Page page = newPage();
    private final JButton earlier = Widgets.button("Show earlier messages", this::showEarlier, Style.LINK);
    private final JButton jump = Widgets.button("", this::showWhatWaits, Style.PRIMARY);
    private final JPanel empty =
            new EmptyState(Glyph.MESSAGES, "No messages yet", "Write, or drop files and folders here.");
    private final Map<Entry, Bubble> bubbles = new LinkedHashMap<>();
    /** Gathers a burst of changes into one layout, ticks while a file is on its way, and else on the minute. */
    private final Timer timer = new Timer(REFRESH_MILLIS, event -> update());

    private final EndFollower end = new EndFollower(page.scroller().getViewport(), this::refresh);
    private int limit = ENTRIES_PER_PAGE;

    /** The view of one entry. */
    interface Bubble {
        JComponent component();

        void refresh();
    }

    Transcript(Conversation conversation, InstantSource clock, Function<Entry, Bubble> factory) {
        this.conversation = conversation;
        this.clock = clock;
        this.factory = factory;
        timer.setRepeats(false);
        page.add(empty, "grow, pushy, wmin 0");
        page.add(earlier, "alignx center");
        jump.setRequestFocusEnabled(false);
        layers.setLayout(Widgets.layout("insets 0", "[grow,fill]", "[grow,fill]"));
        layers.add(jump, "pos 0.5al (container.y2-pref-8)");
        layers.add(page.scroller(), "w 0:0:, h 0:0:");
        update();
    }

    JComponent component() {
        return layers;
    }

    void refresh() {
        updateWithin(REFRESH_MILLIS);
    }

    void showLatest() {
        conversation.releaseEarlier();
        end.setFollowing(true);
        update();
    }

    /** Scrolls by a screenful: back for −1, on for 1. */
    void turnPage(int direction) {
        JScrollBar bar = page.scroller().getVerticalScrollBar();
        bar.setValue(bar.getValue() + direction * bar.getBlockIncrement(direction));
    }

    private void updateWithin(int millis) {
        if (!timer.isRunning() || timer.getInitialDelay() > millis) {
            timer.setInitialDelay(millis);
            timer.restart();
        }
    }

    private void showEarlier() {
        limit += ENTRIES_PER_PAGE;
        if (limit + ENTRIES_PER_PAGE > conversation.entries().size()) {
            conversation.loadEarlier();
        }
        end.setFollowing(false);
        update();
    }

    private void showWhatWaits() {
        Optional<JComponent> question = hiddenQuestion();
        if (hasNewBelow() || question.isEmpty()) {
            showLatest();
        } else {
            page.scrollRectToVisible(question.get().getBounds());
        }
    }

    private void update() {
        List<Entry> all = conversation.entries();
        if (end.isFollowing() || bubbles.size() < limit + MAX_ADDED || all.isEmpty()) {
            arrange(wanted(all));
        }
        empty.setVisible(all.isEmpty());
        earlier.setVisible(bubbles.size() < all.size() || conversation.hasEarlier());
        bubbles.values().forEach(Bubble::refresh);
        layers.validate();
        if (end.isFollowing() && isWatched()) {
            conversation.markRead();
        }
        updateJumpButton();
        if (page.isDisplayable()) {
            // Times gain their date at midnight. A single wait until then would run late after the machine has slept.
            int toNextMinute = MINUTE_MILLIS - Math.floorMod(clock.millis(), MINUTE_MILLIS);
            updateWithin(bubbles.keySet().stream().anyMatch(Transcript::isMoving) ? PROGRESS_MILLIS : toNextMinute);
        }
    }

    /** An unsettled entry always has a bubble, and none is removed while the reader has scrolled up. */
    private Map<Entry, Bubble> wanted(List<Entry> all) {
        Map<Entry, Bubble> wanted = new LinkedHashMap<>();
        int firstRecent = all.size() - limit;
        for (int i = 0; i < all.size(); i++) {
            Entry entry = all.get(i);
            Bubble shown = bubbles.get(entry);
            if (i >= firstRecent || !entry.isSettled() || (shown != null && !end.isFollowing())) {
                wanted.put(entry, shown == null ? factory.apply(entry) : shown);
            }
        }
        return wanted;
    }

    /** Leaves in place the bubbles that stay, with their focus and selection. */
    private void arrange(Map<Entry, Bubble> wanted) {
        if (wanted.keySet().equals(bubbles.keySet())) {
            return;
        }
        bubbles.forEach((entry, bubble) -> {
            if (!wanted.containsKey(entry)) {
                page.remove(bubble.component());
            }
        });
        int position = page.getComponentZOrder(earlier);
        for (Map.Entry<Entry, Bubble> next : wanted.entrySet()) {
            position++;
            if (!bubbles.containsKey(next.getKey())) {
                page.add(next.getValue().component(), placeOf(next.getKey()), position);
            }
        }
        bubbles.clear();
        bubbles.putAll(wanted);
        page.revalidate();
        page.repaint();
    }

    private void updateJumpButton() {
        boolean below = hasNewBelow();
        jump.setText(below ? Wording.count(conversation.unread(), "new message") : "A file waits for your answer");
        jump.setVisible(below || hiddenQuestion().isPresent());
    }

    private boolean hasNewBelow() {
        return !end.isFollowing() && conversation.unread() > 0;
    }

    private Optional<JComponent> hiddenQuestion() {
        return conversation
                .offers()
                .question()
                .map(bubbles::get)
                .map(Bubble::component)
                .filter(bubble -> bubble.getHeight() > 0 && bubble.getVisibleRect().height < bubble.getHeight() / 2);
    }

    private boolean isWatched() {
        return page.isShowing() && SwingUtilities.getWindowAncestor(page).isActive();
    }

    /** A column for bubbles. */
    static Page newPage() {
        return new Page(
                "insets 10 16 6 16, wrap, gapy 4, align center bottom",
                "[0:" + MAX_WIDTH + ":" + MAX_WIDTH + ",grow]",
                "");
    }

    /** How a bubble stands in its column. */
    static String placeOf(Entry entry) {
        return "wmin 0, wmax min(82%,680), alignx " + (entry.isOutgoing() ? "right" : "left");
    }

    private static boolean isMoving(Entry entry) {
        return entry instanceof FileEntry files
                && !entry.isSettled()
                && !entry.isQueued()
                && files.status().stage() != FileEntry.Stage.PAUSED;
    }
}
