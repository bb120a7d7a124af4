package org.tercet.app.keys;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tercet.InvalidInputException;
import org.tercet.age.Recipient;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.format.internal.AgeKeyType;
import org.tercet.format.internal.ClearKeyForm;
import org.tercet.format.internal.KeyList;
import org.tercet.format.internal.SshPublicLine;
import org.tercet.key.EcPrivateKey;

/**
 * Finds the key that the user names. A name that is both a contact's and a file's is refused: {@code contact:NAME} is
 * always the contact, and {@code ./NAME} the file.
 */
public final class KeyLookup {
    private static final String CONTACT = "contact:";

    private KeyLookup() {}

    public static EcPrivateKey privateKey(Path file, Passphrases passphrases) throws IOException {
        return KeyFile.read(file, null, passphrases).privateKey();
    }

    /** The key of a contact, in a file, or in an OpenSSH line that is given in place of a name. */
    public static KeyFile find(String name, Contacts contacts, Opener files) throws IOException {
        KeyFile.refuseSecretAsName(name.strip());
        if (SshPublicLine.begins(name.strip())) {
            return KeyFile.of(name.getBytes(StandardCharsets.UTF_8), null, Passphrases.NONE);
        }
        if (name.startsWith(CONTACT)) {
            return KeyFile.of(contacts.require(name.substring(CONTACT.length())).key());
        }
        Optional<Contact> contact = contact(name, contacts);
        if (contact.isPresent() && isFile(name)) {
            throw new InvalidInputException(name + " is both a contact and a file. Write " + CONTACT + name
                    + " for the contact, or ./" + name + " for the file.");
        }
        return contact.isPresent() ? KeyFile.of(contact.get().key()) : files.open(file(name));
    }

    /** The recipient of an {@code age1…} string, or none if its type is not supported, which is told in a sentence. */
    public static List<Recipient> ageRecipient(String key, Consumer<String> skipped) {
        String word = key.strip();
        if (KeyList.isSupported(word) || AgeKeyType.ofRecipient(word).isEmpty()) {
            return List.of(Recipient.parse(word));
        }
        skipped.accept(KeyList.notSupported(ClearKeyForm.shown(word) + "…") + " It was left out.");
        return List.of();
    }

    /** Whether this is one of age's keys itself, and not the name of a file or contact. */
    public static boolean isAgeKey(String name) {
        return AgeKeyType.KEY.matcher(name.strip()).matches();
    }

    private static Optional<Contact> contact(String name, Contacts contacts) throws IOException {
        if (name.startsWith("./") || name.startsWith("/")) {
            return Optional.empty();
        }
        try {
            return contacts.byName(name);
        } catch (IOException | InvalidInputException unreadable) {
            // A service with no home of its own must still be able to use bob.pub.
            boolean plainlyAFile = (name.contains(".") || name.contains("/")) && Files.exists(FileNames.parse(name));
            if (plainlyAFile) {
                return Optional.empty();
            }
            throw unreadable;
        }
    }

    private static boolean isFile(String name) {
        try {
            Path file = FileNames.parse(name);
            return Files.exists(file) && !Files.isDirectory(file);
        } catch (InvalidPathException onlyAContactsName) {
            return false;
        }
    }

    private static Path file(String name) {
        if (isAgeKey(name)) {
            throw new InvalidInputException("An age key can only encrypt and decrypt.");
        }
        Path file = FileNames.parse(name);
        if (name.isEmpty() || Files.notExists(file)) {
            throw new InvalidInputException(
                    "There is no such file or contact: " + name + ". `ecc contacts` lists your contacts.");
        }
        return file;
    }

    /** Reads the file that a name turned out to mean. */
    public interface Opener {
        KeyFile open(Path file) throws IOException;
    }
}
