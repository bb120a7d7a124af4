package org.tercet.app.peer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.link.Ending;
import org.tercet.app.store.Contact;
import org.tercet.curve.Curve;
import org.tercet.key.EcPublicKey;

class PeerTest {
    private static final EcPublicKey KEY = EcPublicKey.of(Curve.defaultCurve().generator());

    @Test
    void pausesDoubleUpToHalfAMinute() {
        assertThat(Stream.of(1, 2, 3, 4, 5, 6, 64, Integer.MAX_VALUE)
                        .map(failures -> Peer.pauseAfter(failures).toSeconds()))
                .containsExactly(1L, 2L, 4L, 8L, 16L, 30L, 30L, 30L);
    }

    @Test
    void aContactOnLoopbackIsNeverSought() {
        assertThat(Stream.of("127.0.0.1", "127.0.1.1:7400", "LocalHost", "[::1]:7400", "192.0.2.1", "127.example", null)
                        .map(address -> ContactDialler.isSought(new Contact("a", KEY, address))))
                .containsExactly(false, false, false, false, true, true, true);
    }

    @Test
    void aContactOfAnotherVersionIsCalledAgainOnceItAnnouncesItself() {
        var peer = new Peer(KEY);
        peer.setContact(new Contact("a", KEY, "192.0.2.1"));
        peer.ended(null, new Ending(Ending.Cause.INCOMPATIBLE, "Update Tercet on the other machine."));
        assertThat(peer.untilNextCall(true)).isEmpty();
        assertThat(peer.isStopped()).isTrue();

        peer.appeared();
        assertThat(peer.untilNextCall(true)).isPresent();

        peer.hangUp();
        peer.appeared();
        assertThat(peer.untilNextCall(true)).isEmpty();
    }

    /** The command stands in for macOS's. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theNameIsTheMachinesAndNeverTheUsers(@TempDir Path folder) {
        Path missing = folder.resolve("missing");

        assertThat(Introductions.ownName(missing, Optional.empty(), List.of("echo", "Zoes-MacBook")))
                .isEqualTo("Zoes-MacBook");
        assertThat(Introductions.ownName(missing, Optional.of("DESK-1"), List.of("false")))
                .isEqualTo("DESK-1");
        assertThat(Introductions.ownName(missing, Optional.empty(), List.of(missing.toString())))
                .isEqualTo("peer");
    }
}
