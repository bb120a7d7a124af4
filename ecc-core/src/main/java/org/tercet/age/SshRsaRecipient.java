package org.tercet.age;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.MGF1ParameterSpec;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.OpenSshKey;
import org.tercet.format.internal.RsaKeys;

/** An RSA SSH key, as the age tool uses it. Its stanza is {@code -> ssh-rsa TAG}, over the file key under RSA-OAEP. */
@DefaultSerializer(JavaSerializer.class)
final class SshRsaRecipient extends Recipient {
    static final String TYPE = "ssh-rsa";

    private static final OAEPParameterSpec PADDING = new OAEPParameterSpec(
            "SHA-256",
            "MGF1",
            MGF1ParameterSpec.SHA256,
            new PSource.PSpecified((Header.VERSION_LINE + "/" + TYPE).getBytes(StandardCharsets.US_ASCII)));

    private final RSAPublicKey key;

    SshRsaRecipient(BigInteger modulus, BigInteger exponent) {
        this.key = RsaKeys.publicKey(modulus, exponent);
    }

    /** Only encrypting asks this, so that what an older program made for a short key still opens. */
    SshRsaRecipient requireStrong() {
        int bits = key.getModulus().bitLength();
        if (bits < RsaKeys.MIN_BITS) {
            throw new InvalidInputException("This RSA key has " + bits + " bits, which is too weak to encrypt to. It"
                    + " needs at least " + RsaKeys.MIN_BITS + ".");
        }
        return this;
    }

    String tag() {
        return Stanza.sshTag(OpenSshKey.of(key).blob());
    }

    @Override
    Stanza wrap(byte[] fileKey) {
        requireStrong();
        try {
            return new Stanza(
                    TYPE, List.of(tag()), cipher(Cipher.ENCRYPT_MODE, key).doFinal(fileKey));
        } catch (GeneralSecurityException e) {
            throw noCipher(e);
        }
    }

    static Cipher cipher(int mode, Key key) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("RSA/ECB/OAEPPadding");
        cipher.init(mode, key, PADDING, Primitives.RANDOM);
        return cipher;
    }

    static InvalidInputException noCipher(GeneralSecurityException cause) {
        return new InvalidInputException("This Java platform cannot use this RSA key with OAEP and SHA-256.", cause);
    }

    @Override
    public String toString() {
        return OpenSshKey.of(key).line();
    }

    @Override
    Object writeReplace() {
        return new AgeForm("Recipient", toString());
    }
}
