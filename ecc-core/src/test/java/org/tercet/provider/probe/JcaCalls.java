package org.tercet.provider.probe;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.interfaces.ECKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Callable;
import javax.crypto.KeyAgreement;
import javax.crypto.SecretKey;

/**
 * Makes JCA calls that name no provider, and prints each as {@code call => outcome}. It knows nothing of Tercet. Its
 * folder has {@code keys.p12}, and {@code inputs.properties} with keys and signatures in hex.
 */
public final class JcaCalls {
    private static final HexFormat HEX = HexFormat.of();
    private static final char[] PASSWORD = TlsPeer.PASSWORD.toCharArray();
    private static final String ECDSA = "SHA256withECDSA";

    private final Properties inputs = new Properties();
    private final PrivateKey own;
    private final ECPublicKey open;

    private JcaCalls() throws Exception {
        try (var in = Files.newInputStream(Path.of("inputs.properties"))) {
            inputs.load(in);
        }
        own = factory().generatePrivate(new PKCS8EncodedKeySpec(input("private.secp256r1")));
        open = (ECPublicKey) factory().generatePublic(new X509EncodedKeySpec(input("public.secp256r1")));
    }

    public static void main(String[] arguments) throws Exception {
        JcaCalls calls = new JcaCalls();
        calls.services();
        calls.generators();
        calls.decoding();
        calls.specs();
        calls.signatures();
        calls.agreements();
        calls.stores();
    }

    private void services() {
        for (Provider.Service suns : Security.getProvider("SunEC").getServices()) {
            String name = suns.getType() + "." + suns.getAlgorithm();
            Provider.Service first = Security.getProviders(name)[0].getService(suns.getType(), suns.getAlgorithm());
            for (String attribute : List.of("SupportedCurves", "SupportedKeyClasses", "ImplementedIn", "KeySize")) {
                note(name + " " + attribute, () -> first.getAttribute(attribute));
            }
        }
        note("provider of keys", () -> factory().getProvider());
        note("provider of a generator", () -> KeyPairGenerator.getInstance("EC").getProvider());
        note("provider of a signature", () -> signer(ECDSA).getProvider());
        note("provider of an agreement", () -> agreement().getProvider());
        note("text of a key", () -> open);
    }

    private void generators() {
        note("default key", () -> describe(KeyPairGenerator.getInstance("EC").generateKeyPair()));
        for (int size : new int[] {-1, 0, 160, 192, 255, 256, 283, 384, 521, 2048}) {
            note("generate " + size + " bits", () -> {
                KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
                generator.initialize(size);
                return describe(generator.generateKeyPair());
            });
        }
        for (String name :
                "secp256r1,NIST P-256,X9.62 prime256v1,1.3.132.0.34,secp521r1,secp256k1,secp160r1,sect283k1,x"
                        .split(",")) {
            note("generate " + name, () -> describe(generate(new ECGenParameterSpec(name), null)));
            note("parameters " + name, () -> {
                AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
                parameters.init(new ECGenParameterSpec(name));
                return parameters + HEX.formatHex(parameters.getEncoded());
            });
        }
        note("generate by value", () -> describe(generate(byValue(open.getParams()), null)));
        note("generate null", () -> describe(generate(null, null)));
        note("generate X25519", () -> describe(generate(NamedParameterSpec.X25519, null)));
        for (String name : List.of("secp256r1", "secp384r1", "secp521r1", "Ed25519", "X25519")) {
            note("keys from a seed on " + name, () -> keysFromASeed(name));
        }
    }

    /** Several, so that the source must be left as the JDK leaves it. */
    private static String keysFromASeed(String name) throws GeneralSecurityException {
        SecureRandom seeded = SecureRandom.getInstance("SHA1PRNG");
        seeded.setSeed(1);
        boolean ec = name.startsWith("sec");
        KeyPairGenerator generator = KeyPairGenerator.getInstance(ec ? "EC" : name);
        generator.initialize(ec ? new ECGenParameterSpec(name) : new NamedParameterSpec(name), seeded);
        StringBuilder keys = new StringBuilder();
        for (int i = 0; i < 8; i++) {
            KeyPair pair = generator.generateKeyPair();
            keys.append(HexFormat.of().formatHex(pair.getPrivate().getEncoded()));
            keys.append(HexFormat.of().formatHex(pair.getPublic().getEncoded()));
        }
        return keys.toString();
    }

