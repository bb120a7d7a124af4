package org.tercet.app.ui.messages;

import org.tercet.app.conversation.Conversation;
import org.tercet.app.peer.Peer;
import org.tercet.app.ui.theme.Palette;

/** A conversation's state in a few words, with the colour that goes with them. Calls that come and go do not show. */
record Presence(String words, Palette color) {
    static Presence of(Conversation conversation) {
        Peer peer = conversation.peer();
        if (peer.keyChange().isPresent()) {
            return new Presence("Another key answered", Palette.DANGER);
        }
        if (conversation.offers().question().isPresent()) {
            return new Presence("Offers you files", Palette.WARNING);
        }
        return switch (peer.status()) {
            case ONLINE -> new Presence("Online", Palette.GOOD);
            case CONFIRMING -> new Presence("Compare fingerprints", Palette.WARNING);
            case WAITING_FOR_PEER -> new Presence("Waiting for them", Palette.WARNING);
            case DIALLING, OFFLINE -> new Presence("Offline", Palette.MUTED);
        };
    }
}
