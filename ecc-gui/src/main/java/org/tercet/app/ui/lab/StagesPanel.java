package org.tercet.app.ui.lab;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.Experiment;
import org.tercet.app.lab.Invitation;
import org.tercet.app.lab.LabChannel;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.lab.PointExperiment;
import org.tercet.app.lab.Secrets;
import org.tercet.app.lab.SmallCurve;
import org.tercet.app.lab.SmallPoint;
import org.tercet.app.lab.Stage;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Choice;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.TaskBar;
import org.tercet.app.ui.widget.TextBox;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Signal;

/** Takes a text through a scheme, here or with a peer, and shows each stage as it ends. */
final class StagesPanel extends JPanel {
    private final SetupBar setup;
    private final Conversations conversations;
    private final Signal repaint;
    private final Runnable reveal;
    private final Choice<Mode> mode = new Choice<>("Scheme", List.of(), option -> option.title);
    private final Paragraph caveat = new Paragraph("", Style.MUTED, Style.SMALL);
    private final TextBox text = new TextBox("Lab text", "Up to 16 KiB", 2);
    private final JLabel textCaption = Widgets.caption("&Text", text);
    private final JTextField message = Widgets.field("Message point", "x, y");
    private final JLabel messageCaption = Widgets.caption("&Message point M", message);
    private final JTextField privateKey = Widgets.field("Private key d", "random");
    private final JTextField nonce = Widgets.field("Nonce k", "random");
    private final JButton runHere = Widgets.button("&Run here", this::runHere, Style.PRIMARY);
    private final Choice<Conversation> peer = new Choice<>("Peer", List.of(), Conversation::title);
    private final JButton runWithPeer = Widgets.button("Run &with", this::runWithPeer);
    private final Paragraph noPeer =
            new Paragraph("To run it across the link, connect to a peer under Messages.", Style.MUTED, Style.SMALL);
    private final Notice invitation = new Notice();
    private final JButton agree = Widgets.button("&Agree", this::agree, Style.PRIMARY);
    private final JButton decline = Widgets.button("&Decline", this::decline);
    private final TaskBar tasks = new TaskBar(busy -> refresh());
    private final StageList stages = new StageList();
    /** Counts the changes of curve, so that a run which one has overtaken shows nothing more. */
    private int curveChanges;
    /** The curve of an exchange that the peer proposed is the peer's, and a change here does not touch it. */
    private boolean receiving;

    /** {@code reveal} brings this panel to the front. */
    StagesPanel(SetupBar setup, Conversations conversations, Signal repaint, Runnable reveal) {
        super(Widgets.layout("insets 12 20 12 14, gap 14", "[230!,fill][grow,fill]", "[grow,fill]"));
        this.setup = setup;
        this.conversations = conversations;
        this.repaint = repaint;
        this.reveal = reveal;
        text.setText("Hello, curve!");
        mode.addActionListener(event -> refresh());
        setup.onCurveChange(this::curveChanged);
        offerModes();

        JPanel form = Widgets.panel("wrap, gapy 4", "[grow,fill]", "");
        form.add(Widgets.caption("&Scheme", mode));
        form.add(mode);
        form.add(caveat, "wmin 0");
        form.add(textCaption, "gaptop 4");
        form.add(text.scroller(), "wmin 0, h 0:240:240");
        form.add(messageCaption, "gaptop 4");
        form.add(message, "w 0:0:");
        form.add(Widgets.caption("d", privateKey), "split 4, growx 0, gaptop 4");
        form.add(privateKey, "w 0:0:, growx");
        form.add(Widgets.caption("&k", nonce), "growx 0");
        form.add(nonce, "w 0:0:, growx");
        form.add(runHere, "gaptop 6");
        form.add(runWithPeer, "split 2, growx 0");
        form.add(peer, "w 0:0:, growx");
        form.add(noPeer, "wmin 0");
        JPanel results = Widgets.panel("flowy, gapy 0", "[grow,fill]", "");
        results.add(tasks, "wmin 0, gapright 6");
        results.add(stages.component(), "wmin 0, h 0:0:, growy, pushy");
        add(form, "wmin 0, hmin 0");
        add(results, "wmin 0, hmin 0");
        repaint.follow(this::refresh);
    }

    /** The banner of a peer's invitation, which belongs above all the Lab's tabs. */
    JComponent invitation() {
        return invitation;
    }

    private void curveChanged() {
        offerModes();
        if (!(receiving && tasks.isBusy())) {
            curveChanges++;
            tasks.cancel();
            tasks.notice().clear();
            stages.clear();
        }
        refresh();
    }

    private void offerModes() {
        mode.setOptions(Mode.on(setup.curve()));
        setup.curve().small().ifPresent(curve -> {
            SmallPoint middle = curve.points().get(curve.points().size() / 2);
            message.setText(middle.x() + ", " + middle.y());
        });
    }

