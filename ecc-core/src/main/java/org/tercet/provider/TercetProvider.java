package org.tercet.provider;

import java.security.InvalidParameterException;
import java.security.Provider;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tercet.scheme.Hash;
import org.tercet.scheme.SignatureFormat;

/**
 * The JCA provider {@code Tercet}, on the tuned engine: EC keys, ECDH and ECDSA on every named curve of 224 bits or
 * more, and Ed25519 and X25519.
 *
 * <pre>{@code
 * Security.insertProviderAt(new TercetProvider(), 1);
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
        addEcdsa("SHA224", oids("1.2.840.10045.4.3.1"));
        addEcdsa("SHA256", oids("1.2.840.10045.4.3.2"));
        addEcdsa("SHA384", oids("1.2.840.10045.4.3.3"));
        addEcdsa("SHA512", oids("1.2.840.10045.4.3.4"));
        for (Service service : Service25519.all(this)) {
            putService(service);
        }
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
        public Object newInstance(@Nullable Object parameter) {
            if (parameter != null) {
                throw new InvalidParameterException(getType() + " takes no constructor parameter.");
            }
            return switch (simpleName) {
                case "EcKeyPairGenerator" -> new EcKeyPairGenerator();
                case "EcKeyFactory" -> new EcKeyFactory();
                case "EcAlgorithmParameters" -> new EcAlgorithmParameters();
                case "EcdhKeyAgreement" -> new EcdhKeyAgreement();
                case "EcdsaSignature" -> new EcdsaSignature(hash(), format());
                default -> throw new IllegalStateException("There is no service " + simpleName + ".");
            };
        }

        /** The services judge keys themselves, and also take one that is only its encoding. */
        @Override
        public boolean supportsParameter(@Nullable Object parameter) {
            return true;
        }

        private @Nullable Hash hash() {
            return switch (getAlgorithm().substring(0, getAlgorithm().indexOf("with"))) {
                case "SHA224" -> Hash.SHA_224;
                case "SHA256" -> Hash.SHA_256;
                case "SHA384" -> Hash.SHA_384;
                case "SHA512" -> Hash.SHA_512;
                default -> null;
            };
        }

        private SignatureFormat format() {
            return getAlgorithm().endsWith(FIXED_WIDTH) ? SignatureFormat.FIXED_WIDTH : SignatureFormat.DER;
        }
    }
}
