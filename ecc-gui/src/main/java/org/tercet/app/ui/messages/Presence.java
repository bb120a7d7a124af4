package org.tercet.app.ui.messages;

import org.tercet.app.conversation.Conversation;
import org.tercet.app.link.Ending;
import org.tercet.app.peer.Peer;
import org.tercet.app.ui.theme.Palette;

/** A conversation's state in a few words, with the colour that goes with them. */
record Presence(String words, Palette color) {
    static Presence of(Conversation conversation) {
        Peer peer = conversation.peer();
        if (peer.keyChange().isPresent()) {
            return new Presence("Key changed", Palette.DANGER);
        }
        if (peer.isRetrying()) {
            return new Presence("Reconnecting…", Palette.WARNING);
        }
        if (conversation.offers().question().isPresent()) {
            return new Presence("Offers you files", Palette.WARNING);
        }
        return switch (peer.status()) {
            case ONLINE -> new Presence("Connected", Palette.GOOD);
            case CONFIRMING -> new Presence("Compare fingerprints", Palette.WARNING);
            case WAITING_FOR_PEER -> new Presence("Waiting for them", Palette.WARNING);
            case DIALLING -> new Presence("Connecting…", Palette.WARNING);
            case OFFLINE ->
                peer.ending()
                        .filter(Ending::isFailure)
                        .map(ending -> new Presence(
                                ending.cause() == Ending.Cause.LOST ? "Connection lost" : "Could not connect",
                                Palette.DANGER))
                        .orElse(new Presence("Not connected", Palette.MUTED));
        };
    }
}
