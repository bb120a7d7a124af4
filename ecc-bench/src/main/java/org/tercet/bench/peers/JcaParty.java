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
import org.tercet.curve.Curve;

/** What an application does with one provider on one curve. The same code drives every provider. */
final class JcaParty {
    private static final Map<String, String> JCA_NAMES =
            Map.of("P-256", "secp256r1", "P-384", "secp384r1", "P-521", "secp521r1");

    private final Provider provider;
    private final String curve;
    private final KeyFactory factory;
    private final Signature signature;
    private final KeyAgreement agreement;

    JcaParty(Peer peer, String curve) throws GeneralSecurityException {
        this.provider = peer.provider();
        this.curve = curve;
        factory = KeyFactory.getInstance(is25519(curve) ? curve : "EC", provider);
        signature = Signature.getInstance(is25519(curve) ? Peer.ED25519 : ecdsa(curve), provider);
        agreement = KeyAgreement.getInstance(is25519(curve) ? Peer.X25519 : "ECDH", provider);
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

    PrivateKey adopt(PrivateKey foreign) throws GeneralSecurityException {
        return factory.generatePrivate(new PKCS8EncodedKeySpec(foreign.getEncoded()));
    }

    byte[] sign(PrivateKey key, byte[] message) throws GeneralSecurityException {
        signature.initSign(key);
        signature.update(message);
        return signature.sign();
    }

    boolean verify(byte[] encodedKey, byte[] message, byte[] signed) throws GeneralSecurityException {
        signature.initVerify(decode(encodedKey));
        signature.update(message);
        return signature.verify(signed);
    }

    byte[] agree(PrivateKey key, byte[] encodedPeerKey) throws GeneralSecurityException {
        agreement.init(key);
        agreement.doPhase(decode(encodedPeerKey), true);
        return agreement.generateSecret();
    }

    private PublicKey decode(byte[] encoded) throws GeneralSecurityException {
        return factory.generatePublic(new X509EncodedKeySpec(encoded));
    }

    private static String ecdsa(String curve) {
        return "SHA" + Math.min(512, 8 * Curve.named(curve).fieldBytes()) + "withECDSA";
    }
}
