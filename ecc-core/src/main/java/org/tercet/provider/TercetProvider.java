package org.tercet.provider;

import java.security.InvalidParameterException;
import java.security.Provider;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.scheme.Hash;
import org.tercet.scheme.SignatureFormat;

/**
 * The JCA provider {@code Tercet}: EC keys, ECDH and ECDSA on every named curve, on the tuned engine.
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

    /** Creates the provider without installing it. */
    public TercetProvider() {
        super(NAME, "1.0", "Tercet (EC keys, ECDH and ECDSA)");
        List<String> ecAliases = List.of("EllipticCurve", EC_OID, "OID." + EC_OID);
        add("KeyPairGenerator", "EC", ecAliases, EcKeyPairGenerator.class, EcKeyPairGenerator::new);
        add("KeyFactory", "EC", ecAliases, EcKeyFactory.class, EcKeyFactory::new);
        add("AlgorithmParameters", "EC", ecAliases, EcAlgorithmParameters.class, EcAlgorithmParameters::new);
        add("KeyAgreement", "ECDH", List.of(), EcdhKeyAgreement.class, EcdhKeyAgreement::new);
        addEcdsa("NONE", null, List.of());
        addEcdsa("SHA224", Hash.SHA_224, signatureOids(1));
        addEcdsa("SHA256", Hash.SHA_256, signatureOids(2));
        addEcdsa("SHA384", Hash.SHA_384, signatureOids(3));
        addEcdsa("SHA512", Hash.SHA_512, signatureOids(4));
    }

    private static List<String> signatureOids(int lastArc) {
        String oid = "1.2.840.10045.4.3." + lastArc;
        return List.of(oid, "OID." + oid);
    }

    private void addEcdsa(String hashName, @Nullable Hash hash, List<String> oids) {
        addSignature(hashName + "withECDSA", oids, hash, SignatureFormat.DER);
        addSignature(hashName + "withECDSAinP1363Format", List.of(), hash, SignatureFormat.FIXED_WIDTH);
    }

    private void addSignature(String name, List<String> aliases, @Nullable Hash hash, SignatureFormat format) {
        add("Signature", name, aliases, EcdsaSignature.class, () -> new EcdsaSignature(hash, format));
    }

    /** Services are made by a factory rather than by reflection, which is faster and lets their classes stay hidden. */
    private <T> void add(String type, String name, List<String> aliases, Class<T> service, Supplier<T> factory) {
        putService(new Service(this, type, name, service.getName(), aliases, null) {
            @Override
            public Object newInstance(@Nullable Object parameter) {
                if (parameter != null) {
                    throw new InvalidParameterException(type + " takes no constructor parameter.");
                }
                return factory.get();
            }
        });
    }
}
