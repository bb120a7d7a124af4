package org.tercet.app.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import org.tercet.app.io.ProcessText;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;

/** The names that two machines suggest to each other when they pair, and the contact that results. */
public final class Introductions {
    private static final int MAX_NAME_CHARACTERS = 40;

    private Introductions() {}

    /** This machine's short name, and never its user's. No name server is asked. */
    public static String ownName() {
        return ownName(
                Path.of("/proc/sys/kernel/hostname"),
                ProcessText.variable("COMPUTERNAME"),
                List.of("/usr/sbin/scutil", "--get", "LocalHostName"));
    }

    /** Each system has one of these sources. */
    static String ownName(Path onLinux, Optional<String> onWindows, List<String> onMacOs) {
        String host;
        try {
            if (Files.exists(onLinux)) {
                host = Files.readString(onLinux);
            } else if (onWindows.isPresent()) {
                host = onWindows.get();
            } else {
                try (InputStream answer = new ProcessBuilder(onMacOs).start().getInputStream()) {
                    host = new String(answer.readAllBytes(), UTF_8);
                }
            }
        } catch (IOException nameless) {
            host = "";
        }
        return plain(host.replaceFirst("(?s)\\..*", ""));
    }

    /** Makes the peer a contact, unless it is one. A name that is taken gets a number. */
    public static Contact save(Contacts contacts, Connection connection, String name) throws IOException {
        Optional<Contact> known = contacts.byKey(connection.peer());
        if (known.isPresent()) {
            return known.get();
        }
        String free = name;
        for (int number = 2; isTaken(contacts, free); number++) {
            free = name + "-" + number;
        }
        var contact = new Contact(
                free,
                connection.peer(),
                connection.dialAddress().map(Address::toString).orElse(null));
        contacts.add(contact);
        return contact;
    }

    /** A name is tried before an address, so one that is a contact's host would take the calls meant for that contact. */
    private static boolean isTaken(Contacts contacts, String name) throws IOException {
        return contacts.byName(name).isPresent()
                || contacts.list().stream()
                        .flatMap(contact -> Destination.addressOf(contact).stream())
                        .anyMatch(address -> address.host().equalsIgnoreCase(name));
    }

    /** Only letters, digits, {@code _} and {@code -} stay, so that a name cannot pass for a domain or an IP address. */
    public static String plain(String suggested) {
        String name = Normalizer.normalize(suggested, Normalizer.Form.NFC).replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-");
        name = name.substring(
                0, name.offsetByCodePoints(0, Math.min(name.codePointCount(0, name.length()), MAX_NAME_CHARACTERS)));
        name = name.replaceAll("^-|-$", "");
        return name.isEmpty() || name.equalsIgnoreCase("localhost") ? "peer" : name;
    }
}
