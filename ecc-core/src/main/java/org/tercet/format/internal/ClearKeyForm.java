package org.tercet.format.internal;

import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** A form that has its public part in the clear, even if the secret is locked. */
public interface ClearKeyForm extends KeyForm {
    AnyPublicKey publicKey();

    /** Going through the private key shows whether the two halves belong together. */
    @Override
    default AnyPublicKey publicKey(char @Nullable [] passphrase) {
        return hasOpenPrivateKey() ? privateKey(null).publicKey() : publicKey();
    }

    /** Whether there is a private part that needs no passphrase. */
    boolean hasOpenPrivateKey();

    /** The private key with this secret, which must belong to the public part. */
    default AnyPrivateKey matching(byte[] secret) {
        AnyPrivateKey key = publicKey() instanceof EcPublicKey ec
                ? EcPrivateKey.fromBytes(ec.curve(), secret)
                : Algorithm25519.find(publicKey().algorithm()).orElseThrow().privateKey(secret);
        if (!key.publicKey().equals(publicKey())) {
            throw Points.mismatch();
        }
        return key;
    }

    static InvalidInputException publicOnly() {
        return new InvalidInputException("This is a public key, and a private key is needed.");
    }

    static InvalidInputException unsupported(String type) {
        return new InvalidInputException(
                "This key's type is " + shown(type) + ", which is not supported. EC, Ed25519 and X25519 keys are.");
    }

    static InvalidInputException several() {
        return new InvalidInputException("This holds several keys. Put the one that you mean in a file of its own.");
    }

    /** A name from the file, fit to be quoted in a message. */
    static String shown(String name) {
        return name.substring(0, Math.min(name.length(), 48)).replaceAll("[^ -~]", "?");
    }
}