    private void refresh() {
        boolean onPoint = mode.value() == Mode.ELGAMAL_ON_A_POINT;
        List.of(textCaption, text.scroller()).forEach(part -> part.setVisible(!onPoint));
        List.of(messageCaption, message).forEach(part -> part.setVisible(onPoint));
        List<Conversation> peers = conversations.list().stream()
                .filter(conversation -> conversation.lab().isPresent())
                .toList();
        peer.setOptions(peers);
        peer.setVisible(!onPoint && !peers.isEmpty());
        runWithPeer.setVisible(!onPoint && !peers.isEmpty());
        noPeer.setVisible(!onPoint && peers.isEmpty());
        List.of(runHere, runWithPeer, agree).forEach(button -> button.setEnabled(!tasks.isBusy()));
        caveat.update(mode.value().caveat);
        offer().ifPresentOrElse(
                        offer -> invitation.info(
                                offer.from() + " proposes " + offer.invitation().describe()
                                        + ". Your side uses the choices above.",
                                agree,
                                decline),
                        invitation::clear);
    }

    private record Offer(String from, Invitation invitation) {}

    private Optional<Offer> offer() {
        return conversations.list().stream()
                .flatMap(from -> from.invitation().map(pending -> new Offer(from.title(), pending)).stream())
                .findFirst();
    }

    private void runHere() {
        if (mode.value() == Mode.ELGAMAL_ON_A_POINT) {
            runOnPoint();
            return;
        }
        Supplier<Experiment> experiment = experiment();
        EngineChoice engine = setup.engine();
        Consumer<Stage> onStage = begin(setup.curve().describe(), engine, false);
        tasks.run(
                "Working…",
                progress -> {
                    Experiment chosen = experiment.get();
                    return chosen.run(engine, onStage, progress).equals(chosen.text());
                },
                unlessOvertaken(same -> report("text", same)));
    }

    private void runOnPoint() {
        LabCurve curve = setup.curve();
        SmallCurve small = curve.small().orElseThrow();
        String typed = message.getText();
        Supplier<Secrets> secrets = secrets();
        EngineChoice engine = setup.engine().inSequence();
        Consumer<Stage> onStage = begin(curve.describe(), engine, false);
        tasks.run(
                "Working…",
                progress -> {
                    SmallPoint point = small.read("M", typed);
                    return new PointExperiment(small, curve.smallGenerator(), point, secrets.get())
                            .run(engine, onStage, progress)
                            .equals(point);
                },
                unlessOvertaken(same -> report("point", same)));
    }

    private void report(String what, boolean same) {
        if (same) {
            tasks.notice().success("The " + what + " came through unchanged, in " + stages.totalTime() + ".");
        } else {
            tasks.notice().error("The " + what + " that came out differs from the " + what + " that went in.");
        }
    }

    private void runWithPeer() {
        Supplier<Experiment> experiment = experiment();
        EngineChoice engine = setup.engine();
        String name = peer.value().title();
        LabChannel channel = peer.value().lab().orElseThrow();
        Consumer<Stage> onStage = begin(setup.curve().describe(), engine, false);
        tasks.run(
                "Exchanging, once they agree in their Lab…",
                progress -> {
                    channel.propose(experiment.get(), engine, onStage, progress);
                    return name;
                },
                unlessOvertaken(reader -> tasks.notice()
                        .success(reader + " has read the text. This side worked for " + stages.totalTime() + ".")));
    }

    private void agree() {
        offer().ifPresent(offer -> {
            EngineChoice engine = setup.engine();
            Consumer<Stage> onStage = begin("The peer's curve", engine, true);
            offer.invitation().agree();
            reveal.run();
            tasks.run(
                    "Exchanging with " + offer.from() + "…",
                    progress -> offer.invitation().receive(engine, onStage, progress),
                    received -> tasks.notice()
                            .success("The text from " + offer.from() + " has arrived. This side worked for "
                                    + stages.totalTime() + "."));
            repaint.fire();
        });
    }

    private void decline() {
        offer().ifPresent(offer -> offer.invitation().decline());
        repaint.fire();
    }

    /** What is entered now, to be checked on the worker's thread, where a refusal reaches the task bar. */
    private Supplier<Experiment> experiment() {
        LabCurve curve = setup.curve();
        Mode chosen = mode.value();
        String typed = text.getText();
        Supplier<Secrets> secrets = secrets();
        return () -> new Experiment(
                curve.toCurve(), chosen.scheme, typed, chosen == Mode.ELGAMAL_BY_CHARACTER, secrets.get());
    }

    private Supplier<Secrets> secrets() {
        String d = privateKey.getText();
        String k = nonce.getText();
        return () -> Secrets.typed(d, k);
    }

    private Consumer<Stage> begin(String curve, EngineChoice engine, boolean asReceiver) {
        receiving = asReceiver;
        stages.restart(curve + " · " + engine.describe());
        Consumer<Stage> add = unlessOvertaken(stages::add);
        return stage -> SwingUtilities.invokeLater(() -> add.accept(stage));
    }

    private <T> Consumer<T> unlessOvertaken(Consumer<T> action) {
        int atStart = curveChanges;
        return value -> {
            if (curveChanges == atStart) {
                action.accept(value);
            }
        };
    }
}
