package org.tercet.app.ui.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.conversation.TextEntry;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.app.ui.Offscreen;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.workspace.Workspace;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

class TranscriptTest {
    private Transcript transcript;
    private Instant now;

    @Test
    void aTimeGainsItsDateAtMidnightWithNothingElseHappening(@TempDir Path folder) {
        Offscreen<JComponent> screen = new Offscreen<>(660, 400, () -> {
            Conversation conversation = conversationIn(folder);
            conversation.send("hello");
            ZoneId here = ZoneId.systemDefault();
            LocalDate day = LocalDate.ofInstant(conversation.entries().get(0).time(), here);
            now = day.plusDays(1).atStartOfDay(here).toInstant().minusMillis(100);
            transcript = new Transcript(
                    conversation,
                    () -> now,
                    entry -> new TextBubble((TextEntry) entry, () -> now, () -> {}, new Notice()));
            return transcript.component();
        });
        screen.act(() -> {
            screen.view.addNotify();
            transcript.showLatest();
        });
        assertThat(screen.ask(() -> status(screen))).matches("\\d\\d:\\d\\d · .*");

        screen.act(() -> now = now.plusMillis(100));

        screen.await("the date", () -> status(screen).matches("\\d+ [A-Z][a-z]{2} .*"));
        screen.act(screen.view::removeNotify);
    }

    private static Conversation conversationIn(Path folder) {
        Workspace workspace = new Workspace(Home.at(folder), Background.WORKERS);
        Conversations conversations = new Conversations(workspace);
        workspace.setContacts(List.of(new Contact(
                "Friend", EcPrivateKey.generate(Curve.defaultCurve()).publicKey(), null)));
        return conversations.list().get(0);
    }

    private static String status(Offscreen<?> screen) {
        return screen.showing(JLabel.class).get(0).getText();
    }
}
