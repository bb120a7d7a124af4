package org.tercet.app.ui.messages;

import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import org.tercet.app.peer.Network;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Widgets;

/** A call to an address that has not shown a key yet: under way, or failed. */
final class CallingPanel implements MessagesView.Detail {
    private final Network network;
    private final Page page = new Page("insets 20, wrap, align center center, gapy 14", "[0:480:480,fill]", "");
    private final JLabel title = Widgets.label("", Style.HEADING);
    private final JProgressBar progress = new JProgressBar();
    private final Notice notice = new Notice();
    private final JButton again;

    CallingPanel(Network network) {
        this.network = network;
        this.again = Widgets.button(
                "T&ry again",
                () -> network.call().map(Network.Call::destination).ifPresent(network::dial),
                Style.PRIMARY);
        progress.setIndeterminate(true);
        page.add(title, "wmin 0");
        page.add(progress);
        page.add(notice, "wmin 0");
        page.add(Widgets.row(again, Widgets.button("Cancel", network::cancelCall)));
    }

    @Override
    public JComponent component() {
        return page.scroller();
    }

    @Override
    public void refresh() {
        network.call().ifPresent(this::show);
    }

    private void show(Network.Call call) {
        boolean over = call.ending().isPresent();
        title.setText((over ? "Could not connect to " : "Connecting to ")
                + call.destination().address());
        progress.setVisible(!over);
        again.setVisible(over);
        call.ending().ifPresentOrElse(ending -> notice.error(ending.message()), notice::clear);
    }
}
