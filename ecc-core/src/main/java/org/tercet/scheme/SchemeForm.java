package org.tercet.scheme;

import java.io.NotSerializableException;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.serial.SerialForm;

/** The serialized form of schemes: a curve and the options, never a source of randomness or an engine. */
final class SchemeForm extends SerialForm {
    private static final long serialVersionUID = 1;

    SchemeForm(String kind, Object... parts) {
        super(kind, parts);
    }

    @Override
    protected Object build(String kind) {
        return switch (kind) {
            case "Ecdsa" -> ecdsa();
            case "RecoverableEcdsa" -> recoverableEcdsa();
            case "Ecnr" -> ecnr();
            case "Ecies" -> ecies();
            case "ElGamal" -> ElGamal.on(curve());
            case "Hpke" -> Hpke.on(curve()).withHash(hash()).withAead(part(2, Hpke.Aead.class));
            case "HpkeX25519" -> Hpke.onX25519().withHash(part(0, Hash.class)).withAead(part(1, Hpke.Aead.class));
            case "HashToCurve" -> HashToCurve.on(curve(), bytes(1));
            default -> throw unknownKind();
        };
    }

    /** Returns the curve of a setting that holds nothing else which would be lost. */
    static Curve curveOf(Setting setting) throws NotSerializableException {
        requireNone(setting.chosenRandom());
        if (!Multiplier.tuned().equals(setting.multiplier())) {
            throw new NotSerializableException(
                    "A scheme with its own Multiplier is not serialized. Call withMultiplier where the scheme is used.");
        }
        return setting.curve();
    }

    static void requireNone(@Nullable SecureRandom chosen) throws NotSerializableException {
        if (chosen != null) {
            throw new NotSerializableException(
                    "A scheme with its own SecureRandom is not serialized, since its copies could repeat nonces. Call withRandom where the scheme is used.");
        }
    }

    private Ecdsa ecdsa() {
        Ecdsa plain = Ecdsa.on(curve()).withHash(hash()).withFormat(part(2, SignatureFormat.class));
        Ecdsa scheme = part(3, Boolean.class) ? plain.deterministic() : plain;
        return part(4, Boolean.class) ? scheme.lowS() : scheme;
    }

    private RecoverableEcdsa recoverableEcdsa() {
        RecoverableEcdsa scheme = RecoverableEcdsa.on(curve()).withHash(hash());
        return part(3, Boolean.class) ? scheme.deterministic() : scheme;
    }

    private Ecnr ecnr() {
        return Ecnr.on(curve()).withHash(hash()).withFormat(part(2, SignatureFormat.class));
    }

    private Ecies ecies() {
        Ecies plain = Ecies.on(curve()).withHash(hash()).withParameters(bytes(2), bytes(3), part(4, Integer.class));
        Ecies scheme = part(5, Boolean.class) ? plain.withCompressedPoint() : plain;
        int aesBits = part(6, Integer.class);
        return aesBits == 0 ? scheme : scheme.withAesCbc(aesBits, bytes(7));
    }

    private Curve curve() {
        return part(0, Curve.class);
    }

    private Hash hash() {
        return part(1, Hash.class);
    }
}
