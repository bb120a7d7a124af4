package org.tercet.app.ui.messages;

import com.formdev.flatlaf.util.ScaledEmptyBorder;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.KeyStroke;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.conversation.Entry;
import org.tercet.app.conversation.FileEntry;
import org.tercet.app.conversation.TextEntry;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Legible;
import org.tercet.app.ui.widget.ListRow;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** What was found in all conversations, the latest first. Choosing a hit shows it among the messages around it. */
final class SearchPanel implements MessagesView.Detail {
    private static final int SHOWN_HITS = 200;
    private static final int NEIGHBOURS = 15;
    private static final int LEAD_CHARACTERS = 30;

    private final ConversationActions actions;
    private final JPanel panel = Widgets.panel("flowy, gap 0", "[grow,fill]", "");
    private final JLabel title = Widgets.label("", Style.HEADING);
    private final JButton back = Widgets.button("&Back to the list", this::showList);
    private final Notice errors = new Notice();
    private final JList<Hit> list = new Row().newList("Found");
    private final JScrollPane scroller = new JScrollPane(list);
    private final Page context = Transcript.newPage();
    private final List<Transcript.Bubble> bubbles = new ArrayList<>();
    private final List<Hit> hits = new ArrayList<>();
    private final String sought;
    private int unanswered;

    private record Hit(Conversation conversation, Entry entry, String excerpt) {}

    SearchPanel(Conversations conversations, ConversationActions actions, String sought) {
        this.sought = sought;
        this.actions = actions;
        list.setOpaque(false);
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                openSelected();
            }
        });
        Widgets.onKey(list, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), this::openSelected);
        scroller.setBorder(new ScaledEmptyBorder(8, 8, 0, 8));
        scroller.setOpaque(false);
        scroller.getViewport().setOpaque(false);
        JPanel header = Widgets.panel("", "[grow,fill][]", "[56!]");
        header.add(title, "wmin 0");
        header.add(back);
        panel.add(header, "wmin 0, gap 16 12");
        panel.add(new JSeparator());
        panel.add(scroller, "wmin 0, h 0:0:, growy, pushy");
        panel.add(context.scroller(), "wmin 0, h 0:0:, growy, pushy");
        panel.add(errors, "wmin 0, gap 16 16 4 8");

        unanswered = conversations.list().size();
        showList();
        for (Conversation conversation : conversations.list()) {
            conversation.search(sought, entries -> {
                entries.forEach(entry -> hits.add(new Hit(conversation, entry, excerpt(entry, sought))));
                unanswered--;
                if (!back.isVisible()) {
                    showList();
                }
            });
        }
    }

    private static String excerpt(Entry entry, String words) {
        String text = entry instanceof TextEntry message
                ? message.text()
                : ((FileEntry) entry).status().title();
        Matcher match = Pattern.compile(words, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher(text);
        int at = match.find() ? match.start() : 0;
        int start = at > LEAD_CHARACTERS ? text.offsetByCodePoints(at, -LEAD_CHARACTERS / 2) : 0;
        return (start > 0 ? "…" : "") + Legible.spelled(Wording.oneLine(Wording.abridged(text.substring(start), 200)));
    }

    private void showList() {
        hits.sort(Comparator.comparing((Hit hit) -> hit.entry().time())
                .thenComparing(hit -> hit.entry().order())
                .reversed());
        list.setListData(hits.stream().limit(SHOWN_HITS).toArray(Hit[]::new));
        String count = hits.size() >= SHOWN_HITS
                ? "The latest " + SHOWN_HITS + " messages"
                : Wording.count(hits.size(), "message");
        title.setText(unanswered > 0 ? "Searching…" : count + " with “" + Wording.oneLine(sought) + "”");
        back.setVisible(false);
        scroller.setVisible(true);
        context.scroller().setVisible(false);
    }

    private void openSelected() {
        Hit hit = list.getSelectedValue();
        if (hit != null) {
            hit.conversation().readAround(hit.entry(), NEIGHBOURS, around -> showAround(hit, around));
        }
    }

    private void showAround(Hit hit, List<Entry> around) {
        bubbles.clear();
        context.removeAll();
        for (Entry entry : around) {
            Transcript.Bubble bubble = actions.bubble(hit.conversation(), entry, errors, back::requestFocusInWindow);
            bubble.refresh();
            bubbles.add(bubble);
            JComponent view = bubble.component();
            context.add(view, Transcript.placeOf(entry));
            if (entry.equals(hit.entry())) {
                Style.apply(view, Style.WARNING_TINT);
                // Wrapped text takes several layouts to find its place.
                view.addComponentListener(new ComponentAdapter() {
                    @Override
                    public void componentMoved(ComponentEvent event) {
                        Rectangle centred = view.getBounds();
                        centred.grow(0, Math.max(0, (context.getVisibleRect().height - centred.height) / 2));
                        context.scrollRectToVisible(centred);
                    }
                });
            }
        }
        title.setText(hit.conversation().title());
        back.setVisible(true);
        scroller.setVisible(false);
        context.scroller().setVisible(true);
        context.revalidate();
        back.requestFocusInWindow();
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        bubbles.forEach(Transcript.Bubble::refresh);
    }

    private static final class Row extends ListRow<Hit> {
        private final JLabel source = Widgets.label("", Style.SMALL);
        private final JLabel excerpt = Widgets.label("");

        Row() {
            super(Widgets.layout("insets 6 10 6 10, wrap, gapy 1", "[grow,fill]", ""));
            add(source, "w 0:0:");
            add(excerpt, "w 0:0:");
        }

        @Override
        protected String describe(Hit hit) {
            ZoneId here = ZoneId.systemDefault();
            source.setText((hit.entry().isOutgoing() ? "To " : "From ")
                    + hit.conversation().title() + " · "
                    + Wording.moment(LocalDateTime.ofInstant(hit.entry().time(), here), LocalDate.now(here)));
            source.setForeground(Palette.MUTED.color());
            excerpt.setText(hit.excerpt());
            excerpt.setForeground(Palette.TEXT.color());
            return source.getText() + ": " + hit.excerpt();
        }
    }
}
