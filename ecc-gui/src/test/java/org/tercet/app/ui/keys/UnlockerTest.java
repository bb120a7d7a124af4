package org.tercet.app.ui.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tercet.app.conversation.StalledDisk;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.ui.Offscreen;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Notice;

@Timeout(90)
class UnlockerTest {
    @Test
    void aKeyFileOnAStalledMountHoldsUpNothingElse() throws Exception {
        Offscreen<Notice> screen = new Offscreen<>(600, 100, Notice::new);
        CompletableFuture<String> other = new CompletableFuture<>();

        try (StalledDisk disk = new StalledDisk()) {
            Path file = disk.path(Path.of("key.pem"));
            screen.act(() -> Unlocker.withFile(file, KeyFile::anyPrivateKey, screen.view, screen.view, key -> {}));
            disk.awaitSomebodyStuck();
            Background.runInOrder(() -> "done", other::complete, other::completeExceptionally);

            assertThat(other.get()).isEqualTo("done");
        }
    }
}
