package org.tercet.app.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.link.Address;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPublicKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "contacts", description = "List, add, rename and remove the keys that you trust.")
final class ContactsCommand implements Callable<Integer> {
    private final Shell shell;

    ContactsCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        list();
        return 0;
    }

    @Command(name = "list", description = "Print each name, fingerprint, curve and address, with tabs between.")
    void list() throws IOException {
        List<Contact> all = contacts().list();
        for (Contact contact : all) {
            EcPublicKey key = contact.key();
            String address = Objects.requireNonNullElse(contact.address(), "-");
            shell.out()
                    .println(String.join(
                            "\t", contact.name(), key.fingerprint(), key.curve().name(), address));
        }
        if (all.isEmpty()) {
            shell.remark("No contacts yet. Add one with `ecc contacts add NAME PUB`.");
        }
    }

    @Command(name = "add", description = "Trust a public key under a name of your choice.")
    void add(
            @Parameters(index = "0", paramLabel = "NAME", description = "Your name for the contact.") String name,
            @Parameters(index = "1", paramLabel = "PUB", description = "The contact's key file.") String keyFile,
            @Option(
                            names = "--address",
                            paramLabel = "HOST[:PORT]",
                            converter = AddressConverter.class,
                            description = "Where the contact listens.")
                    @Nullable
                    String address,
            @Mixin KeyOptions keys,
            @Mixin WeakOption weak)
            throws IOException {
        Contact contact = new Contact(name, keys.find(keyFile, shell).publicKey(), address);
        keys.requireUsed();
        weak.check(contact.key());
        contacts().add(contact);
        shell.remark("Added " + contact.name() + ". Compare all of this fingerprint with the owner's:\n"
                + contact.key().fingerprint());
    }

    @Command(name = "rename", description = "Give a contact another name.")
    void rename(
            @Parameters(index = "0", paramLabel = "NAME", description = "The present name.") String name,
            @Parameters(index = "1", paramLabel = "NEW", description = "The new name.") String newName)
            throws IOException {
        contacts().rename(name, newName);
    }

    @Command(name = "address", description = "Set where a contact listens, or forget it.")
    void address(
            @Parameters(index = "0", paramLabel = "NAME", description = "The contact.") String name,
            @Parameters(
                            index = "1",
                            arity = "0..1",
                            paramLabel = "HOST[:PORT]",
                            converter = AddressConverter.class,
                            description = "The new address.")
                    @Nullable
                    String address)
            throws IOException {
        contacts().setAddress(contacts().require(name).key(), address);
    }

    @Command(name = "show", description = "Print a contact's public key.")
    void show(@Parameters(paramLabel = "NAME", description = "The contact.") String name) throws IOException {
        shell.out().print(KeyFiles.toPem(contacts().require(name).key()));
    }

    @Command(name = "remove", description = "Stop trusting a contact.")
    void remove(@Parameters(paramLabel = "NAME", description = "The contact.") String name) throws IOException {
        contacts().remove(name);
    }

    private Contacts contacts() {
        return shell.home().contacts();
    }

    static final class AddressConverter implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            try {
                return Address.parse(text).toString();
            } catch (InvalidInputException e) {
                throw new TypeConversionException(
                        "\"" + text + "\" is not an address; give HOST, HOST:PORT or [IPV6]:PORT");
            }
        }
    }
}