    private void decoding() {
        for (String name : inputs.stringPropertyNames()) {
            if (name.startsWith("private.")) {
                note("decode " + name, () -> describe(new PKCS8EncodedKeySpec(input(name))));
            } else if (name.startsWith("public.")) {
                note("decode " + name, () -> describe(new X509EncodedKeySpec(input(name))));
            }
        }
    }

    private void specs() throws GeneralSecurityException {
        ECParameterSpec curve = open.getParams();
        for (BigInteger secret :
                List.of(BigInteger.ZERO, BigInteger.ONE, BigInteger.ONE.shiftLeft(255), curve.getOrder())) {
            note("secret " + secret, () -> describe(new ECPrivateKeySpec(secret, curve)));
        }
        note("point", () -> describe(new ECPublicKeySpec(open.getW(), curve)));
        note("parameters by value", () -> {
            ECParameterSpec given = byValue(curve);
            return ((ECKey) factory().generatePublic(new ECPublicKeySpec(open.getW(), given))).getParams() == given;
        });
        note("point off the curve", () -> describe(offCurve()));
        note(
                "compressed point",
                () -> factory()
                        .generatePublic(new X509EncodedKeySpec(input("public.compressed")))
                        .getEncoded());
        note(
                "point off the curve, with no failover",
                () -> KeyFactory.getInstance("EC", factory().getProvider())
                        .generatePublic(offCurve())
                        .getEncoded());
        note("foreign spec", () -> describe(new RSAPublicKeySpec(BigInteger.TEN, BigInteger.TEN)));
        note("null spec", () -> factory().generatePublic(null));
        note("translate null", () -> factory().translateKey(null));
        note("translate Ed25519", () -> factory().translateKey(edwards().getPublic()));
        Key suns = sunFactory().generatePrivate(new PKCS8EncodedKeySpec(input("private.withPoint")));
        for (Key key : List.of(own, open, suns)) {
            String name = key.getFormat() + " of " + key.getEncoded().length;
            note("translate " + name, () -> factory().translateKey(key).getEncoded());
            for (Class<? extends KeySpec> type : List.of(
                    KeySpec.class,
                    EncodedKeySpec.class,
                    X509EncodedKeySpec.class,
                    PKCS8EncodedKeySpec.class,
                    ECPublicKeySpec.class,
                    ECPrivateKeySpec.class)) {
                note(name + " as " + type.getSimpleName(), () -> {
                    KeySpec spec = factory().getKeySpec(key, type);
                    return spec.getClass() + describe(spec);
                });
            }
        }
    }

    private void signatures() {
        for (String name : inputs.stringPropertyNames()) {
            if (name.startsWith("signature.")) {
                note(
                        "verify " + name,
                        () -> verify(name.contains("fixed") ? ECDSA + "inP1363Format" : ECDSA, open, input(name)));
            }
        }
        for (String name :
                List.of("NONEwithECDSA", "SHA1withECDSA", "SHA512withECDSAinP1363Format", "SHA3-256withECDSA")) {
            note("sign " + name, () -> verify(name, open, signer(name).sign()));
        }
        note("verify null", () -> verify(ECDSA, open, null));
        note(
                "verify off the curve",
                () -> verify(ECDSA, factory().generatePublic(offCurve()), input("signature.good")));
        note("verify with Ed25519", () -> verify(ECDSA, edwards().getPublic(), input("signature.good")));
        note("verify with null", () -> verify(ECDSA, null, input("signature.good")));
        note("sign uninitialized", () -> Signature.getInstance(ECDSA).sign());
        note("sign into a short buffer", () -> signer(ECDSA).sign(new byte[8], 0, 8));
        note("clone a signature", () -> signer(ECDSA).clone());
        note("parameters of a signature", () -> signer(ECDSA).getParameters());
        note("named parameter", this::namedParameter);
        for (String name : List.of("secp256r1", "secp384r1")) {
            note("set parameter " + name, () -> {
                Signature signer = signer(ECDSA);
                signer.setParameter(parameters(name));
                return verify(ECDSA, open, signer.sign()) + " " + signer.getParameters();
            });
            note("set parameter before the key " + name, () -> {
                Signature signer = Signature.getInstance(ECDSA);
                signer.setParameter(parameters(name));
                signer.initSign(own);
                return verify(ECDSA, open, signer.sign());
            });
        }
    }

