package org.tercet.app.ui.lab;

import java.time.Duration;
import javax.swing.JPanel;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.lab.PaperTable;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Tabs;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Signal;

/** The choice of curve and engine, above five ways to watch it work. */
public final class LabView extends JPanel {
    private static final Duration COMPARISON_TIME = Duration.ofSeconds(5);

    public LabView(Conversations conversations, Signal repaint) {
        super(Widgets.layout("insets 0, flowy, gap 0", "[grow,fill]", ""));
        SetupBar setup = new SetupBar();
        Tabs tabs = new Tabs("Lab tabs");
        StagesPanel stages = new StagesPanel(setup, conversations, repaint, () -> tabs.setSelectedIndex(0));
        tabs.with("Stages", () -> stages)
                .with("Points", () -> new PointsPanel(setup))
                .with("Step by step", () -> new WalkPanel(setup))
                .with("Dataflow", () -> new DataflowPanel(setup))
                .with("Compare", () -> new ComparePanel(setup, COMPARISON_TIME));
        add(setup, "wmin 0, gap 20 20 12 4");
        add(stages.invitation(), "wmin 0, gap 20 20 4 4");
        add(tabs, "wmin 0, h 0:0:, growy, pushy");
        Paragraph paper = new Paragraph("The paper: " + PaperTable.CITATION, Style.MUTED, Style.SMALL);
        add(Widgets.named(paper, "The paper"), "w 0:0:, gap 20 20 0 6");
    }
}
