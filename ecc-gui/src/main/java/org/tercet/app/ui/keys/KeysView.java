package org.tercet.app.ui.keys;

import javax.swing.JPanel;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;

/** The identity beside the contacts. */
public final class KeysView extends JPanel {
    public KeysView(Workspace workspace) {
        super(Widgets.layout("insets 14 20 16 20, gap 16 10", "[376!,fill][grow,fill]", ""));
        Notice notice = new Notice();
        add(Widgets.label("Keys", Style.TITLE), "span, wrap");
        add(notice, "span, w 0:0:, growx, wrap");
        add(new IdentityPanel(workspace, notice).component(), "h 0:0:, growy, pushy");
        add(new ContactsPanel(workspace), "wmin 0, h 0:0:, growy");
    }
}
