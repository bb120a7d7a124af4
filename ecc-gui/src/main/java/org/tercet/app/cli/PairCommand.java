package org.tercet.app.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.PairingCode;
import org.tercet.app.store.Contact;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code ecc pair}. */
@Command(name = "pair", description = "Become contacts with a peer who shows a pairing code.")
final class PairCommand implements Callable<Integer> {
    private final Shell shell;
    private final LinkConsole console;

    @Parameters(index = "0", paramLabel = "HOST[:PORT]", description = "Where the peer listens; `ecc nearby` finds it.")
    private String target = "";

    @Option(
            names = "--code",
            paramLabel = "CODE",
            required = true,
            converter = Code.class,
            description = "The six digits that the peer shows.")
    private String code = "";

    @Option(names = "--name", paramLabel = "NAME", description = "Your name for the peer. By default, its machine's.")
    private @Nullable String name;

    @Mixin
    private final IdentityOptions identity = new IdentityOptions();

    static final class Code implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            try {
                return PairingCode.parse(text);
            } catch (InvalidInputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    PairCommand(Shell shell) {
        this.shell = shell;
        this.console = new LinkConsole(shell);
    }

    @Override
    public Integer call() throws Exception {
        Address address = Address.parse(target);
        EcPrivateKey key = identity.privateKey(shell);
        Destination destination = destination(address, key.publicKey());
        var events = new Events();
        return console.withLink(key, events, () -> {}, link -> {
            Connection connection = link.pair(destination, code);
            if (!events.opened.get()) {
                Ending ending = connection.ending().get();
                throw new TercetException(
                        ending.cause() == Ending.Cause.KEY_CHANGED
                                ? "You have a contact named " + name + " with another key. Choose another --name."
                                : ending.message());
            }
            String saved = console.nameOf(connection);
            if (name != null && !saved.equals(name)) {
                shell.home().contacts().rename(saved, name);
            }
            console.paired(connection);
            return 0;
        });
    }

    /** Whatever would stop the contact from being saved is found now, while the code is unused. */
    private Destination destination(Address address, EcPublicKey anyKey) throws IOException {
        shell.home().contacts().list();
        if (name == null) {
            return Destination.of(address);
        }
        return shell.home()
                .contacts()
                .byName(new Contact(name, anyKey, null).name())
                .map(namesake ->
                        Destination.of(address).expecting(namesake.key().fingerprint()))
                .orElseGet(() -> Destination.of(address));
    }

    private final class Events extends LinkConsole.CallEvents {
        Events() {
            super(console);
        }

        @Override
        protected String nameFor(String suggested) {
            return name == null ? suggested : name;
        }
    }
}
