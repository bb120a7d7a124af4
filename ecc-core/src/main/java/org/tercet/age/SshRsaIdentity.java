package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.security.GeneralSecurityException;
import java.security.interfaces.RSAPrivateCrtKey;
import java.util.Optional;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;

/** Opens the stanzas of {@link SshRsaRecipient}. */
@DefaultSerializer(JavaSerializer.class)
final class SshRsaIdentity extends Identity {
    private final RSAPrivateCrtKey key;
    private final SshRsaRecipient recipient;

    SshRsaIdentity(RSAPrivateCrtKey key) {
        this.key = key;
        this.recipient = new SshRsaRecipient(key.getModulus(), key.getPublicExponent());
    }

    @Override
    public Recipient recipient() {
        return recipient;
    }

    @Override
    Optional<byte[]> unwrap(Stanza stanza) {
        if (!stanza.type().equals(SshRsaRecipient.TYPE)) {
            return Optional.empty();
        }
        if (stanza.arguments().size() != 1) {
            throw Header.damaged("an ssh-rsa stanza has the wrong number of arguments");
        }
        if (!stanza.arguments().get(0).equals(recipient.tag())
                || stanza.body().length != (key.getModulus().bitLength() + 7) / Byte.SIZE) {
            return Optional.empty();
        }
        try {
            return Optional.of(SshRsaRecipient.cipher(Cipher.DECRYPT_MODE, key).doFinal(stanza.body()))
                    .filter(fileKey -> fileKey.length == Header.FILE_KEY_BYTES);
        } catch (BadPaddingException forSomebodyElse) {
            // Every failure looks the same from outside, since its cause would be an oracle.
            return Optional.empty();
        } catch (GeneralSecurityException e) {
            throw SshRsaRecipient.noCipher(e);
        }
    }

    @Override
    Object writeReplace() {
        return new AgeForm("SshRsaIdentity", key.getEncoded());
    }
}