    private void agreements() throws GeneralSecurityException {
        note("agree", () -> agreed(open).generateSecret());
        for (String algorithm : new String[] {"TlsPremasterSecret", "Generic", "AES", null}) {
            note("agree as " + algorithm, () -> agreed(open).generateSecret(algorithm));
        }
        note("agree into a short buffer", () -> agreed(open).generateSecret(new byte[32], 1));
        note("agree twice", () -> agreed(open).doPhase(open, true));
        note("agree in phases", () -> agreement().doPhase(open, false));
        note("agree too early", () -> agreement().generateSecret());
        note("agree off the curve", () -> agreed(factory().generatePublic(offCurve())));
        note("agree with a private key", () -> agreed(own));
        note("agree with null", () -> agreed(null));
        PublicKey wider = factory().generatePublic(new X509EncodedKeySpec(input("public.secp384r1")));
        note("agree across curves", () -> agreed(wider));
        if (Runtime.version().feature() >= 21) {
            note("the JDK's KEM", this::encapsulate);
        }
    }

    private void stores() throws Exception {
        KeyStore original = KeyStore.getInstance(Path.of("keys.p12").toFile(), PASSWORD);
        Certificate certificate = original.getCertificate("me");
        note("certificate", () -> {
            certificate.verify(certificate.getPublicKey());
            return describe(new X509EncodedKeySpec(certificate.getPublicKey().getEncoded()));
        });
        for (String type : List.of("PKCS12", "JKS", "JCEKS")) {
            note("store " + type, () -> {
                KeyStore store = KeyStore.getInstance(type);
                store.load(null, null);
                store.setKeyEntry("me", original.getKey("me", PASSWORD), PASSWORD, new Certificate[] {certificate});
                ByteArrayOutputStream saved = new ByteArrayOutputStream();
                store.store(saved, PASSWORD);
                store.load(new ByteArrayInputStream(saved.toByteArray()), PASSWORD);
                Key key = store.getKey("me", PASSWORD);
                return HEX.formatHex(key.getEncoded()) + key.equals(original.getKey("me", PASSWORD));
            });
        }
    }

    /** Decodes a key, and gives all that can be seen of it, also beside the same key from SunEC. */
    private static String describe(KeySpec spec) throws Exception {
        boolean secret = spec instanceof PKCS8EncodedKeySpec || spec instanceof ECPrivateKeySpec;
        Key key = secret ? factory().generatePrivate(spec) : factory().generatePublic(spec);
        Key suns = secret ? sunFactory().generatePrivate(spec) : sunFactory().generatePublic(spec);
        ECParameterSpec parameters = ((ECKey) key).getParams();
        byte[] serialized = serialize(key);
        return List.of(
                        key.getAlgorithm(),
                        key.getFormat(),
                        HEX.formatHex(key.getEncoded()),
                        secret
                                ? ((ECPrivateKey) key).getS()
                                : ((ECPublicKey) key).getW().getAffineY(),
                        parameters,
                        parameters.equals(((ECKey) suns).getParams()),
                        key.hashCode(),
                        key.equals(suns),
                        suns.equals(key),
                        Arrays.equals(serialized, serialize(suns)),
                        key.equals(new ObjectInputStream(new ByteArrayInputStream(serialized)).readObject()))
                .toString();
    }

