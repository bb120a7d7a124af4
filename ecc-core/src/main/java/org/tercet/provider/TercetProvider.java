package org.tercet.provider;

import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tercet.scheme.SignatureFormat;

/**
 * The JCA provider {@code Tercet}, on the tuned engine: EC keys, ECDH and ECDSA on every named curve of 224 bits or
 * more, and Ed25519 and X25519.
 *
 * <pre>{@code
 * TercetProvider.install();
 * }</pre>
 *
 * <p>It takes other providers' keys, and declines other curves in the way that makes the JDK try the next provider.
 */
public final class TercetProvider extends Provider {
    /** The name under which the provider is installed. */
    public static final String NAME = "Tercet";

    private static final long serialVersionUID = 1;
    private static final String EC_OID = "1.2.840.10045.2.1";
    private static final String FIXED_WIDTH = "inP1363Format";

    /** SunEC's, since programs read them from whichever provider is first. */
    private static final Map<String, String> EC_ATTRIBUTES = Map.of(
            "ImplementedIn", "Software",
            "KeySize", "256",
            "SupportedKeyClasses", "java.security.interfaces.ECPublicKey|java.security.interfaces.ECPrivateKey");

    private static final String SUPPORTED_CURVES = "[secp256r1,NIST P-256,X9.62 prime256v1,1.2.840.10045.3.1.7]"
            + "|[secp384r1,NIST P-384,1.3.132.0.34]|[secp521r1,NIST P-521,1.3.132.0.35]";

    private transient @Nullable LoaderWatch watch;
    private final transient Installation installation = new Installation(this);

    /** Creates the provider without installing it. */
    public TercetProvider() {
        super(NAME, "2.0", "Tercet (EC keys, ECDH, ECDSA, Ed25519 and X25519)");
        List<String> ecAliases = List.of("EllipticCurve", EC_OID, "OID." + EC_OID);
        Map<String, String> withCurves = new HashMap<>(EC_ATTRIBUTES);
        withCurves.put("SupportedCurves", SUPPORTED_CURVES);
        add("KeyPairGenerator", "EC", "EcKeyPairGenerator", ecAliases, EC_ATTRIBUTES);
        add("KeyFactory", "EC", "EcKeyFactory", ecAliases, EC_ATTRIBUTES);
        add("AlgorithmParameters", "EC", "EcAlgorithmParameters", ecAliases, withCurves);
        add("KeyAgreement", "ECDH", "EcdhKeyAgreement", List.of(), EC_ATTRIBUTES);
        addEcdsa("NONE", List.of());
        addEcdsa("SHA1", oids("1.2.840.10045.4.1"));
        addEcdsa("SHA224", oids("1.2.840.10045.4.3.1"));
        addEcdsa("SHA256", oids("1.2.840.10045.4.3.2"));
        addEcdsa("SHA384", oids("1.2.840.10045.4.3.3"));
        addEcdsa("SHA512", oids("1.2.840.10045.4.3.4"));
        addEcdsa("SHA3-224", oids("2.16.840.1.101.3.4.3.9"));
        addEcdsa("SHA3-256", oids("2.16.840.1.101.3.4.3.10"));
        addEcdsa("SHA3-384", oids("2.16.840.1.101.3.4.3.11"));
        addEcdsa("SHA3-512", oids("2.16.840.1.101.3.4.3.12"));
        for (Service service : Service25519.all(this)) {
            putService(service);
        }
        ClassLoader loader = TercetProvider.class.getClassLoader();
        if (loader != null && !loader.equals(ClassLoader.getSystemClassLoader())) {
            // This removes nothing yet, but loads the classes that closing needs while the loader still works.
            installation.close();
            LoaderWatch.linkKeys(this);
            watch = new LoaderWatch(loader);
        }
    }

    /**
     * Puts this copy of the provider first, in place of any other, such as one that an earlier deployment of a web
     * application left behind.
     */
    @SuppressWarnings("LockOnNonEnclosingClassLiteral")
    public static Installation install() {
        TercetProvider provider = new TercetProvider();
        // Copies in other class loaders share no lock of ours.
        synchronized (Security.class) {
            Security.removeProvider(NAME);
            Security.insertProviderAt(provider, 1);
        }
        return provider.installation;
    }

    /** An installed provider. A web application closes it when it stops, so that its classes can be unloaded. */
    public static final class Installation implements AutoCloseable {
        private final Provider provider;

        private Installation(Provider provider) {
            this.provider = provider;
        }

        /** Removes the provider, unless another copy has taken its place. */
        @Override
        @SuppressWarnings({"ReferenceEquality", "LockOnNonEnclosingClassLiteral"})
        public void close() {
            synchronized (Security.class) {
                // Not equals, since copies of a provider have equal entries.
                if (Security.getProvider(NAME) == provider) {
                    Security.removeProvider(NAME);
                }
            }
        }
    }

    /** Has no services once its class loader has been stopped, and then takes itself out of the JVM's list. */
    @Override
    public @Nullable Service getService(String type, String algorithm) {
        Service service = super.getService(type, algorithm);
        if (service != null && watch != null && watch.isStopped()) {
            installation.close();
            return null;
        }
        return service;
    }

    private static List<String> oids(String oid) {
        return List.of(oid, "OID." + oid);
    }

    private void addEcdsa(String hashName, List<String> oids) {
        add("Signature", hashName + "withECDSA", "EcdsaSignature", oids, EC_ATTRIBUTES);
        add("Signature", hashName + "withECDSA" + FIXED_WIDTH, "EcdsaSignature", List.of(), Map.of());
    }

    private void add(String type, String name, String className, List<String> aliases, Map<String, String> attributes) {
        putService(new HiddenService(this, type, name, className, aliases, attributes));
    }

    /**
     * A service whose class is not public. A switch makes it, since reflection cannot and a lambda for each would slow
     * the start of every program that installs the provider.
     */
    private static final class HiddenService extends Service {
        private final String simpleName;

        HiddenService(
                Provider provider,
                String type,
                String name,
                String simpleName,
                List<String> aliases,
                Map<String, String> attributes) {
            super(provider, type, name, "org.tercet.provider." + simpleName, aliases, attributes);
            this.simpleName = simpleName;
        }

        @Override
        public Object newInstance(@Nullable Object parameter) throws NoSuchAlgorithmException {
            if (parameter != null) {
                throw new InvalidParameterException(getType() + " takes no constructor parameter.");
            }
            return switch (simpleName) {
                case "EcKeyPairGenerator" -> new EcKeyPairGenerator();
                case "EcKeyFactory" -> new EcKeyFactory();
                case "EcAlgorithmParameters" -> new EcAlgorithmParameters();
                case "EcdhKeyAgreement" -> new EcdhKeyAgreement();
                case "EcdsaSignature" ->
                    new EcdsaSignature(
                            getAlgorithm().substring(0, getAlgorithm().indexOf("with")), format());
                default -> throw new IllegalStateException("There is no service " + simpleName + ".");
            };
        }

        /** The services judge keys themselves, and also take one that is only its encoding. */
        @Override
        public boolean supportsParameter(@Nullable Object parameter) {
            return true;
        }

        private SignatureFormat format() {
            return getAlgorithm().endsWith(FIXED_WIDTH) ? SignatureFormat.FIXED_WIDTH : SignatureFormat.DER;
        }
    }
}
