package org.tercet.provider;

import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECParameterSpec;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hash;
import org.tercet.scheme.SignatureFormat;

/** Every {@code Signature} of the provider: ECDSA with hedged nonces, over a SHA-2 hash or none. */
final class EcdsaSignature extends SignatureSpi {
    private final MessageDigest digest;
    private final SignatureFormat format;
    private @Nullable EcPrivateKey signingKey;
    private @Nullable JcaPublicKey verifyingKey;

    EcdsaSignature(@Nullable Hash hash, SignatureFormat format) {
        this.digest = hash == null ? new RawDigest() : hash.newDigest();
        this.format = format;
    }

    @Override
    protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
        engineInitSign(key, null);
    }

    @Override
    protected void engineInitSign(PrivateKey key, @Nullable SecureRandom random) throws InvalidKeyException {
        reset();
        signingKey = JcaPrivateKey.from(key).key();
        appRandom = random;
    }

    @Override
    protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
        reset();
        verifyingKey = JcaPublicKey.from(key);
    }

    /** Comes first in each init, so that a refused key does not leave the previous one in use. */
    private void reset() {
        digest.reset();
        signingKey = null;
        verifyingKey = null;
    }

    @Override
    protected void engineUpdate(byte input) {
        digest.update(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int count) {
        digest.update(input, offset, count);
    }

    @Override
    protected void engineUpdate(ByteBuffer input) {
        digest.update(input);
    }

    @Override
    protected byte[] engineSign() throws SignatureException {
        if (signingKey == null) {
            throw new SignatureException("There is no key to sign with: call initSign first.");
        }
        Ecdsa ecdsa = Ecdsa.on(signingKey.curve()).withFormat(format);
        return (appRandom == null ? ecdsa : ecdsa.withRandom(appRandom)).signDigest(signingKey, finishDigest());
    }

    @Override
    protected boolean engineVerify(byte[] signature) throws SignatureException {
        if (verifyingKey == null) {
            throw new SignatureException("There is no key to verify with: call initVerify first.");
        }
        EcPublicKey key = verifyingKey.keyForVerifying();
        if (Ecdsa.on(key.curve()).withFormat(format).verifyDigest(key, finishDigest(), signature)) {
            return true;
        }
        // As in the JDK, only bad DER throws. A signature made on a wider curve, up to the widest, is merely false.
        if (format == SignatureFormat.DER && !format.matches(Curve.named("P-521"), signature)) {
            throw new SignatureException("The bytes are not an ECDSA signature in DER.");
        }
        return false;
    }

    private byte[] finishDigest() throws SignatureException {
        byte[] value = digest.digest();
        if (value.length > RawDigest.MAX_BYTES) {
            throw new SignatureException("NONEwithECDSA takes a digest of at most 64 bytes: hash the message first.");
        }
        return value;
    }

    /** Some certificates repeat the key's curve in the signature's algorithm, and the JDK passes it on. */
    @Override
    protected void engineSetParameter(@Nullable AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        if (spec != null && !(spec instanceof ECParameterSpec)) {
            throw new InvalidAlgorithmParameterException("ECDSA takes no parameters.");
        }
    }

    @Override
    protected @Nullable AlgorithmParameters engineGetParameters() {
        return null;
    }

    @Override
    @Deprecated
    protected void engineSetParameter(String name, Object value) {
        throw new InvalidParameterException("ECDSA takes no parameters.");
    }

    @Override
    @Deprecated
    protected Object engineGetParameter(String name) {
        throw new InvalidParameterException("ECDSA takes no parameters.");
    }
}
