package org.tercet.app.conversation.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.store.Home;
import org.tercet.app.store.OldIdentity;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Deletes an old identity, unless stored conversations may still be encrypted to it. */
public final class OldIdentityDeletion {
    private OldIdentityDeletion() {}

    /** Gives the present identity's key, and those of the old ones that are at hand. */
    @FunctionalInterface
    public interface Keys {
        List<EcPrivateKey> get() throws IOException;
    }

    /** The keys are asked for only if conversations are stored. */
    public static void delete(Home home, OldIdentity old, Keys keys) throws IOException {
        if (isNeeded(home.directory().resolve(ConversationStore.ROOT), old.publicKey(), keys)) {
            throw new InvalidInputException("Stored conversations may still be encrypted to it, so it was not deleted."
                    + " Open them in the window first, which moves them to your present identity. To give them up"
                    + " instead, delete " + FileNames.display(old.path()) + " yourself.");
        }
        home.identity().delete(old);
    }

    /** An age file does not name its recipient, so one that opens with no key at hand may be for a locked one. */
    private static boolean isNeeded(Path root, Optional<EcPublicKey> old, Keys keys) throws IOException {
        if (old.isPresent()
                && !ConversationStore.list(root.resolve(old.get().fingerprint()), "*.age")
                        .isEmpty()) {
            return true;
        }
        List<Path> files = ConversationStore.list(root.resolve(ConversationStore.KEYS), "*.age");
        List<EcPrivateKey> atHand = files.isEmpty() ? List.of() : keys.get();
        List<EcPrivateKey> itself = atHand.stream()
                .filter(key -> old.equals(Optional.of(key.publicKey())))
                .toList();
        for (Path file : files) {
            byte[] sealed = Files.readAllBytes(file);
            if (itself.isEmpty()
                    ? Keyring.decrypt(sealed, atHand).isEmpty()
                    : Keyring.decrypt(sealed, itself).isPresent()) {
                return true;
            }
        }
        return false;
    }
}
