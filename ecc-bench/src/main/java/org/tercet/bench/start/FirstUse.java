package org.tercet.bench.start;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import org.tercet.provider.TercetProvider;

/** The program that {@link ColdStartBenchmark} starts. It has no lambda, whose first use would add to both sides. */
public final class FirstUse {
    private FirstUse() {}

    /** Takes the provider that is to be first, and the curve. It exits with 1 if a result is wrong. */
    public static void main(String[] arguments) throws GeneralSecurityException {
        String provider = arguments[0];
        if (provider.equals("Tercet")) {
            Security.insertProviderAt(new TercetProvider(), 1);
        }
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec(arguments[1]));
        KeyPair pair = generator.generateKeyPair();

        Signature signature = Signature.getInstance("SHA256withECDSA");
        signature.initSign(pair.getPrivate());
        signature.update(pair.getPublic().getEncoded());
        byte[] signed = signature.sign();
        signature.initVerify(pair.getPublic());
        signature.update(pair.getPublic().getEncoded());

        boolean sound = signature.verify(signed)
                && pair.getPrivate().getEncoded().length > 0
                && generator.getProvider().getName().equals(provider)
                && signature.getProvider().getName().equals(provider);
        System.exit(sound ? 0 : 1);
    }
}