    /** What does not depend on chance. */
    private static String describe(KeyPair pair) throws GeneralSecurityException {
        PrivateKey secret = pair.getPrivate();
        Key suns = sunFactory()
                .generatePrivate(new ECPrivateKeySpec(((ECPrivateKey) secret).getS(), ((ECKey) secret).getParams()));
        return ((ECKey) pair.getPublic()).getParams() + " " + pair.getPublic().getEncoded().length + " "
                + secret.equals(suns) + suns.equals(secret) + (suns.hashCode() == secret.hashCode());
    }

    private static void note(String call, Callable<Object> action) {
        Object outcome;
        try {
            outcome = action.call();
        } catch (Exception e) {
            outcome = "throws " + e.getClass().getSimpleName();
        }
        if (outcome instanceof SecretKey key) {
            outcome = key.getAlgorithm() + HEX.formatHex(key.getEncoded());
        }
        String text = outcome instanceof byte[] bytes ? HEX.formatHex(bytes) : String.valueOf(outcome);
        System.out.println(call + " => " + text.replace('\n', ' '));
    }

    @SuppressWarnings("deprecation")
    private Object namedParameter() throws GeneralSecurityException {
        return signer(ECDSA).getParameter("any");
    }

    /** By reflection, since JDK 17 has no KEM. It needs the public half of our private key. */
    private Object encapsulate() throws ReflectiveOperationException {
        Class<?> type = Class.forName("javax.crypto.KEM");
        Object kem = type.getMethod("getInstance", String.class).invoke(null, "DHKEM");
        Object sender = type.getMethod("newEncapsulator", PublicKey.class).invoke(kem, open);
        Object sent = sender.getClass().getMethod("encapsulate").invoke(sender);
        Object receiver = type.getMethod("newDecapsulator", PrivateKey.class).invoke(kem, own);
        Object received = receiver.getClass()
                .getMethod("decapsulate", byte[].class)
                .invoke(receiver, sent.getClass().getMethod("encapsulation").invoke(sent));
        return received.equals(sent.getClass().getMethod("key").invoke(sent));
    }

    private byte[] input(String name) {
        return HEX.parseHex(inputs.getProperty(name));
    }

    private KeySpec offCurve() {
        return new ECPublicKeySpec(new ECPoint(BigInteger.ONE, BigInteger.ONE), open.getParams());
    }

    private Signature signer(String algorithm) throws GeneralSecurityException {
        Signature signer = Signature.getInstance(algorithm);
        signer.initSign(own);
        return signer;
    }

    /** Every signature here is of the empty message. */
    private static boolean verify(String algorithm, PublicKey key, byte[] signature) throws GeneralSecurityException {
        Signature verifier = Signature.getInstance(algorithm);
        verifier.initVerify(key);
        return verifier.verify(signature);
    }

    private KeyAgreement agreement() throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(own);
        return agreement;
    }

    private KeyAgreement agreed(Key peer) throws GeneralSecurityException {
        KeyAgreement agreement = agreement();
        agreement.doPhase(peer, true);
        return agreement;
    }

    private static KeyPair generate(AlgorithmParameterSpec spec, SecureRandom random) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(spec, random);
        return generator.generateKeyPair();
    }

    private static ECParameterSpec parameters(String name) throws GeneralSecurityException {
        AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
        parameters.init(new ECGenParameterSpec(name));
        return parameters.getParameterSpec(ECParameterSpec.class);
    }

    private static ECParameterSpec byValue(ECParameterSpec named) {
        return new ECParameterSpec(named.getCurve(), named.getGenerator(), named.getOrder(), named.getCofactor());
    }

    private static KeyPair edwards() throws GeneralSecurityException {
        return KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
    }

    private static KeyFactory factory() throws GeneralSecurityException {
        return KeyFactory.getInstance("EC");
    }

    private static KeyFactory sunFactory() throws GeneralSecurityException {
        return KeyFactory.getInstance("EC", "SunEC");
    }

    private static byte[] serialize(Object object) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return bytes.toByteArray();
    }
}
