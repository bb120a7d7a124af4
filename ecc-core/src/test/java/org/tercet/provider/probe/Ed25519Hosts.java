package org.tercet.provider.probe;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import net.i2p.crypto.eddsa.EdDSAEngine;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.jsse.provider.BouncyCastleJsseProvider;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.bouncycastle.tls.SignatureAndHashAlgorithm;
import org.bouncycastle.tls.crypto.TlsCertificate;
import org.bouncycastle.tls.crypto.impl.jcajce.JcaDefaultTlsCredentialedSigner;
import org.bouncycastle.tls.crypto.impl.jcajce.JcaTlsCrypto;
import org.bouncycastle.tls.crypto.impl.jcajce.JcaTlsCryptoProvider;
import org.tercet.provider.TercetProvider;

/** Libraries that are particular about Ed25519 keys. The arguments are providers, each of which is put first in turn. */
public final class Ed25519Hosts {
    private static final char[] PASSWORD = TlsPeer.PASSWORD.toCharArray();

    private Ed25519Hosts() {}

    public static void main(String[] arguments) throws Exception {
        // The JDK cannot open its own key stores once BouncyCastle is first.
        KeyStore file = KeyStore.getInstance(Path.of("Ed25519.p12").toFile(), PASSWORD);
        Key stored = file.getKey("mykey", PASSWORD);
        for (String name : arguments) {
            switch (name) {
                case "Tercet" -> TercetProvider.install();
                case "BC" -> Security.insertProviderAt(new BouncyCastleProvider(), 1);
                case "BC-last" -> Security.addProvider(new BouncyCastleProvider());
                case "i2p" ->
                    Security.insertProviderAt(
                            (Provider) Class.forName("net.i2p.crypto.eddsa.EdDSASecurityProvider")
                                    .getConstructor()
                                    .newInstance(),
                            1);
                default -> throw new IllegalArgumentException(name);
            }
        }
        if (List.of(arguments).contains("i2p")) {
            i2p();
        } else {
            sshd();
            bouncyCastleTls(
                    stored,
                    file.getCertificate("mykey").getEncoded(),
                    List.of(arguments).contains("BC"));
        }
    }

    private static void i2p() throws Exception {
        KeyPair pair = KeyPairGenerator.getInstance("EdDSA").generateKeyPair();
        EdDSAEngine engine = new EdDSAEngine();
        engine.initSign(pair.getPrivate());
        byte[] signature = engine.signOneShot(new byte[1]);
        engine.initVerify(pair.getPublic());
        System.out.println("i2p " + engine.verifyOneShot(new byte[1], signature));
    }

    private static void sshd() throws Exception {
        SimpleGeneratorHostKeyProvider hostKey = new SimpleGeneratorHostKeyProvider(
                Path.of(ProcessHandle.current().pid() + ".key"));
        hostKey.setAlgorithm("Ed25519");
        try (SshServer server = SshServer.setUpDefaultServer();
                SshClient client = SshClient.setUpDefaultClient()) {
            server.setHost("127.0.0.1");
            server.setKeyPairProvider(hostKey);
            server.setPasswordAuthenticator((user, password, session) -> true);
            server.start();
            client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
            client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
            client.start();
            Duration limit = Duration.ofMillis(TlsPeer.TIMEOUT_MILLIS);
            try (ClientSession session = client.connect("user", "127.0.0.1", server.getPort())
                    .verify(limit)
                    .getSession()) {
                session.addPasswordIdentity("password");
                session.auth().verify(limit);
                System.out.println("sshd " + KeyUtils.getKeyType(session.getServerKey()));
            }
        }
    }

    private static void bouncyCastleTls(Key stored, byte[] certificate, boolean bouncyCastleLeads) throws Exception {
        StringWriter pem = new StringWriter();
        try (JcaPEMWriter writer = new JcaPEMWriter(pem)) {
            writer.writeObject(new JcaPKCS8Generator((PrivateKey) stored, null));
        }
        PrivateKey key = new JcaPEMKeyConverter()
                .getPrivateKey((PrivateKeyInfo) new PEMParser(new StringReader(pem.toString())).readObject());
        Certificate[] chain = {
            CertificateFactory.getInstance("X.509", "BC").generateCertificate(new ByteArrayInputStream(certificate))
        };
        // Its own API for TLS judges a key by its algorithm's name, which a key store would change.
        JcaTlsCrypto crypto = new JcaTlsCryptoProvider().create(new SecureRandom());
        var tlsChain =
                new org.bouncycastle.tls.Certificate(new TlsCertificate[] {crypto.createCertificate(certificate)});
        if (bouncyCastleLeads) {
            new JcaDefaultTlsCredentialedSigner(null, crypto, key, tlsChain, SignatureAndHashAlgorithm.ed25519);
        }
        KeyStore store = KeyStore.getInstance("BKS");
        store.load(null, null);
        store.setKeyEntry("mykey", key, PASSWORD, chain);
        Security.setProperty("ssl.KeyManagerFactory.algorithm", "PKIX");
        Security.insertProviderAt(new BouncyCastleJsseProvider(), 1);
        TlsPeer.talkToItself(store);
    }
}
