package org.tercet.provider;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyRep;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.number.Octets;

/** How the JDK's own keys are drawn, compared, hashed, encoded and serialized, so that ours can be mixed with them. */
final class JdkKeys {
    private static final String SUN_EC = "SunEC";
    private static final int JDK = Runtime.version().feature();
    private static final Set<String> SUN_EC_CURVES = Set.of("P-256", "P-384", "P-521");
    private static final int EXTRA_SEED_BITS = 64;
    private static final int MAX_DRAWS = 128;

    private JdkKeys() {}

    /**
     * On SunEC's curves, draws the key that SunEC would, since programs derive keys from a seeded source: a
     * little-endian number with 64 bits more than n, reduced mod n.
     */
    static EcPrivateKey generate(Curve curve, SecureRandom random) {
        if (!SUN_EC_CURVES.contains(curve.name())) {
            return EcPrivateKey.generate(curve, random);
        }
        int bits = curve.order().bitLength() + EXTRA_SEED_BITS;
        byte[] seed = new byte[(bits + 7) / 8];
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            random.nextBytes(seed);
            byte[] bigEndian = Octets.reversed(seed);
            bigEndian[0] &= (byte) (0xff >>> (8 * seed.length - bits));
            Scalar scalar = Scalar.reduce(curve, bigEndian);
            Arrays.fill(seed, (byte) 0);
            Arrays.fill(bigEndian, (byte) 0);
            if (!scalar.isZero()) {
                return EcPrivateKey.of(scalar);
            }
        }
        throw new ProviderException("The random source is broken: it gives nothing but zeros.");
    }

    /** JDK 19 raised its default. The property is a list such as {@code RSA:4096,EC:521}, whose faults are ignored. */
    static int defaultEcKeySize() {
        int size = JDK >= 19 ? 384 : 256;
        for (String entry :
                System.getProperty("jdk.security.defaultKeySize", "").split(",", -1)) {
            String[] parts = entry.split(":", -1);
            if (parts.length == 2
                    && parts[0].trim().equalsIgnoreCase("EC")
                    && parts[1].trim().matches("\\d{1,9}")) {
                size = Integer.parseInt(parts[1].trim());
            }
        }
        return size;
    }

    /** Until JDK 19, an ECDSA {@code Signature} remembers the curve that it was given, and holds later keys to it. */
    static boolean signaturesKeepParameters() {
        return JDK < 19;
    }

    /** JDK 22 changed the formula. A private key's has always been {@code Arrays.hashCode}. */
    static int publicHash(byte[] spki) {
        if (JDK >= 22) {
            return Arrays.hashCode(spki);
        }
        int hash = spki.length;
        for (byte value : spki) {
            hash += 37 * (value & 0xFF);
        }
        return hash;
    }

    /** A private key equals any other with the same encoding. */
    static boolean samePrivate(byte[] pkcs8, @Nullable Object other) {
        return other instanceof PrivateKey key && MessageDigest.isEqual(pkcs8, key.getEncoded());
    }

    /** The serialized form that every JVM reads. */
    static KeyRep serialForm(Key key) {
        KeyRep.Type type = key instanceof PrivateKey ? KeyRep.Type.PRIVATE : KeyRep.Type.PUBLIC;
        return new KeyRep(type, key.getAlgorithm(), key.getFormat(), key.getEncoded());
    }

    static boolean isJdks(Key key) {
        return key.getClass().getName().startsWith("sun.security.ec.");
    }

    /** The JDK's own object for a curve, which has a name and equals only itself. Null if it has none. */
    static @Nullable ECParameterSpec parameters(String oid) {
        try {
            AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC", SUN_EC);
            parameters.init(new ECGenParameterSpec(oid));
            return parameters.getParameterSpec(ECParameterSpec.class);
        } catch (GeneralSecurityException absent) {
            return null;
        }
    }

    /** What the JDK keeps of an EC key that it decodes, which depends on its version. Null if it cannot decode it. */
    static byte @Nullable [] reencode(byte[] pkcs8) {
        try {
            return KeyFactory.getInstance("EC", SUN_EC)
                    .generatePrivate(new PKCS8EncodedKeySpec(pkcs8))
                    .getEncoded();
        } catch (GeneralSecurityException refused) {
            return null;
        }
    }
}
