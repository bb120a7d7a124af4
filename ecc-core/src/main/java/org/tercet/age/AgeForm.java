package org.tercet.age;

import org.tercet.format.internal.RsaKeys;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.serial.SerialForm;

/** The serialized form of recipients and identities. */
final class AgeForm extends SerialForm {
    private static final long serialVersionUID = 1;

    AgeForm(String kind, Object... parts) {
        super(kind, parts);
    }

    @Override
    protected Object build(String kind) {
        return switch (kind) {
            case "Recipient" -> Recipient.parse(part(0, String.class));
            case "Identity" -> Identity.parse(part(0, String.class));
            case "HpkeRecipient" -> Recipient.of(part(0, EcPublicKey.class));
            case "HpkeIdentity" -> Identity.of(part(0, EcPrivateKey.class));
            case "SshEd25519Identity" -> Identity.ofSsh(part(0, Ed25519PrivateKey.class));
            case "SshRsaIdentity" -> Identity.ofSsh(RsaKeys.fromPkcs8(part(0, byte[].class)));
            case "PassphraseRecipient" -> Recipient.ofPassphrase(part(0, char[].class), part(1, Integer.class));
            case "PassphraseIdentity" -> Identity.ofPassphrase(part(0, char[].class));
            default -> throw unknownKind();
        };
    }
}
