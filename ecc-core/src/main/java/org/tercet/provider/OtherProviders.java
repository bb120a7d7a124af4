package org.tercet.provider;

import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.util.function.BiFunction;

/**
 * The other installed providers of one service. The JDK stops failing over once an object is initialised or has been
 * asked for its provider, so a service hands them whatever it does not do itself, and answers as they do.
 */
final class OtherProviders {
    /** A call on one provider's service. */
    interface Attempt<T> {
        T on(String algorithm, Provider provider) throws GeneralSecurityException;
    }

    private final String type;
    private final String algorithm;

    OtherProviders(String type, String algorithm) {
        this.type = type;
        this.algorithm = algorithm;
    }

    /**
     * Tells whether our keys can stand for those that the program would have got without us. They have the shape of the
     * JDK's. Users of BouncyCastle's or net.i2p's expect those classes, or their names for the algorithm.
     */
    boolean mayUseOurKeys() {
        Provider next = NextProvider.of(type, algorithm);
        return next == null || next.getName().equals("SunEC");
    }

    String algorithm() {
        return algorithm;
    }

    /**
     * Returns what the first to succeed gives. If none does, it throws the first refusal: as it is if that is of the
     * expected type or unchecked, and otherwise as the cause of a new one.
     */
    <T, E extends Exception> T first(Attempt<T> attempt, Class<E> expected, BiFunction<String, Throwable, E> refusal)
            throws E {
        Exception first = null;
        for (Provider provider : Security.getProviders()) {
            if (!provider.getName().equals(TercetProvider.NAME) && provider.getService(type, algorithm) != null) {
                try {
                    return attempt.on(algorithm, provider);
                } catch (GeneralSecurityException | RuntimeException e) {
                    first = first == null ? e : first;
                }
            }
        }
        if (expected.isInstance(first)) {
            throw expected.cast(first);
        }
        if (first instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        Exception cause = first != null
                ? first
                : new NoSuchAlgorithmException("Tercet has only plain Ed25519 and X25519, and no other provider has "
                        + type + "." + algorithm + ".");
        throw refusal.apply(String.valueOf(cause.getMessage()), cause);
    }
}
