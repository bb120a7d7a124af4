package org.tercet.provider;

import java.io.ByteArrayOutputStream;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.EdDSAParameterSpec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tercet.format.internal.Algorithm25519;
import org.tercet.tuned.edwards.PublicPoint;
import org.tercet.tuned.edwards.Scalars25519;

/** {@code Signature.Ed25519} and {@code EdDSA}. As in the JDK, the message is kept in memory until it is complete. */
final class Signature25519 extends SignatureSpi {
    private static final int HALF = JcaKey25519.BYTES;

    private final OtherProviders others;

    /** One of ours, if the caller's key could be converted. */
    private @Nullable Key key;

    /** Null for plain Ed25519. */
    private @Nullable AlgorithmParameterSpec parameters;

    /** Set while another provider serves the key or the parameters. */
    private @Nullable Signature next;

    /** Null until the first update. It stays empty while another provider serves. */
    private @Nullable ByteArrayOutputStream message;

    Signature25519(OtherProviders others) {
        this.others = others;
    }

    @Override
    protected void engineInitSign(PrivateKey privateKey) throws InvalidKeyException {
        init(privateKey);
    }

    @Override
    protected void engineInitVerify(PublicKey publicKey) throws InvalidKeyException {
        init(publicKey);
    }

    private void init(@Nullable Key given) throws InvalidKeyException {
        // Cleared first, so that a refused key does not leave the previous one in use.
        key = null;
        next = null;
        message = null;
        if (given == null) {
            throw new InvalidKeyException("The key is null.");
        }
        JcaKey25519 ours = JcaKeys25519.from(Algorithm25519.ED25519, given);
        if (ours instanceof JcaKey25519.EdPublic publicKey) {
            publicKey.key();
        }
        Key chosen = ours != null ? ours : given;
        if (ours == null || parameters != null) {
            next = others.first(setUp(chosen, parameters), InvalidKeyException.class, InvalidKeyException::new);
        }
        key = chosen;
    }

    @Override
    protected void engineSetParameter(@Nullable AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        if (spec == null) {
            return;
        }
        if (message != null && spec instanceof EdDSAParameterSpec) {
            throw new InvalidParameterException("The parameters cannot change in the middle of a message.");
        }
        boolean plain = spec instanceof EdDSAParameterSpec ed
                && !ed.isPrehash()
                && ed.getContext().isEmpty();
        if (plain && (key == null || isOurs(key))) {
            next = null;
        } else if (message != null) {
            throw new InvalidAlgorithmParameterException("The parameters cannot change in the middle of a message.");
        } else {
            next = others.first(
                    setUp(key, plain ? null : spec),
                    InvalidAlgorithmParameterException.class,
                    InvalidAlgorithmParameterException::new);
        }
        parameters = plain ? null : spec;
    }

    private static boolean isOurs(Key key) {
        return key instanceof JcaKey25519 ours && ours.curve == Algorithm25519.ED25519;
    }

    private static OtherProviders.Attempt<Signature> setUp(@Nullable Key key, @Nullable AlgorithmParameterSpec spec) {
        return (name, provider) -> {
            Signature signature = Signature.getInstance(name, provider);
            if (spec != null) {
                signature.setParameter(spec);
            }
            if (key instanceof PrivateKey privateKey) {
                signature.initSign(privateKey);
            } else if (key instanceof PublicKey publicKey) {
                signature.initVerify(publicKey);
            }
            return signature;
        };
    }

    @Override
    protected void engineUpdate(byte input) throws SignatureException {
        engineUpdate(new byte[] {input}, 0, 1);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int count) throws SignatureException {
        if (message == null) {
            message = new ByteArrayOutputStream();
        }
        if (next != null) {
            next.update(input, offset, count);
        } else {
            message.write(input, offset, count);
        }
    }

    @Override
    protected byte[] engineSign() throws SignatureException {
        byte[] whole = takeMessage();
        if (next != null) {
            return next.sign();
        }
        if (key instanceof JcaKey25519.EdPrivate ours) {
            return ours.key.sign(whole);
        }
        throw new SignatureException("There is no key to sign with: call initSign first.");
    }

    @Override
    protected boolean engineVerify(byte @Nullable [] signature) throws SignatureException {
        byte[] whole = takeMessage();
        if (next != null) {
            return next.verify(signature);
        }
        if (!(key instanceof JcaKey25519.EdPublic ours)) {
            throw new SignatureException("There is no key to verify with: call initVerify first.");
        }
        if (signature == null || signature.length != 2 * HALF) {
            throw new SignatureException("An Ed25519 signature has 64 bytes, but this has "
                    + (signature == null ? 0 : signature.length) + ".");
        }
        try {
            if (ours.key().verifyVarTime(whole, signature.clone())) {
                return true;
            }
        } catch (InvalidKeyException e) {
            throw new SignatureException(e.getMessage(), e);
        }
        // As in the JDK, a malformed signature throws, and only a wrong one is false.
        if (!Scalars25519.isReduced(Arrays.copyOfRange(signature, HALF, 2 * HALF))) {
            throw new SignatureException("The signature's S is not below the order of the curve.");
        }
        if (PublicPoint.decodeVarTime(Arrays.copyOf(signature, HALF)).isEmpty()) {
            throw new SignatureException("The signature's R is not a point of the curve.");
        }
        return false;
    }

    private byte[] takeMessage() {
        byte[] whole = message == null ? new byte[0] : message.toByteArray();
        message = null;
        return whole;
    }

    @Override
    protected @Nullable AlgorithmParameters engineGetParameters() {
        return null;
    }

    @Override
    @Deprecated
    protected void engineSetParameter(String name, Object value) {
        throw new UnsupportedOperationException("Ed25519 has no named parameters.");
    }

    @Override
    @Deprecated
    protected Object engineGetParameter(String name) {
        throw new UnsupportedOperationException("Ed25519 has no named parameters.");
    }
}
