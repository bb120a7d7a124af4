package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.math.BigInteger;
import java.util.List;
import org.tercet.format.internal.OpenSshKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.number.Octets;

/**
 * An Ed25519 SSH key, as the age tool uses it. Its stanza is {@code -> ssh-ed25519 TAG SHARE}: X25519 with the key's
 * Montgomery form, and again with a tweak that binds the secret to the whole SSH key.
 */
@DefaultSerializer(JavaSerializer.class)
final class SshEd25519Recipient extends Recipient {
    static final String TYPE = "ssh-ed25519";

    private static final String INFO = Header.VERSION_LINE + "/" + TYPE;
    private static final BigInteger P = BigInteger.TWO.pow(255).subtract(BigInteger.valueOf(19));

    private final OpenSshKey key;
    private final X25519PublicKey montgomery;

    SshEd25519Recipient(Ed25519PublicKey key) {
        this.key = OpenSshKey.of(key);
        this.montgomery = montgomeryVarTime(key.encode());
    }

    /** u = (1 + y)/(1 − y), by RFC 7748, section 4.1. A valid key is not the identity, so y is not 1. */
    private static X25519PublicKey montgomeryVarTime(byte[] edwards) {
        BigInteger y = new BigInteger(1, Octets.reversed(edwards)).clearBit(255);
        BigInteger u = BigInteger.ONE
                .add(y)
                .multiply(BigInteger.ONE.subtract(y).modInverse(P))
                .mod(P);
        return X25519PublicKey.decode(Octets.reversed(Octets.fromVarTime(u, X25519Recipient.KEY_BYTES)));
    }

    String tag() {
        return Stanza.sshTag(key.blob());
    }

    @Override
    Stanza wrap(byte[] fileKey) {
        X25519PrivateKey ephemeral = X25519PrivateKey.generate(Primitives.RANDOM);
        byte[] share = ephemeral.publicKey().encode();
        byte[] body = wrapKey(ephemeral.agree(montgomery), share).seal(fileKey);
        return new Stanza(TYPE, List.of(tag(), RawBase64.encode(share)), body);
    }

    WrapKey wrapKey(byte[] sharedSecret, byte[] share) {
        X25519PrivateKey tweak = X25519PrivateKey.fromBytes(Primitives.hkdf(new byte[0], key.blob(), INFO));
        byte[] tweaked = tweak.agree(X25519PublicKey.decode(sharedSecret));
        return new WrapKey(Primitives.hkdf(tweaked, Primitives.concat(share, montgomery.encode()), INFO));
    }

    @Override
    public String toString() {
        return key.line();
    }

    @Override
    Object writeReplace() {
        return new AgeForm("Recipient", toString());
    }
}
