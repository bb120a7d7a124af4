package org.tercet.app.ui.lab;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.Mode;
import org.tercet.app.lab.SmallPoint;
import org.tercet.app.lab.Stage;
import org.tercet.app.lab.TypedExperiment;
import org.tercet.app.lab.exchange.Invitation;
import org.tercet.app.lab.exchange.LabChannel;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Choice;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.TaskBar;
import org.tercet.app.ui.widget.TextBox;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Signal;

/** Runs a scheme, here or with a peer, and shows each stage as it ends. */
final class StagesPanel extends JPanel {
    private final SetupBar setup;
    private final Conversations conversations;
    private final Signal repaint;
    private final Runnable reveal;
    private final Choice<Mode> mode = new Choice<>("Scheme", List.of(), Mode::title);
    private final Paragraph explanation = new Paragraph("", Style.MUTED, Style.SMALL);
    private final TextBox text = new TextBox("Lab text", "Up to 16 KiB", 2);
    private final JLabel textCaption = Widgets.caption("&Text", text);
    private final JTextField message = Widgets.field("Message point", "x, y");
    private final JLabel messageCaption = Widgets.caption("&Message point M", message);
    private final JTextField hash = Widgets.field("Hash e", "a number, taken mod n");
    private final JLabel hashCaption = Widgets.caption("Hash &e", hash);
    private final JTextField privateKey = Widgets.field("Private key d", "random");
    private final JLabel privateKeyCaption = Widgets.caption("d", privateKey);
    private final JTextField nonce = Widgets.field("Nonce k", "random");
    private final JLabel nonceCaption = Widgets.caption("&k", nonce);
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
        super(Widgets.layout("insets 12 20 6 14, gap 14", "[230!,fill][grow,fill]", "[grow,fill]"));
        this.setup = setup;
        this.conversations = conversations;
        this.repaint = repaint;
        this.reveal = reveal;
        text.setText("Hello, curve!");
        mode.addActionListener(event -> refresh());
        setup.onCurveChange(this::curveChanged);
        offerModes();
        List.of(message, hash, privateKey, nonce).forEach(field -> field.addActionListener(event -> runHere.doClick()));

        JPanel form = Widgets.panel("wrap, gapy 4", "[grow,fill]", "");
        form.add(Widgets.caption("&Scheme", mode));
        form.add(mode);
        form.add(explanation, "wmin 0");
        form.add(textCaption, "gaptop 4");
        form.add(text.scroller(), "wmin 0, h 0:240:240");
        form.add(messageCaption, "gaptop 4");
        form.add(message, "w 0:0:");
        form.add(hashCaption, "gaptop 4");
        form.add(hash, "w 0:0:");
        form.add(privateKeyCaption, "split 4, growx 0, gaptop 4");
        form.add(privateKey, "w 0:0:, growx");
        form.add(nonceCaption, "growx 0");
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
        Mode chosen = mode.value();
        List.of(textCaption, text.scroller()).forEach(part -> part.setVisible(chosen.takesText()));
        List.of(messageCaption, message).forEach(part -> part.setVisible(chosen == Mode.ELGAMAL_ON_A_POINT));
        List.of(hashCaption, hash).forEach(part -> part.setVisible(chosen == Mode.ECDSA_ON_A_HASH));
        privateKeyCaption.setText(chosen == Mode.ECDH ? "dA" : "d");
        nonceCaption.setText(chosen == Mode.ECDH ? "dB" : "k");
        Widgets.named(privateKey, chosen == Mode.ECDH ? "Private key dA" : "Private key d");
        Widgets.named(nonce, chosen == Mode.ECDH ? "Private key dB" : "Nonce k");
        List<Conversation> peers = conversations.list().stream()
                .filter(conversation -> conversation.lab().isPresent())
                .toList();
        peer.setOptions(peers);
        peer.setVisible(chosen.takesText() && !peers.isEmpty());
        runWithPeer.setVisible(chosen.takesText() && !peers.isEmpty());
        noPeer.setVisible(chosen.takesText() && peers.isEmpty());
        List.of(runHere, runWithPeer, agree).forEach(button -> button.setEnabled(!tasks.isBusy()));
        explanation.update(chosen.explanation());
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
        TypedExperiment typed = typed();
        Consumer<Stage> onStage = begin(typed.curve().describe(), typed.engine(), false);
        tasks.run(
                "Working…",
                progress -> typed.run(onStage, progress),
                unlessOvertaken(agreed -> report(typed.mode(), agreed)));
    }

    private void report(Mode ran, boolean agreed) {
        String outcome = switch (ran) {
            case ELGAMAL_ON_A_POINT -> "The point came through unchanged";
            case ECDSA_ON_A_HASH -> "The signature was made and verified";
            case ECDH -> "A and B reached the same point";
            default -> "The text came through unchanged";
        };
        if (agreed) {
            tasks.notice().success(outcome + ", in " + stages.totalTime() + ".");
        } else {
            tasks.notice().error("The two sides ended with different results.");
        }
    }

    private void runWithPeer() {
        TypedExperiment typed = typed();
        String name = peer.value().title();
        LabChannel channel = peer.value().lab().orElseThrow();
        Consumer<Stage> onStage = begin(typed.curve().describe(), typed.engine(), false);
        tasks.run(
                "Exchanging, once they agree in their Lab…",
                progress -> {
                    channel.propose(typed.withText(), typed.engine(), onStage, progress);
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

    private TypedExperiment typed() {
        JTextComponent input =
                mode.value().takesText() ? text : mode.value() == Mode.ELGAMAL_ON_A_POINT ? message : hash;
        return new TypedExperiment(
                setup.curve(), mode.value(), setup.engine(), input.getText(), privateKey.getText(), nonce.getText());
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
