package org.tercet.app.conversation.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.io.Passphrases;
import org.tercet.app.store.Home;
import org.tercet.app.store.OldIdentity;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

class OldIdentityDeletionTest {
    @TempDir
    Path folder;

    private Home home;
    private EcPrivateKey first;
    private OldIdentity old;
    private final EcPrivateKey second = EcPrivateKey.generate(Curve.defaultCurve());

    @BeforeEach
    void replaceTheIdentity() throws IOException {
        home = Home.at(folder);
        first = home.identity().load(Passphrases.NONE);
        home.identity().replace(second, null);
        old = home.identity().old().get(0);
    }

    @Test
    void itStaysUntilItsConversationsHaveBeenTakenOver() throws IOException {
        ConversationStore.open(folder, first, List.of(), problem -> {}).close();
        assertRefused(List.of(second, first));
        assertRefused(List.of(second));

        ConversationStore.open(folder, second, List.of(first), problem -> {}).close();
        OldIdentityDeletion.delete(home, old, () -> List.of(second));
        assertThat(old.path()).doesNotExist();
    }

    @Test
    void itStaysWhileConversationsOfVersionOneAreForIt() throws IOException {
        Path stored = folder.resolve("conversations").resolve(first.publicKey().fingerprint());
        Files.createFile(Files.createDirectories(stored).resolve("peer.age"));
        assertRefused(List.of(second));
    }

    private void assertRefused(List<EcPrivateKey> atHand) {
        assertThatThrownBy(() -> OldIdentityDeletion.delete(home, old, () -> atHand))
                .hasMessageContaining("Stored conversations may still be encrypted to it");
        assertThat(old.path()).exists();
    }
}
