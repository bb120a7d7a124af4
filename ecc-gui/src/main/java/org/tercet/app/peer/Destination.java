package org.tercet.app.peer;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.app.link.Address;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;

/**
 * Where to dial, and who must answer.
 *
 * @param expected the fingerprints of which the peer must have one; if empty, it may be anybody
 * @param label what to call the peer in a message
 */
public record Destination(Address address, List<String> expected, String label) {
    public Destination {
        expected = List.copyOf(expected);
    }

    /** Whoever answers: a known key is let in, and any other is a stranger. */
    public static Destination of(Address address) {
        return new Destination(address, List.of(), address.toString());
    }

    /**
     * Reads an address. A contact's last address expects that contact's key.
     *
     * @throws InvalidInputException if the text is no address
     */
    public static Destination resolve(String text, Contacts contacts) throws IOException {
        Address address = Address.parse(text);
        List<Contact> atAddress = contacts.list().stream()
                .filter(contact -> addressOf(contact).equals(Optional.of(address)))
                .toList();
        return atAddress.isEmpty() ? of(address) : expectingOneOf(address, atAddress);
    }

    /** The same place, where only this fingerprint will do. */
    public Destination expecting(String fingerprint) {
        return new Destination(address, List.of(fingerprint), label);
    }

    private static Destination expectingOneOf(Address address, List<Contact> contacts) {
        return new Destination(
                address,
                contacts.stream().map(contact -> contact.key().fingerprint()).toList(),
                String.join(" or ", contacts.stream().map(Contact::name).toList()));
    }

    /** Where the contact was last reached, if that is known. */
    public static Optional<Address> addressOf(Contact contact) {
        try {
            return Optional.ofNullable(contact.address()).map(Address::parse);
        } catch (InvalidInputException e) {
            // One mistyped address must not stop every other from being dialled.
            return Optional.empty();
        }
    }
}
