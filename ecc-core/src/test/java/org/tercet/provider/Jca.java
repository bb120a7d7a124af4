package org.tercet.provider;

import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import javax.crypto.KeyAgreement;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.tercet.curve.Curve;
import org.tercet.provider.probe.TlsPeer;

/** JCA's calls, one line each, on a chosen provider. */
final class Jca {
    static final Provider TERCET = new TercetProvider();
    static final Provider SUN = Security.getProvider("SunEC");
    static final Provider BOUNCY = new BouncyCastleProvider();
    static final byte[] MESSAGE = "a message of exactly 32 bytes...".getBytes(StandardCharsets.US_ASCII);

    private Jca() {}

    static List<Curve> curves() {
        return Curve.all().stream()
                .filter(curve -> curve.order().bitLength() >= 224)
                .toList();
    }

    static KeyPair generate(Provider provider, String curve) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", provider);
        generator.initialize(new ECGenParameterSpec(curve));
        return generator.generateKeyPair();
    }

    static byte[] sign(Provider provider, String algorithm, PrivateKey key) throws GeneralSecurityException {
        Signature signer = Signature.getInstance(algorithm, provider);
        signer.initSign(key);
        signer.update(MESSAGE);
        return signer.sign();
    }

    static boolean verify(Provider provider, String algorithm, PublicKey key, byte[] signature)
            throws GeneralSecurityException {
        Signature verifier = Signature.getInstance(algorithm, provider);
        verifier.initVerify(key);
        verifier.update(MESSAGE);
        return verifier.verify(signature);
    }

    /** A PKCS#12 store with a P-256 key of SunEC's under the alias "me", and its self-signed certificate. */
    static void writeStore(Path file) throws Exception {
        KeyPair pair = generate(SUN, "secp256r1");
        X500Principal name = new X500Principal("CN=me");
        Date end = Date.from(Instant.now().plus(Duration.ofDays(1)));
        Certificate certificate = new JcaX509CertificateConverter()
                .getCertificate(
                        new JcaX509v3CertificateBuilder(name, BigInteger.ONE, new Date(0), end, name, pair.getPublic())
                                .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate())));
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        // Few rounds, since every TLS connection unlocks the key anew.
        var lock = new KeyStore.PasswordProtection(
                TlsPeer.PASSWORD.toCharArray(),
                "PBEWithHmacSHA256AndAES_256",
                new PBEParameterSpec(new byte[20], 2, new IvParameterSpec(new byte[16])));
        store.setEntry("me", new KeyStore.PrivateKeyEntry(pair.getPrivate(), new Certificate[] {certificate}), lock);
        try (OutputStream out = Files.newOutputStream(file)) {
            store.store(out, TlsPeer.PASSWORD.toCharArray());
        }
    }

    static byte[] agree(Provider provider, PrivateKey own, PublicKey peer) throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH", provider);
        agreement.init(own);
        agreement.doPhase(peer, true);
        return agreement.generateSecret();
    }
}
