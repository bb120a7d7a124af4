package org.tercet.age;

import static org.tercet.age.PassphraseRecipient.MAX_WORK_FACTOR;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.format.internal.Spellings;

/** Opens the stanza of {@link PassphraseRecipient}. */
@DefaultSerializer(JavaSerializer.class)
final class PassphraseIdentity extends Identity {
    private final char[] passphrase;

    PassphraseIdentity(char[] passphrase) {
        this.passphrase = passphrase.clone();
    }

    /** Checks the whole stanza, so that nobody is asked for a passphrase that could not be used. */
    static int workFactor(Stanza stanza) {
        stanza.requireShape(2);
        salt(stanza);
        String digits = stanza.arguments().get(1);
        if (!digits.matches("[1-9][0-9]{0,8}")) {
            throw Header.damaged("the passphrase's work factor is not a number");
        }
        int workFactor = Integer.parseInt(digits);
        if (workFactor > MAX_WORK_FACTOR) {
            throw new InvalidInputException("The message's passphrase has the work factor " + workFactor
                    + ", and the limit is " + MAX_WORK_FACTOR + ", which takes 4 GiB.");
        }
        return workFactor;
    }

    @Override
    public Recipient recipient() {
        return Recipient.ofPassphrase(passphrase);
    }

    /** Throws {@link PassphraseException} if the passphrase is wrong. */
    @Override
    Optional<byte[]> unwrap(Stanza stanza) {
        if (!stanza.type().equals(PassphraseRecipient.TYPE)) {
            return Optional.empty();
        }
        int workFactor = workFactor(stanza);
        return Optional.of(Spellings.unlock(
                passphrase,
                spelling -> PassphraseRecipient.wrapKey(spelling, salt(stanza), workFactor)
                        .open(stanza.body())
                        .orElseThrow(() -> new PassphraseException("Wrong passphrase, or the header was changed."))));
    }

    private static byte[] salt(Stanza stanza) {
        return stanza.argument(0, PassphraseRecipient.SALT_BYTES, "the passphrase's salt");
    }

    @Override
    public String toString() {
        return "Identity[a passphrase]";
    }

    @Override
    Object writeReplace() {
        return new AgeForm("PassphraseIdentity", passphrase);
    }
}
