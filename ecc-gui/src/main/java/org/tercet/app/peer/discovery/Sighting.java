package org.tercet.app.peer.discovery;

import org.jspecify.annotations.Nullable;
import org.tercet.app.link.Address;
import org.tercet.key.EcPublicKey;

/**
 * What a listener on the local network says of itself. Anybody there can claim anything. It gives either a name and a
 * fingerprint, or else a tag, and then those two are empty.
 *
 * @param name one short line with no control characters, which must be shown as plain text
 */
public record Sighting(
        String name,
        Address address,
        String fingerprint,
        boolean showsCode,
        @Nullable Tag tag) {
    public boolean isNamed() {
        return tag == null;
    }

    public boolean claims(EcPublicKey key) {
        return tag == null ? fingerprint.equals(key.fingerprint()) : tag.equals(Tag.of(key, tag.instance()));
    }
}
