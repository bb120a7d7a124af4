package org.tercet.bench.peers;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Map;
import javax.crypto.KeyAgreement;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;

/** What an application does with one provider on one curve. The same code drives every provider. */
final class JcaParty {
    private static final Map<String, String> JCA_NAMES =
            Map.of("P-256", "secp256r1", "P-384", "secp384r1", "P-521", "secp521r1");

    private final Provider provider;
    private final String curve;
    private final KeyFactory factory;
    private @Nullable Signature signature;
    private @Nullable KeyAgreement agreement;

    JcaParty(Peer peer, String curve) throws GeneralSecurityException {
        this.provider = peer.provider();
        this.curve = curve;
        factory = KeyFactory.getInstance(is25519(curve) ? curve : "EC", provider);
    }

    static boolean is25519(String curve) {
        return curve.equals(Peer.X25519) || curve.equals(Peer.ED25519);
    }

    KeyPairGenerator newGenerator() throws GeneralSecurityException {
        if (is25519(curve)) {
            return KeyPairGenerator.getInstance(curve, provider);
        }
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", provider);
        generator.initialize(new ECGenParameterSpec(JCA_NAMES.getOrDefault(curve, curve)));
        return generator;
    }

    PrivateKey decodePrivate(byte[] encoded) throws GeneralSecurityException {
        return factory.generatePrivate(new PKCS8EncodedKeySpec(encoded));
    }

    PublicKey decode(byte[] encoded) throws GeneralSecurityException {
        return factory.generatePublic(new X509EncodedKeySpec(encoded));
    }

    byte[] sign(PrivateKey key, byte[] message) throws GeneralSecurityException {
        Signature signer = signature();
        signer.initSign(key);
        signer.update(message);
        return signer.sign();
    }

    boolean verify(PublicKey key, byte[] message, byte[] signed) throws GeneralSecurityException {
        Signature verifier = signature();
        verifier.initVerify(key);
        verifier.update(message);
        return verifier.verify(signed);
    }

    byte[] agree(PrivateKey key, PublicKey peerKey) throws GeneralSecurityException {
        if (agreement == null) {
            agreement = KeyAgreement.getInstance(is25519(curve) ? curve : "ECDH", provider);
        }
        agreement.init(key);
        agreement.doPhase(peerKey, true);
        return agreement.generateSecret();
    }

    /** Made on first use, like the agreement, since a provider may have only one of the two. */
    private Signature signature() throws GeneralSecurityException {
        if (signature == null) {
            signature = Signature.getInstance(is25519(curve) ? curve : ecdsa(curve), provider);
        }
        return signature;
    }

    private static String ecdsa(String curve) {
        return "SHA" + Math.min(512, 8 * Curve.named(curve).fieldBytes()) + "withECDSA";
    }
}
