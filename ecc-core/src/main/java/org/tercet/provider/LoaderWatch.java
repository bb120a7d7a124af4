package org.tercet.provider;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.util.List;
import org.tercet.format.internal.Algorithm25519;

/**
 * Tells when a container has stopped the class loader that holds Tercet. The provider list outlives it, and code from a
 * stopped loader fails as soon as it names a class for the first time, even one of the JDK's. Thread-safe.
 */
final class LoaderWatch {
    private static final String PROBE = "org/tercet/provider/LoaderWatch.class";

    /** Looking for a resource can take as long as signing. */
    private static final long PAUSE_NANOS = 10_000_000;

    private final ClassLoader loader;

    /** A loader that shows no class files at all gives no sign of stopping. */
    private final boolean watchable;

    private volatile long lastLook = System.nanoTime();
    private volatile boolean stopped;

    LoaderWatch(ClassLoader loader) {
        this.loader = loader;
        this.watchable = findsProbe();
    }

    boolean isStopped() {
        long now = System.nanoTime();
        if (watchable && !stopped && now - lastLook > PAUSE_NANOS) {
            stopped = !findsProbe();
            lastLook = now;
        }
        return stopped;
    }

    private boolean findsProbe() {
        try {
            return loader.getResource(PROBE) != null;
        } catch (IllegalStateException tomcatStopped) {
            return false;
        }
    }

    /**
     * Our keys and parameters stay in the JVM's caches and in other applications' key stores. This does with each kind
     * what the next provider and TLS will do, while classes can still be loaded.
     */
    @SuppressWarnings("ReturnValueIgnored")
    static void linkKeys(Provider ours) {
        Provider jdk = Security.getProvider("SunEC");
        try {
            AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC", ours);
            parameters.init(new ECGenParameterSpec("secp256r1"));
            parameters.getParameterSpec(ECParameterSpec.class);
            parameters.getParameterSpec(ECGenParameterSpec.class);
            parameters.getEncoded();
            // Left to itself, a generator may hand the work to the next provider, which may be a hardware module.
            KeyPairGenerator ec = KeyPairGenerator.getInstance("EC", ours);
            ec.initialize(new ECGenParameterSpec("secp256r1"));
            List<KeyPair> pairs = List.of(
                    ec.generateKeyPair(),
                    KeyPairGenerator25519.generate(Algorithm25519.ED25519, null),
                    KeyPairGenerator25519.generate(Algorithm25519.X25519, null));
            for (KeyPair pair : pairs) {
                for (Key key : List.of(pair.getPublic(), pair.getPrivate())) {
                    Key copy = KeyFactory.getInstance(key.getAlgorithm(), jdk == null ? ours : jdk)
                            .translateKey(key);
                    key.equals(copy);
                    key.hashCode();
                    key.toString();
                }
            }
        } catch (GeneralSecurityException | IOException e) {
            throw new ProviderException("Tercet cannot make its own keys.", e);
        }
    }
}
