package org.tercet.key;

import org.tercet.curve.Curve;
import org.tercet.serial.SerialForm;

/** The serialized form of the library's keys. */
final class KeyForm extends SerialForm {
    private static final long serialVersionUID = 1;

    KeyForm(String kind, Object... parts) {
        super(kind, parts);
    }

    @Override
    protected Object build(String kind) {
        return switch (kind) {
            case "EcPublicKey" -> EcPublicKey.decode(part(0, Curve.class), bytes(1));
            case "EcPrivateKey" -> EcPrivateKey.fromBytes(part(0, Curve.class), bytes(1));
            case "Ed25519PublicKey" -> Ed25519PublicKey.decode(bytes(0));
            case "Ed25519PrivateKey" -> Ed25519PrivateKey.fromBytes(bytes(0));
            case "X25519PublicKey" -> X25519PublicKey.decode(bytes(0));
            case "X25519PrivateKey" -> X25519PrivateKey.fromBytes(bytes(0));
            default -> throw unknownKind();
        };
    }
}
