package org.tercet.app.ui.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.link.Address;
import org.tercet.app.peer.discovery.Sighting;
import org.tercet.app.store.Home;
import org.tercet.app.ui.Offscreen;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.workspace.Workspace;

class AddMachinePanelTest {
    private AddMachinePanel panel;

    @Test
    void onlyAMachineWithACodeIsChosenAndTheChoiceNeverPassesToAnother(@TempDir Path folder) {
        Sighting overIpv6 = new Sighting("desk", Address.parse("[2001:db8::2]:7339"), "d".repeat(40), true, null);
        Sighting overIpv4 = new Sighting("desk", Address.parse("192.0.2.2:7339"), "d".repeat(40), true, null);
        Sighting other = new Sighting("attic", Address.parse("192.0.2.3:7339"), "a".repeat(40), true, null);
        Sighting noCode = new Sighting("server", Address.parse("192.0.2.4:7339"), "5".repeat(40), false, null);
        Offscreen<JComponent> screen = new Offscreen<>(660, 560, () -> {
            Workspace workspace = new Workspace(Home.at(folder), Background.WORKERS);
            Conversations conversations = new Conversations(workspace);
            panel = new AddMachinePanel(workspace, conversations, new Selection(workspace, conversations));
            panel.list(List.of(noCode));
            return panel.component();
        });
        JList<?> machines = screen.ask(() -> screen.showing(JList.class).get(0));

        assertThat(screen.ask(machines::isSelectionEmpty)).isTrue();
        screen.act(() -> panel.list(List.of(noCode, overIpv6)));
        assertThat(screen.<Object>ask(machines::getSelectedValue)).isEqualTo(overIpv6);
        screen.act(() -> panel.list(List.of(other, overIpv4)));
        assertThat(screen.<Object>ask(machines::getSelectedValue)).isEqualTo(overIpv4);
        screen.act(() -> panel.list(List.of(other)));
        assertThat(screen.ask(machines::isSelectionEmpty)).isTrue();
    }
}
