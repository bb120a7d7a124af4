package org.tercet.app.ui.crypt;

import java.util.ArrayList;
import java.util.List;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPublicKey;

/** A public key as it is offered in a list. */
record NamedKey(String name, EcPublicKey key) {
    /** The contacts, and then the identity. */
    static List<NamedKey> allIn(Workspace workspace) {
        List<NamedKey> keys = new ArrayList<>();
        workspace.contacts().forEach(contact -> keys.add(new NamedKey(contact.name(), contact.key())));
        workspace.identity().ifPresent(identity -> keys.add(new NamedKey("Myself", identity.publicKey())));
        return keys;
    }
}
