package org.tercet.provider;

import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECParameterSpec;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.format.internal.Der;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hash;
import org.tercet.scheme.SignatureFormat;

/** Every {@code Signature} of the provider: ECDSA with hedged nonces, over SHA-1, SHA-2, SHA-3 or no hash. */
final class EcdsaSignature extends SignatureSpi {
    private static final String OTHER_CURVE = "The parameters are not those of the key's curve.";

    private final Hash hash;
    private final MessageDigest digest;
    private final SignatureFormat format;
    private @Nullable EcPrivateKey signingKey;
    private @Nullable EcPublicKey verifyingKey;
    private @Nullable AlgorithmParameterSpec parameters;

    /** Takes the hash as JCA names it in a signature: {@code NONE}, {@code SHA256} or {@code SHA3-256}. */
    EcdsaSignature(String hashName, SignatureFormat format) throws NoSuchAlgorithmException {
        this.digest = hashName.equals("NONE")
                ? new RawDigest()
                : MessageDigest.getInstance(hashName.contains("-") ? hashName : hashName.replace("SHA", "SHA-"));
        this.format = format;
        // With hedged nonces, the scheme's hash sets only the length of a digest.
        this.hash = switch (hashName) {
            case "SHA1" -> Hash.SHA_1;
            case "SHA224", "SHA3-224" -> Hash.SHA_224;
            case "SHA256", "SHA3-256" -> Hash.SHA_256;
            case "SHA384", "SHA3-384" -> Hash.SHA_384;
            default -> Hash.SHA_512;
        };
    }

    @Override
    protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
        engineInitSign(key, null);
    }

    @Override
    protected void engineInitSign(PrivateKey key, @Nullable SecureRandom random) throws InvalidKeyException {
        reset();
        EcPrivateKey ours = JcaPrivateKey.from(key).key();
        requireFit(ours.curve());
        signingKey = ours;
        appRandom = random;
    }

    @Override
    protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
        reset();
        EcPublicKey ours = JcaPublicKey.from(key).key();
        requireFit(ours.curve());
        verifyingKey = ours;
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
        Ecdsa ecdsa = scheme(signingKey.curve());
        return (appRandom == null ? ecdsa : ecdsa.withRandom(appRandom))
                .signDigest(signingKey, finishDigest(signingKey.curve()));
    }

    @Override
    protected boolean engineVerify(byte @Nullable [] signature) throws SignatureException {
        if (verifyingKey == null) {
            throw new SignatureException("There is no key to verify with: call initVerify first.");
        }
        EcPublicKey key = verifyingKey;
        byte[] value = finishDigest(key.curve());
        if (signature == null) {
            throw new SignatureException("The signature is null.");
        }
        if (scheme(key.curve()).verifyDigest(key, value, signature)) {
            return true;
        }
        // As in the JDK, only bad DER throws. A signature made on a wider curve is merely false.
        if (format == SignatureFormat.DER && !format.matches(key.curve(), signature) && !isTwoNumbers(signature)) {
            throw new SignatureException("The bytes are not an ECDSA signature in DER.");
        }
        return false;
    }

    private static boolean isTwoNumbers(byte[] signature) {
        try {
            Der der = Der.parseStrictly(signature);
            return der.size() == 2
                    && der.integer(0).signum() >= 0
                    && der.integer(1).signum() >= 0;
        } catch (InvalidInputException malformed) {
            return false;
        }
    }

    private Ecdsa scheme(Curve curve) {
        return Ecdsa.on(curve).withHash(hash).withFormat(format);
    }

    private byte[] finishDigest(Curve curve) throws SignatureException {
        byte[] value = digest.digest();
        if (value.length > RawDigest.MAX_BYTES) {
            throw new SignatureException("NONEwithECDSA takes a digest of at most 64 bytes: hash the message first.");
        }
        return digest instanceof RawDigest ? RawDigest.widenVarTime(value, curve) : value;
    }

    /** Some certificates repeat the key's curve in the signature's algorithm, and the JDK passes it on. */
    @Override
    protected void engineSetParameter(@Nullable AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        if (spec != null && !(spec instanceof ECParameterSpec)) {
            throw new InvalidAlgorithmParameterException("ECDSA takes no parameters but its key's ECParameterSpec.");
        }
        if ((signingKey != null && !fits(spec, signingKey.curve()))
                || (verifyingKey != null && !fits(spec, verifyingKey.curve()))) {
            throw new InvalidAlgorithmParameterException(OTHER_CURVE);
        }
        parameters = JdkKeys.signaturesKeepParameters() ? spec : null;
    }

    @Override
    protected @Nullable AlgorithmParameters engineGetParameters() {
        if (parameters == null) {
            return null;
        }
        try {
            AlgorithmParameters encodable = AlgorithmParameters.getInstance("EC");
            encodable.init(parameters);
            return encodable;
        } catch (GeneralSecurityException e) {
            throw new ProviderException("No installed provider encodes these parameters.", e);
        }
    }

    private void requireFit(Curve curve) throws InvalidKeyException {
        if (!fits(parameters, curve)) {
            throw new InvalidKeyException(OTHER_CURVE);
        }
    }

    private static boolean fits(@Nullable AlgorithmParameterSpec spec, Curve curve) {
        return spec == null || curve.equals(JcaCurves.find(spec).orElse(null));
    }

    @Override
    @Deprecated
    protected void engineSetParameter(String name, Object value) {
        throw new UnsupportedOperationException("ECDSA takes no named parameters.");
    }

    @Override
    @Deprecated
    protected Object engineGetParameter(String name) {
        throw new UnsupportedOperationException("ECDSA takes no named parameters.");
    }
}
